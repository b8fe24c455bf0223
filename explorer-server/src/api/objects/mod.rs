//! The object pages. All that they show and offer comes from the table of kinds.

mod address;
mod fields;
mod kinds;
mod members;
mod object;
mod operations;
mod part_reads;
mod parts;
mod shown;
mod table;

pub use self::fields::Field;
pub use self::kinds::{kind, kinds, names};
pub use self::members::member_call;
pub use self::object::{one, runs};
pub use self::operations::operations;
pub use self::part_reads::part;
pub use self::shown::{link, name_of, plural};
pub use self::table::{all, by_id, matches, page};
