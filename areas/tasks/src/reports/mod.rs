//! Tasks that report what the org has, and what has been done in it.

mod audit;
mod changes;
mod licences;
mod numbers;
mod usage;

pub use self::audit::ChangeRow;
pub use self::changes::FindChanges;
pub use self::licences::{LicenceRow, ReportLicences};
pub use self::numbers::{FindPhoneNumbers, PhoneNumberRow};
pub use self::usage::{ReportApiUsage, UsageRow};
