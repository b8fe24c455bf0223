//! Runs. They belong to the server, and not to the connection that started them.
//!
//! A run's journal says what state it is in. The server that works on it also holds a lock for it, and when it ends
//! leaves a report with its rows' replies, which no journal has.

mod apply;
mod lookup;
mod status;

pub use self::apply::apply;
pub use self::lookup::is_of_org;
pub use self::status::{heading, list, show, stop};
