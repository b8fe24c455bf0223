// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, model};

#[model]
pub struct AuditQueryExecutionLargeResultsResponse {
    pub id: Field<String>,
    pub cursor: Field<String>,
    pub download_url: Field<String>,
    pub page_size: Field<i64>,
}
