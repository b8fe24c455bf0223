//! Tasks that report what has been done in the org.

mod audit;
mod changes;
mod usage;

pub use self::audit::ChangeRow;
pub use self::changes::FindChanges;
pub use self::usage::{ReportApiUsage, UsageRow};
