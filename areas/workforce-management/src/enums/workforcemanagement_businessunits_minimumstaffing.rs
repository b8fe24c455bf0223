// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum DayOfWeekMinimumsDaysOfWeek {
    Sunday = "Sunday",
    Monday = "Monday",
    Tuesday = "Tuesday",
    Wednesday = "Wednesday",
    Thursday = "Thursday",
    Friday = "Friday",
    Saturday = "Saturday",
}

#[model]
pub enum MinimumStaffingRequestApplicableIntervals {
    AllIntervals = "AllIntervals",
    VolumeOnlyIntervals = "VolumeOnlyIntervals",
}

#[model]
pub enum MinimumStaffingResponseApplicableIntervals {
    AllIntervals = "AllIntervals",
    VolumeOnlyIntervals = "VolumeOnlyIntervals",
}
