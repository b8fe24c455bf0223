// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, model};

use crate::models;

#[model]
pub struct ShiftTradeMatchesSummaryResponse {
    pub entities: Field<Vec<models::WeekShiftTradeMatchesSummaryResponse>>,
}

#[model]
pub struct WeekShiftTradeMatchesSummaryResponse {
    pub count: Field<i64>,
    pub cross_week_receiving_count: Field<i64>,
    #[field(format = "date")]
    pub week_date: Field<String>,
}

#[model]
pub struct WfmUserEntityListing {
    pub entities: Field<Vec<models::UserReference>>,
}
