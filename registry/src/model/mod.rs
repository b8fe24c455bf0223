//! The types that models are made of. Between them they lose nothing of a reply.

mod field;
pub(crate) mod glue;
mod open;
mod scalars;
mod unknown;

pub use self::field::Field;
pub use self::open::{Open, Words};
pub use self::scalars::{Decimal, Timestamp};
pub use self::unknown::UnknownFields;

/// A JSON object with free keys and values of one type. A value may be null, as a field may.
pub type Map<T> = std::collections::BTreeMap<String, Field<T>>;
