// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Decimal, Field, Map, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct EvaluationAggregationQueryMe {
    pub alternate_time_dimension: Field<Open<enums::EvaluationAggregationQueryMeAlternateTimeDimension>>,
    pub context_id: Field<String>,
    pub group_by: Field<Vec<Open<enums::EvaluationAggregationQueryMeGroupBy>>>,
    #[field(required, format = "interval")]
    pub interval: Field<String>,
    #[field(required)]
    pub metrics: Field<Vec<Open<enums::EvaluationAggregationQueryMeMetrics>>>,
    pub time_zone: Field<String>,
}

#[model]
pub struct EvaluationEntityListing {
    pub entities: Field<Vec<models::Evaluation>>,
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
pub struct EvaluationFormAndScoringSet {
    pub answers: Field<Box<models::EvaluationScoringSet>>,
    pub evaluation_form: Field<Box<models::EvaluationForm>>,
}

#[model]
pub struct EvaluationFormSearchResponse {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(read_only)]
    pub ai_scoring: Field<Box<models::AiScoringSettings>>,
    pub context_id: Field<String>,
    pub dialect: Field<String>,
    pub evaluation_settings: Field<Box<models::EvaluationSettings>>,
    pub latest_version_form_name: Field<String>,
    pub modified_date: Field<Timestamp>,
    pub published: Field<bool>,
    pub published_versions: Field<Box<models::DomainEntityListingEvaluationForm>>,
    pub question_groups: Field<Vec<models::EvaluationQuestionGroup>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub weight_mode: Field<Open<enums::EvaluationFormSearchResponseWeightMode>>,
}

#[model]
pub struct EvaluationSearchAggregationBucket {
    pub average: Field<Decimal>,
    pub count: Field<i64>,
    pub document_count: Field<i64>,
    pub from: Field<Decimal>,
    pub key: Field<String>,
    pub key_as_string: Field<String>,
    pub key_value: Field<i64>,
    pub maximum: Field<Decimal>,
    pub minimum: Field<Decimal>,
    pub sub_aggregations: Field<Map<models::EvaluationSearchAggregationResponse>>,
    pub sum: Field<Decimal>,
    pub to: Field<Decimal>,
    pub value: Field<Decimal>,
}

#[model]
pub struct EvaluationSearchAggregationDTO {
    #[field(required, min_length = 1, max_length = 100)]
    pub name: Field<String>,
    pub calendar_interval: Field<String>,
    #[field(required)]
    pub field: Field<Open<enums::EvaluationSearchAggregationDTOField>>,
    pub format: Field<String>,
    #[field(unique_items)]
    pub ranges: Field<Vec<models::QueryApiSearchAggregationRange>>,
    pub size: Field<i64>,
    pub sub_aggregations: Field<Vec<models::EvaluationSearchSubAggregationDTO>>,
    #[field(required)]
    pub r#type: Field<Open<enums::EvaluationSearchAggregationDTOType>>,
}

#[model]
pub struct EvaluationSearchAggregationResponse {
    pub average: Field<Decimal>,
    pub buckets: Field<Vec<models::EvaluationSearchAggregationBucket>>,
    pub count: Field<i64>,
    pub document_count_error_upper_bound: Field<i64>,
    pub maximum: Field<Decimal>,
    pub minimum: Field<Decimal>,
    pub sum: Field<Decimal>,
    pub sum_other_document_count: Field<i64>,
    pub value: Field<Decimal>,
}

#[model]
pub struct EvaluationSearchCriteriaDTO {
    pub end_value: Field<String>,
    #[field(required)]
    pub field: Field<Open<enums::EvaluationSearchCriteriaDTOField>>,
    pub operator: Field<Open<enums::EvaluationSearchCriteriaDTOOperator>>,
    pub start_value: Field<String>,
    #[field(required)]
    pub r#type: Field<Open<enums::EvaluationSearchCriteriaDTOType>>,
    pub value: Field<String>,
    #[field(min_items = 0, max_items = 50)]
    pub values: Field<Vec<String>>,
}

