//! A change as a value: the steps that it takes, in order.

mod change;
mod step;

pub use self::change::{Change, MemberDelta, MemberKey, MemberValues};
pub use self::step::{Edit, Intent, Plan, Step};
