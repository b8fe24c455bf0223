// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum AlterationType {
    Exclusion = "Exclusion",
    Inclusion = "Inclusion",
}

#[model]
pub enum PatternDaysOfWeek {
    Sunday = "Sunday",
    Monday = "Monday",
    Tuesday = "Tuesday",
    Wednesday = "Wednesday",
    Thursday = "Thursday",
    Friday = "Friday",
    Saturday = "Saturday",
}

#[model]
pub enum PatternType {
    Daily = "Daily",
    Weekly = "Weekly",
}

#[model]
pub enum RangeType {
    NoEnd = "NoEnd",
    EndDate = "EndDate",
    Numbered = "Numbered",
}
