// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct DocumentationResult {
    #[field(required)]
    pub id: Field<i64>,
    pub name: Field<String>,
    pub categories: Field<Vec<i64>>,
    pub content: Field<String>,
    pub description: Field<String>,
    pub excerpt: Field<String>,
    #[field(name = "facet_feature")]
    pub facet_feature: Field<Vec<i64>>,
    #[field(name = "facet_role")]
    pub facet_role: Field<Vec<i64>>,
    #[field(name = "facet_service")]
    pub facet_service: Field<Vec<i64>>,
    #[field(name = "faq_categories")]
    pub faq_categories: Field<Vec<i64>>,
    #[field(name = "get_type")]
    pub get_type: Field<String>,
    pub link: Field<String>,
    pub modified: Field<Timestamp>,
    #[field(name = "releasenote_category")]
    pub releasenote_category: Field<Vec<i64>>,
    #[field(name = "releasenote_tag")]
    pub releasenote_tag: Field<Vec<i64>>,
    pub service: Field<Vec<i64>>,
    #[field(name = "service-area")]
    pub service_area: Field<Vec<i64>>,
    pub slug: Field<String>,
    pub title: Field<String>,
    #[field(name = "video_categories")]
    pub video_categories: Field<Vec<i64>>,
}

#[model]
pub struct DocumentationSearchCriteria {
    pub date_format: Field<String>,
    pub end_value: Field<String>,
    pub fields: Field<Vec<String>>,
    pub group: Field<Vec<models::DocumentationSearchCriteria>>,
    pub operator: Field<Open<enums::DocumentationSearchCriteriaOperator>>,
    pub start_value: Field<String>,
    #[field(required)]
    pub r#type: Field<Open<enums::DocumentationSearchCriteriaType>>,
    pub value: Field<String>,
    pub values: Field<Vec<String>>,
}

#[model]
pub struct DocumentationSearchRequest {
    pub page_number: Field<i64>,
    pub page_size: Field<i64>,
    pub query: Field<Vec<models::DocumentationSearchCriteria>>,
    pub sort: Field<Vec<models::SearchSort>>,
    pub sort_by: Field<String>,
    pub sort_order: Field<Open<enums::DocumentationSearchRequestSortOrder>>,
}

#[model]
pub struct DocumentationSearchResponse {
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
    pub results: Field<Vec<models::DocumentationResult>>,
    #[field(required)]
    pub total: Field<i64>,
    #[field(required)]
    pub types: Field<Vec<String>>,
}

#[model]
pub struct GKNDocumentationResult {
    #[field(name = "_type", required)]
    pub r#type: Field<String>,
    pub content: Field<String>,
    pub link: Field<String>,
    pub title: Field<String>,
}

#[model]
pub struct GKNDocumentationSearchCriteria {
    pub date_format: Field<String>,
    pub end_value: Field<String>,
    pub fields: Field<Vec<String>>,
    pub group: Field<Vec<models::GKNDocumentationSearchCriteria>>,
    pub operator: Field<Open<enums::GKNDocumentationSearchCriteriaOperator>>,
    pub start_value: Field<String>,
    #[field(required)]
    pub r#type: Field<Open<enums::GKNDocumentationSearchCriteriaType>>,
    pub value: Field<String>,
    pub values: Field<Vec<String>>,
}

#[model]
pub struct GKNDocumentationSearchRequest {
    pub page_number: Field<i64>,
    pub page_size: Field<i64>,
    pub query: Field<Vec<models::GKNDocumentationSearchCriteria>>,
    pub sort: Field<Vec<models::SearchSort>>,
    pub sort_by: Field<String>,
    pub sort_order: Field<Open<enums::GKNDocumentationSearchRequestSortOrder>>,
}

#[model]
pub struct GKNDocumentationSearchResponse {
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
    pub results: Field<Vec<models::GKNDocumentationResult>>,
    #[field(required)]
    pub total: Field<i64>,
    #[field(required)]
    pub types: Field<Vec<String>>,
}
