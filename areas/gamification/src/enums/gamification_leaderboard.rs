// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum OverallBestPointsItemGranularityType {
    Daily = "Daily",
    Weekly = "Weekly",
    Monthly = "Monthly",
}
