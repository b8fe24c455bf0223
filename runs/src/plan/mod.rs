//! A change as a value: the steps that it takes, in order.

mod builder;
mod change;
mod file;
mod limit;
pub mod placeholder;
mod row;
pub mod secret;
mod step;
mod upload;
mod value;
mod whole;

pub use self::builder::{PlanBuilder, add_texts};
pub use self::change::{Change, MemberDelta, MemberKey, MemberValues, StoredCall};
pub use self::row::{PlannedRow, RowOutcome, StoredError, UndoneStep};
pub use self::step::{Edit, Intent, Step};
pub use self::upload::{Form, Replaced, Upload};
pub use self::value::{Cost, Plan};