#[model]
pub struct EvaluationSearchItemResponse {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub agent: Field<Box<models::User>>,
    pub agent_has_read: Field<bool>,
    #[field(read_only)]
    pub ai_scoring: Field<Box<models::AiScoring>>,
    pub answers: Field<Box<models::EvaluationScoringSet>>,
    pub assigned: Field<bool>,
    pub assigned_date: Field<Timestamp>,
    pub assignee: Field<Box<models::User>>,
    pub assignee_applicable: Field<bool>,
    pub authorized_actions: Field<Vec<String>>,
    pub calibration: Field<Box<models::AddressableEntityRef>>,
    pub changed_date: Field<Timestamp>,
    pub conversation: Field<Box<models::ConversationReference>>,
    pub conversation_date: Field<Timestamp>,
    pub conversation_end_date: Field<Timestamp>,
    #[field(read_only)]
    pub created_date: Field<Timestamp>,
    pub date_assignee_changed: Field<Timestamp>,
    pub declined_review: Field<bool>,
    #[field(read_only)]
    pub dispute_count: Field<i64>,
    #[field(read_only)]
    pub division_ids: Field<Vec<String>>,
    pub evaluation_context_id: Field<String>,
    pub evaluation_form: Field<Box<models::EvaluationFormSearchResponse>>,
    #[field(read_only)]
    pub evaluation_source: Field<Box<models::EvaluationSource>>,
    pub evaluator: Field<Box<models::User>>,
    pub has_assistance_failed: Field<bool>,
    pub is_scoring_index: Field<bool>,
    pub media_type: Field<Vec<Open<enums::EvaluationSearchItemResponseMediaType>>>,
    pub never_release: Field<bool>,
    pub queue: Field<Box<models::Queue>>,
    pub redacted: Field<bool>,
    pub release_date: Field<Timestamp>,
    pub rescore: Field<bool>,
    pub resource_id: Field<String>,
    pub resource_type: Field<Open<enums::EvaluationSearchItemResponseResourceType>>,
    pub retracted_evaluation: Field<Box<models::EvaluationReference>>,
    pub revision_created_date: Field<Timestamp>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub status: Field<Open<enums::EvaluationSearchItemResponseStatus>>,
    #[field(read_only)]
    pub submitted_date: Field<Timestamp>,
    #[field(read_only)]
    pub version: Field<i64>,
    #[field(read_only)]
    pub version_history: Field<Box<models::PagelessDomainEntityListingEvaluationVersion>>,
}

#[model]
pub struct EvaluationSearchRequestDTO {
    pub aggregations: Field<Vec<models::EvaluationSearchAggregationDTO>>,
    #[field(required, minimum = 1)]
    pub page_number: Field<i64>,
    #[field(minimum = 0, maximum = 100)]
    pub page_size: Field<i64>,
    #[field(required, min_items = 1, max_items = 10)]
    pub query: Field<Vec<models::EvaluationSearchCriteriaDTO>>,
    pub sort_by: Field<Open<enums::EvaluationSearchRequestDTOSortBy>>,
    pub sort_order: Field<Open<enums::EvaluationSearchRequestDTOSortOrder>>,
    pub system_submitted: Field<bool>,
}

#[model]
pub struct EvaluationSearchResponse {
    #[field(read_only)]
    pub aggregations: Field<Map<models::EvaluationSearchAggregationResponse>>,
    #[field(read_only)]
    pub page_number: Field<i64>,
    #[field(read_only)]
    pub page_size: Field<i64>,
    #[field(read_only)]
    pub results: Field<Vec<models::EvaluationSearchItemResponse>>,
}

#[model]
pub struct EvaluationSearchSubAggregationDTO {
    #[field(required, min_length = 1, max_length = 100)]
    pub name: Field<String>,
    pub calendar_interval: Field<String>,
    #[field(required)]
    pub field: Field<Open<enums::EvaluationSearchSubAggregationDTOField>>,
    pub format: Field<String>,
    #[field(unique_items)]
    pub ranges: Field<Vec<models::QueryApiSearchAggregationRange>>,
    pub size: Field<i64>,
    pub sub_aggregations: Field<Vec<models::EvaluationSearchSubAggregationDTO>>,
    #[field(required)]
    pub r#type: Field<Open<enums::EvaluationSearchSubAggregationDTOType>>,
}

#[model]
pub struct QueryApiSearchAggregationRange {
    pub from: Field<Decimal>,
    pub to: Field<Decimal>,
}
