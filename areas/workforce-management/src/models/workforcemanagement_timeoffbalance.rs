// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, model};

use crate::{enums, models};

#[model]
pub struct TimeOffBalanceJobResponse {
    pub entities: Field<Vec<models::TimeOffBalanceResponse>>,
    pub status: Field<Open<enums::TimeOffBalanceJobResponseStatus>>,
}
