// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, model};

use crate::{enums, models};

#[model]
pub struct SiteSearchCriteria {
    pub date_format: Field<String>,
    pub end_value: Field<String>,
    pub fields: Field<Vec<String>>,
    pub group: Field<Vec<models::SiteSearchCriteria>>,
    pub operator: Field<Open<enums::SiteSearchCriteriaOperator>>,
    pub start_value: Field<String>,
    #[field(required)]
    pub r#type: Field<Open<enums::SiteSearchCriteriaType>>,
    pub value: Field<String>,
    pub values: Field<Vec<String>>,
}

#[model]
pub struct SiteSearchRequest {
    pub expand: Field<Vec<String>>,
    pub page_number: Field<i64>,
    pub page_size: Field<i64>,
    pub query: Field<Vec<models::SiteSearchCriteria>>,
    pub sort: Field<Vec<models::SearchSort>>,
    pub sort_by: Field<String>,
    pub sort_order: Field<Open<enums::SiteSearchRequestSortOrder>>,
}

#[model]
pub struct SitesSearchResponse {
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
    pub results: Field<Vec<models::Site>>,
    #[field(required)]
    pub total: Field<i64>,
    #[field(required)]
    pub types: Field<Vec<String>>,
}
