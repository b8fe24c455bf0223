// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum KeyRotationSchedulePeriod {
    Disabled = "DISABLED",
    Daily = "DAILY",
    Weekly = "WEEKLY",
    Monthly = "MONTHLY",
    Yearly = "YEARLY",
}
