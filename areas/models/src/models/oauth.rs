// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct ApiUsageQueryResult {
    pub cursors: Field<Box<models::Cursors>>,
    pub query_status: Field<Open<enums::ApiUsageQueryResultQueryStatus>>,
    pub results: Field<Vec<models::ApiUsageRow>>,
}

#[model]
pub struct ApiUsageRow {
    pub client_id: Field<String>,
    pub client_name: Field<String>,
    pub date: Field<Timestamp>,
    pub http_method: Field<String>,
    pub organization_id: Field<String>,
    pub requests: Field<i64>,
    pub status200: Field<i64>,
    pub status300: Field<i64>,
    pub status400: Field<i64>,
    pub status429: Field<i64>,
    pub status500: Field<i64>,
    pub template_uri: Field<String>,
    pub user_id: Field<String>,
}

#[model]
pub struct RoleDivision {
    #[field(required)]
    pub division_id: Field<String>,
    #[field(required)]
    pub role_id: Field<String>,
}

#[model]
pub struct UsageExecutionResult {
    pub execution_id: Field<String>,
    pub results_uri: Field<String>,
}
