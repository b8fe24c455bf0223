// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Json, Open, model};

use crate::{enums, models};

#[model]
pub struct JsonNodeSearchResponse {
    pub aggregations: Field<Vec<Json>>,
    pub current_page: Field<String>,
    pub next_page: Field<String>,
    #[field(required)]
    pub page_count: Field<i64>,
    #[field(required)]
    pub page_number: Field<i64>,
    #[field(required)]
    pub page_size: Field<i64>,
    pub previous_page: Field<String>,
    #[field(required)]
    pub results: Field<Vec<Json>>,
    #[field(required)]
    pub total: Field<i64>,
    #[field(required)]
    pub types: Field<Vec<String>>,
}

#[model]
pub struct SearchAggregation {
    pub name: Field<String>,
    pub field: Field<String>,
    pub order: Field<Vec<Open<enums::SearchAggregationOrder>>>,
    pub size: Field<i64>,
    pub r#type: Field<Open<enums::SearchAggregationType>>,
    pub value: Field<String>,
}

#[model]
pub struct SearchCriteria {
    pub date_format: Field<String>,
    pub end_value: Field<String>,
    pub fields: Field<Vec<String>>,
    pub group: Field<Vec<models::SearchCriteria>>,
    pub operator: Field<Open<enums::SearchCriteriaOperator>>,
    pub start_value: Field<String>,
    pub r#type: Field<Open<enums::SearchCriteriaType>>,
    pub value: Field<String>,
    pub values: Field<Vec<String>>,
}

#[model]
pub struct SearchRequest {
    pub aggregations: Field<Vec<models::SearchAggregation>>,
    pub expand: Field<Vec<String>>,
    pub page_number: Field<i64>,
    pub page_size: Field<i64>,
    pub query: Field<Vec<models::SearchCriteria>>,
    pub return_fields: Field<Vec<String>>,
    pub sort: Field<Vec<models::SearchSort>>,
    pub sort_by: Field<String>,
    pub sort_order: Field<Open<enums::SearchRequestSortOrder>>,
    #[field(required)]
    pub types: Field<Vec<String>>,
}

#[model]
pub struct SuggestSearchCriteria {
    pub date_format: Field<String>,
    pub end_value: Field<String>,
    pub fields: Field<Vec<String>>,
    pub group: Field<Vec<models::SuggestSearchCriteria>>,
    pub operator: Field<Open<enums::SuggestSearchCriteriaOperator>>,
    pub start_value: Field<String>,
    pub value: Field<String>,
    pub values: Field<Vec<String>>,
}

#[model]
pub struct SuggestSearchRequest {
    pub expand: Field<Vec<String>>,
    #[field(required)]
    pub query: Field<Vec<models::SuggestSearchCriteria>>,
    #[field(required)]
    pub types: Field<Vec<String>>,
}
