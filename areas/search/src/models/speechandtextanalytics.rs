// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, model};

use crate::{enums, models};

#[model]
pub struct TranscriptSearchCriteria {
    pub date_format: Field<String>,
    pub end_value: Field<String>,
    pub fields: Field<Vec<String>>,
    pub group: Field<Vec<models::TranscriptSearchCriteria>>,
    pub operator: Field<Open<enums::TranscriptSearchCriteriaOperator>>,
    pub start_value: Field<String>,
    pub r#type: Field<Open<enums::TranscriptSearchCriteriaType>>,
    pub value: Field<String>,
    pub values: Field<Vec<String>>,
}

#[model]
pub struct TranscriptSearchRequest {
    pub page_number: Field<i64>,
    pub page_size: Field<i64>,
    pub query: Field<Vec<models::TranscriptSearchCriteria>>,
    pub return_fields: Field<Vec<String>>,
    pub sort: Field<Vec<models::SearchSort>>,
    pub sort_by: Field<String>,
    pub sort_order: Field<Open<enums::TranscriptSearchRequestSortOrder>>,
    #[field(required)]
    pub types: Field<Vec<String>>,
}
