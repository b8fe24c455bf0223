// Generated: change the generator or its overrides, never this file.

//! The objects in requests and replies.

mod externalcontacts_bulk;
mod externalcontacts_contacts;
mod externalcontacts_contacts_exports;
mod externalcontacts_contacts_identifiers;
mod externalcontacts_contacts_journey;
mod externalcontacts_contacts_merge;
mod externalcontacts_contacts_notes;
mod externalcontacts_conversations;
mod externalcontacts_externalsources;
mod externalcontacts_import;
mod externalcontacts_merge;
mod externalcontacts_notes;
mod externalcontacts_organizations;
mod externalcontacts_organizations_exports;
mod externalcontacts_organizations_identifiers;
mod externalcontacts_organizations_relationships;
mod externalcontacts_organizations_trustor;
mod externalcontacts_relationships;
mod externalcontacts_reversewhitepageslookup;
mod externalcontacts_scan;

pub use cordboard_models::models::*;

pub use self::externalcontacts_bulk::*;
pub use self::externalcontacts_contacts::*;
pub use self::externalcontacts_contacts_exports::*;
pub use self::externalcontacts_contacts_identifiers::*;
pub use self::externalcontacts_contacts_journey::*;
pub use self::externalcontacts_contacts_merge::*;
pub use self::externalcontacts_contacts_notes::*;
pub use self::externalcontacts_conversations::*;
pub use self::externalcontacts_externalsources::*;
pub use self::externalcontacts_import::*;
pub use self::externalcontacts_merge::*;
pub use self::externalcontacts_notes::*;
pub use self::externalcontacts_organizations::*;
pub use self::externalcontacts_organizations_exports::*;
pub use self::externalcontacts_organizations_identifiers::*;
pub use self::externalcontacts_organizations_relationships::*;
pub use self::externalcontacts_organizations_trustor::*;
pub use self::externalcontacts_relationships::*;
pub use self::externalcontacts_reversewhitepageslookup::*;
pub use self::externalcontacts_scan::*;
