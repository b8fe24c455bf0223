// Generated: change the generator or its overrides, never this file.

//! The known words of the models' fields.

mod externalcontacts_bulk;
mod externalcontacts_contacts;
mod externalcontacts_contacts_exports;
mod externalcontacts_contacts_identifiers;
mod externalcontacts_conversations;
mod externalcontacts_import;
mod externalcontacts_notes;
mod externalcontacts_organizations_exports;
mod externalcontacts_organizations_identifiers;
mod externalcontacts_relationships;

pub use cordboard_models::enums::*;

pub use self::externalcontacts_bulk::*;
pub use self::externalcontacts_contacts::*;
pub use self::externalcontacts_contacts_exports::*;
pub use self::externalcontacts_contacts_identifiers::*;
pub use self::externalcontacts_conversations::*;
pub use self::externalcontacts_import::*;
pub use self::externalcontacts_notes::*;
pub use self::externalcontacts_organizations_exports::*;
pub use self::externalcontacts_organizations_identifiers::*;
pub use self::externalcontacts_relationships::*;
