//! Kinds of object: one table that ties together the operations on users, on queues, and so on.
//!
//! A kind is inferred from routes on first use. Only what routes do not show is declared, with
//! [`kinds!`](crate::kinds).

mod declared;
mod fact;
mod find_reference;
mod infer;
mod kind;
mod names;
mod object_view;
mod reference;
mod table;
mod write_profile;
mod write_rule;
mod writes;

pub use self::fact::{Fact, KindDeclarations, Role};
pub use self::kind::{Kind, Listing, Search};
pub use self::names::{holds_ids_of, is_guid, is_id_field};
pub use self::object_view::ObjectView;
pub use self::reference::{Reference, Target};
pub use self::table::Kinds;
pub use self::write_profile::{Created, Reversal, WriteProfile};
pub use self::write_rule::WriteRule;
pub use self::writes::Membership;
