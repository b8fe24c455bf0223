// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Decimal, Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct AttributeFilterItem {
    pub id: Field<String>,
    pub operator: Field<Open<enums::AttributeFilterItemOperator>>,
    pub values: Field<Vec<String>>,
}

#[model]
pub struct ContentFilterItem {
    pub name: Field<String>,
    pub operator: Field<Open<enums::ContentFilterItemOperator>>,
    pub r#type: Field<Open<enums::ContentFilterItemType>>,
    pub values: Field<Vec<String>>,
}

#[model]
pub struct DomainEntityListingQueryResult {
    pub entities: Field<Vec<models::QueryResult>>,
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
pub struct FacetEntry {
    pub attribute: Field<Box<models::TermAttribute>>,
    pub missing: Field<i64>,
    pub other: Field<i64>,
    pub statistics: Field<Box<models::FacetStatistics>>,
    pub term_count: Field<i64>,
    pub term_type: Field<Open<enums::FacetEntryTermType>>,
    pub terms: Field<Vec<models::FacetTerm>>,
    pub total: Field<i64>,
}

#[model]
pub struct FacetKeyAttribute {
    pub id: Field<String>,
    pub name: Field<String>,
    pub count: Field<i64>,
}

#[model]
pub struct FacetStatistics {
    pub count: Field<i64>,
    pub date_max: Field<Timestamp>,
    pub date_min: Field<Timestamp>,
    pub max: Field<Decimal>,
    pub mean: Field<Decimal>,
    pub min: Field<Decimal>,
    pub std_deviation: Field<Decimal>,
}

#[model]
pub struct FacetTerm {
    pub id: Field<String>,
    pub name: Field<String>,
    pub count: Field<i64>,
    pub key: Field<i64>,
    pub term: Field<String>,
    pub time: Field<Timestamp>,
}

#[model]
pub struct QueryFacetInfo {
    pub attributes: Field<Vec<models::FacetKeyAttribute>>,
    pub facets: Field<Vec<models::FacetEntry>>,
}

#[model]
pub struct QueryRequest {
    pub attribute_filters: Field<Vec<models::AttributeFilterItem>>,
    pub facet_name_requests: Field<Vec<String>>,
    pub filters: Field<Vec<models::ContentFilterItem>>,
    pub include_shares: Field<bool>,
    pub page_number: Field<i64>,
    pub page_size: Field<i64>,
    pub query_phrase: Field<String>,
    pub sort: Field<Vec<models::SortItem>>,
}

#[model]
pub struct QueryResult {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub body: Field<Box<models::DomainEntity>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct QueryResults {
    pub facet_info: Field<Box<models::QueryFacetInfo>>,
    pub results: Field<Box<models::DomainEntityListingQueryResult>>,
}

#[model]
pub struct SortItem {
    pub name: Field<String>,
    pub ascending: Field<bool>,
}

#[model]
pub struct TermAttribute {
    pub id: Field<String>,
    pub name: Field<String>,
    pub r#type: Field<Open<enums::TermAttributeType>>,
}
