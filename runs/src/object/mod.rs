//! Reading an object whole, and working out the body that changes only what was asked.

mod compare;
mod edit;
mod reader;

pub use self::compare::{changes, differences, holds, is_tracked, same};
pub use self::edit::{as_kind, completed, edited, restoring, with_whole_lists};
pub use self::reader::{Reader, pick, route_params};
