// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, model};

use crate::{enums, models};

#[model]
pub struct LocationCreateDefinition {
    #[field(required)]
    pub name: Field<String>,
    pub address: Field<Box<models::LocationAddress>>,
    pub contact_user: Field<String>,
    pub emergency_number: Field<Box<models::LocationEmergencyNumber>>,
    pub notes: Field<String>,
    pub path: Field<Vec<String>>,
    pub state: Field<Open<enums::LocationCreateDefinitionState>>,
    pub version: Field<i64>,
}

#[model]
pub struct LocationEntityListing {
    pub entities: Field<Vec<models::LocationDefinition>>,
    #[field(format = "uri")]
    pub first_uri: Field<String>,
    #[field(format = "uri")]
    pub last_uri: Field<String>,
    #[field(format = "uri")]
    pub next_uri: Field<String>,
    pub page_count: Field<i64>,
    pub page_number: Field<i64>,
    pub page_size: Field<i64>,
    #[field(format = "uri")]
    pub previous_uri: Field<String>,
    #[field(format = "uri")]
    pub self_uri: Field<String>,
    pub total: Field<i64>,
}

#[model]
pub struct LocationSearchCriteria {
    pub date_format: Field<String>,
    pub end_value: Field<String>,
    pub fields: Field<Vec<String>>,
    pub group: Field<Vec<models::LocationSearchCriteria>>,
    pub operator: Field<Open<enums::LocationSearchCriteriaOperator>>,
    pub start_value: Field<String>,
    #[field(required)]
    pub r#type: Field<Open<enums::LocationSearchCriteriaType>>,
    pub value: Field<String>,
    pub values: Field<Vec<String>>,
}

#[model]
pub struct LocationSearchRequest {
    pub expand: Field<Vec<String>>,
    pub page_number: Field<i64>,
    pub page_size: Field<i64>,
    pub query: Field<Vec<models::LocationSearchCriteria>>,
    pub sort: Field<Vec<models::SearchSort>>,
    pub sort_by: Field<String>,
    pub sort_order: Field<Open<enums::LocationSearchRequestSortOrder>>,
}

#[model]
pub struct LocationUpdateDefinition {
    #[field(required)]
    pub name: Field<String>,
    pub address: Field<Box<models::LocationAddress>>,
    pub contact_user: Field<String>,
    pub emergency_number: Field<Box<models::LocationEmergencyNumber>>,
    pub notes: Field<String>,
    pub path: Field<Vec<String>>,
    pub state: Field<Open<enums::LocationUpdateDefinitionState>>,
    #[field(required)]
    pub version: Field<i64>,
}

#[model]
pub struct LocationsSearchResponse {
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
    pub results: Field<Vec<models::LocationDefinition>>,
    #[field(required)]
    pub total: Field<i64>,
    #[field(required)]
    pub types: Field<Vec<String>>,
}
