// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, model};

use crate::{enums, models};

#[model]
pub struct SchedulingProcessingError {
    #[field(read_only)]
    pub description: Field<String>,
    #[field(read_only)]
    pub internal_error_code: Field<Open<enums::SchedulingProcessingErrorInternalErrorCode>>,
}

#[model]
pub struct SchedulingStatusResponse {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(read_only)]
    pub error_details: Field<Vec<models::SchedulingProcessingError>>,
    #[field(read_only)]
    pub percent_complete: Field<i64>,
    #[field(read_only)]
    pub scheduling_result_uri: Field<String>,
    #[field(read_only)]
    pub status: Field<Open<enums::SchedulingStatusResponseStatus>>,
}
