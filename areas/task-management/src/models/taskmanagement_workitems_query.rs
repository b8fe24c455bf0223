// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Json, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct WorkitemPagedEntityListing {
    pub entities: Field<Vec<models::Workitem>>,
    pub page_count: Field<i64>,
    pub page_number: Field<i64>,
    pub page_size: Field<i64>,
    pub total: Field<i64>,
}

#[model]
pub struct WorkitemPostQueryEntityListing {
    pub after: Field<String>,
    pub count: Field<i64>,
    pub entities: Field<Vec<models::Workitem>>,
    pub next_uri: Field<String>,
    pub previous_uri: Field<String>,
    pub self_uri: Field<String>,
}

#[model]
pub struct WorkitemQueryJobCreate {
    pub attributes: Field<Vec<String>>,
    pub date_interval_end: Field<Timestamp>,
    pub date_interval_start: Field<Timestamp>,
    pub expands: Field<Vec<Open<enums::WorkitemQueryJobCreateExpands>>>,
    #[field(required)]
    pub filters: Field<Vec<models::WorkitemQueryJobFilter>>,
    #[field(minimum = 1)]
    pub page_number: Field<i64>,
    #[field(minimum = 1, maximum = 200)]
    pub page_size: Field<i64>,
    #[field(min_items = 1, max_items = 1)]
    pub query_filters: Field<Vec<models::WorkitemQueryJobQueryFilters>>,
    pub sort: Field<Box<models::WorkitemQueryJobSort>>,
}

#[model]
pub struct WorkitemQueryJobError {
    pub code: Field<String>,
    pub message: Field<String>,
}

#[model]
pub struct WorkitemQueryJobFilter {
    #[field(required)]
    pub name: Field<String>,
    #[field(required)]
    pub operator: Field<Open<enums::WorkitemQueryJobFilterOperator>>,
    #[field(required)]
    pub values: Field<Vec<String>>,
}

#[model]
pub struct WorkitemQueryJobQueryFilters {
    #[field(required)]
    pub name: Field<Open<enums::WorkitemQueryJobQueryFiltersName>>,
    #[field(required, min_items = 1, max_items = 5)]
    pub criteria: Field<Vec<models::WorkitemQueryJobQueryFiltersCriteria>>,
    pub operator: Field<Open<enums::WorkitemQueryJobQueryFiltersOperator>>,
}

#[model]
pub struct WorkitemQueryJobQueryFiltersCriteria {
    pub operator: Field<Open<enums::WorkitemQueryJobQueryFiltersCriteriaOperator>>,
    #[field(required, min_items = 1, max_items = 5)]
    pub predicates: Field<Vec<models::WorkitemQueryJobQueryFiltersPredicate>>,
}

#[model]
pub struct WorkitemQueryJobQueryFiltersPredicate {
    #[field(required)]
    pub name: Field<String>,
    #[field(required)]
    pub operator: Field<Open<enums::WorkitemQueryJobQueryFiltersPredicateOperator>>,
    pub values: Field<Vec<Json>>,
}

#[model]
pub struct WorkitemQueryJobResponse {
    #[field(read_only)]
    pub id: Field<String>,
    pub date_finished: Field<Timestamp>,
    pub date_started: Field<Timestamp>,
    pub error: Field<Box<models::WorkitemQueryJobError>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub state: Field<Open<enums::WorkitemQueryJobResponseState>>,
}

#[model]
pub struct WorkitemQueryJobSort {
    pub name: Field<Open<enums::WorkitemQueryJobSortName>>,
    pub ascending: Field<bool>,
}

#[model]
pub struct WorkitemQueryPostRequest {
    pub after: Field<String>,
    pub attributes: Field<Vec<String>>,
    pub expands: Field<Vec<Open<enums::WorkitemQueryPostRequestExpands>>>,
    #[field(required, min_items = 1, max_items = 3)]
    pub filters: Field<Vec<models::WorkitemFilter>>,
    pub page_size: Field<i64>,
    pub select: Field<Open<enums::WorkitemQueryPostRequestSelect>>,
    pub sort: Field<Box<models::WorkitemQuerySort>>,
}

#[model]
pub struct WorkitemQuerySort {
    pub name: Field<Open<enums::WorkitemQuerySortName>>,
    pub ascending: Field<bool>,
}
