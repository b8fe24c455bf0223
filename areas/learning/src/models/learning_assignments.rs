// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Decimal, Field, Map, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct DisallowedEntityLearningAssignmentItem {
    pub entity: Field<Box<models::LearningAssignmentItem>>,
    pub error_code: Field<String>,
}

#[model]
pub struct DisallowedEntityLearningAssignmentReference {
    pub entity: Field<Box<models::LearningAssignmentReference>>,
    pub error_code: Field<String>,
}

#[model]
pub struct LearningAssessment {
    pub answers: Field<Box<models::AssessmentScoringSet>>,
    #[field(read_only)]
    pub assessment_form_id: Field<String>,
    #[field(read_only)]
    pub assessment_id: Field<String>,
    #[field(read_only)]
    pub context_id: Field<String>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    #[field(read_only)]
    pub date_modified: Field<Timestamp>,
    #[field(read_only)]
    pub date_submitted: Field<Timestamp>,
    #[field(read_only)]
    pub status: Field<Open<enums::LearningAssessmentStatus>>,
}

#[model]
pub struct LearningAssignment {
    #[field(read_only)]
    pub id: Field<String>,
    pub assessment: Field<Box<models::LearningAssessment>>,
    #[field(read_only)]
    pub assessment_completion_percentage: Field<Decimal>,
    pub assessment_form: Field<Box<models::AssessmentForm>>,
    #[field(read_only)]
    pub assessment_percentage_score: Field<Decimal>,
    #[field(read_only)]
    pub completion_percentage: Field<Decimal>,
    #[field(read_only)]
    pub created_by: Field<Box<models::UserReference>>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    #[field(read_only)]
    pub date_modified: Field<Timestamp>,
    pub date_recommended_for_completion: Field<Timestamp>,
    #[field(read_only)]
    pub is_latest: Field<bool>,
    #[field(read_only)]
    pub is_manual: Field<bool>,
    #[field(read_only)]
    pub is_overdue: Field<bool>,
    #[field(read_only)]
    pub is_passed: Field<bool>,
    #[field(read_only)]
    pub is_rule: Field<bool>,
    pub length_in_minutes: Field<i64>,
    #[field(read_only)]
    pub modified_by: Field<Box<models::UserReference>>,
    pub module: Field<Box<models::LearningModule>>,
    #[field(read_only)]
    pub next_step: Field<Box<models::LearningAssignmentStep>>,
    #[field(read_only)]
    pub percentage_score: Field<Decimal>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub state: Field<Open<enums::LearningAssignmentState>>,
    #[field(read_only)]
    pub steps: Field<Vec<models::LearningAssignmentStep>>,
    pub user: Field<Box<models::UserReference>>,
    pub version: Field<i64>,
}

#[model]
pub struct LearningAssignmentAggregateParam {
    #[field(required)]
    pub filter: Field<Box<models::LearningAssignmentAggregateQueryRequestFilter>>,
    pub group_by: Field<Vec<Open<enums::LearningAssignmentAggregateParamGroupBy>>>,
    #[field(required, format = "interval")]
    pub interval: Field<String>,
    pub metrics: Field<Vec<Open<enums::LearningAssignmentAggregateParamMetrics>>>,
}

#[model]
pub struct LearningAssignmentAggregateQueryRequestClause {
    #[field(required)]
    pub predicates: Field<Vec<models::LearningAssignmentAggregateQueryRequestPredicate>>,
    #[field(required)]
    pub r#type: Field<Open<enums::LearningAssignmentAggregateQueryRequestClauseType>>,
}

#[model]
pub struct LearningAssignmentAggregateQueryRequestFilter {
    #[field(required)]
    pub clauses: Field<Vec<models::LearningAssignmentAggregateQueryRequestClause>>,
    #[field(required)]
    pub r#type: Field<Open<enums::LearningAssignmentAggregateQueryRequestFilterType>>,
}

#[model]
pub struct LearningAssignmentAggregateQueryRequestPredicate {
    #[field(required)]
    pub dimension: Field<Open<enums::LearningAssignmentAggregateQueryRequestPredicateDimension>>,
    #[field(required)]
    pub value: Field<String>,
}

#[model]
pub struct LearningAssignmentAggregateQueryResponseData {
    #[field(format = "interval")]
    pub interval: Field<String>,
    pub metrics: Field<Vec<models::LearningAssignmentAggregateQueryResponseMetric>>,
}

#[model]
pub struct LearningAssignmentAggregateQueryResponseGroupedData {
    pub data: Field<Vec<models::LearningAssignmentAggregateQueryResponseData>>,
    pub group: Field<Map<String>>,
}

#[model]
pub struct LearningAssignmentAggregateQueryResponseMetric {
    pub metric: Field<Open<enums::LearningAssignmentAggregateQueryResponseMetricMetric>>,
    pub stats: Field<Box<models::LearningAssignmentAggregateQueryResponseStats>>,
}

#[model]
pub struct LearningAssignmentAggregateQueryResponseStats {
    pub count: Field<i64>,
    pub max: Field<Decimal>,
    pub min: Field<Decimal>,
    pub sum: Field<Decimal>,
}

#[model]
pub struct LearningAssignmentAggregateResponse {
    pub results: Field<Vec<models::LearningAssignmentAggregateQueryResponseGroupedData>>,
}

#[model]
pub struct LearningAssignmentBulkAddResponse {
    pub disallowed_entities: Field<Vec<models::DisallowedEntityLearningAssignmentItem>>,
    pub entities: Field<Vec<models::LearningAssignment>>,
}

#[model]
pub struct LearningAssignmentBulkRemoveResponse {
    pub disallowed_entities: Field<Vec<models::DisallowedEntityLearningAssignmentReference>>,
    pub entities: Field<Vec<models::LearningAssignmentEntity>>,
}

#[model]
pub struct LearningAssignmentCreate {
    pub add_to_schedule: Field<bool>,
    pub length_in_minutes: Field<i64>,
    #[field(required)]
    pub module_id: Field<String>,
    pub recommended_completion_date: Field<Timestamp>,
    #[field(required)]
    pub user_id: Field<String>,
}

#[model]
pub struct LearningAssignmentEntity {
    pub assignment_id: Field<String>,
}

#[model]
pub struct LearningAssignmentItem {
    #[field(required)]
    pub module_id: Field<String>,
    #[field(required)]
    pub user_id: Field<String>,
}

#[model]
pub struct LearningAssignmentReference {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct LearningAssignmentReschedule {
    pub add_to_schedule: Field<bool>,
    #[field(required)]
    pub date_recommended_for_completion: Field<Timestamp>,
    pub length_in_minutes: Field<i64>,
}

#[model]
pub struct LearningAssignmentStep {
    #[field(read_only)]
    pub id: Field<String>,
    pub completion_percentage: Field<Decimal>,
    #[field(read_only)]
    pub completion_status: Field<Open<enums::LearningAssignmentStepCompletionStatus>>,
    #[field(read_only)]
    pub module_step: Field<Box<models::LearningModuleInformStep>>,
    #[field(read_only)]
    pub percentage_score: Field<Decimal>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub shareable_content_object: Field<Box<models::LearningShareableContentObject>>,
    #[field(read_only)]
    pub signed_cookie: Field<Box<models::LearningAssignmentStepSignedCookie>>,
    #[field(read_only)]
    pub structure: Field<Vec<models::LearningAssignmentStepScoStructure>>,
    #[field(read_only)]
    pub success_status: Field<Open<enums::LearningAssignmentStepSuccessStatus>>,
}

#[model]
pub struct LearningAssignmentStepScoStructure {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(read_only)]
    pub name: Field<String>,
    #[field(read_only)]
    pub children: Field<Vec<models::LearningAssignmentStepScoStructure>>,
    #[field(read_only)]
    pub completion_status: Field<Open<enums::LearningAssignmentStepScoStructureCompletionStatus>>,
    #[field(read_only)]
    pub success_status: Field<Open<enums::LearningAssignmentStepScoStructureSuccessStatus>>,
}

#[model]
pub struct LearningAssignmentStepSignedCookie {
    #[field(read_only)]
    pub cookie_values: Field<Map<String>>,
    #[field(read_only)]
    pub url: Field<String>,
}

#[model]
pub struct LearningAssignmentUpdate {
    pub assessment: Field<Box<models::LearningAssessment>>,
    pub state: Field<Open<enums::LearningAssignmentUpdateState>>,
}

#[model]
pub struct LearningAssignmentsDomainEntity {
    pub entities: Field<Vec<models::LearningAssignment>>,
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
pub struct LearningCoverArtThumbnail {
    pub resolution: Field<String>,
    pub url: Field<String>,
}

#[model]
pub struct LearningModule {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    pub archival_mode: Field<Open<enums::LearningModuleArchivalMode>>,
    pub assessment_form: Field<Box<models::AssessmentForm>>,
    pub auto_assign: Field<Box<models::LearningModuleAutoAssignResponse>>,
    #[field(required)]
    pub completion_time_in_days: Field<i64>,
    pub cover_art: Field<Box<models::LearningModuleCoverArtResponse>>,
    #[field(read_only)]
    pub created_by: Field<Box<models::UserReference>>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    #[field(read_only)]
    pub date_modified: Field<Timestamp>,
    pub description: Field<String>,
    pub enforce_content_order: Field<bool>,
    pub excluded_from_catalog: Field<bool>,
    #[field(read_only)]
    pub external_id: Field<String>,
    pub inform_steps: Field<Vec<models::LearningModuleInformStep>>,
    #[field(read_only)]
    pub is_archived: Field<bool>,
    #[field(read_only)]
    pub is_published: Field<bool>,
    pub length_in_minutes: Field<i64>,
    #[field(read_only)]
    pub modified_by: Field<Box<models::UserReference>>,
    pub reassign_summary_data: Field<Box<models::LearningModuleReassignSummary>>,
    pub review_assessment_results: Field<Box<models::ReviewAssessmentResults>>,
    #[field(read_only)]
    pub rule: Field<Box<models::LearningModuleRule>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(read_only)]
    pub source: Field<Open<enums::LearningModuleSource>>,
    pub summary_data: Field<Box<models::LearningModuleSummary>>,
    pub r#type: Field<Open<enums::LearningModuleType>>,
    #[field(read_only)]
    pub version: Field<i64>,
}

#[model]
pub struct LearningModuleAutoAssignResponse {
    #[field(required)]
    pub enabled: Field<bool>,
    #[field(required)]
    pub rule: Field<Box<models::UsersRulesRuleReference>>,
}

#[model]
pub struct LearningModuleCoverArtResponse {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub thumbnails: Field<Vec<models::LearningCoverArtThumbnail>>,
    pub url: Field<String>,
}

#[model]
pub struct LearningModuleInformStep {
    pub name: Field<String>,
    pub content_type: Field<String>,
    pub description: Field<String>,
    pub display_name: Field<String>,
    #[field(required)]
    pub order: Field<i64>,
    pub sharing_uri: Field<String>,
    #[field(required)]
    pub r#type: Field<Open<enums::LearningModuleInformStepType>>,
    #[field(required)]
    pub value: Field<String>,
}

#[model]
pub struct LearningModuleReassignSummary {
    pub assigned_count: Field<i64>,
    pub completed_count: Field<i64>,
    pub in_progress_count: Field<i64>,
    pub not_completed_count: Field<i64>,
    pub total_reassigned: Field<i64>,
}

#[model]
pub struct LearningModuleRule {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub is_active: Field<bool>,
    #[field(required)]
    pub parts: Field<Vec<models::LearningModuleRuleParts>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct LearningModuleRuleParts {
    #[field(required)]
    pub operation: Field<Open<enums::LearningModuleRulePartsOperation>>,
    #[field(required)]
    pub order: Field<i64>,
    #[field(required)]
    pub selector: Field<Open<enums::LearningModuleRulePartsSelector>>,
    #[field(required)]
    pub value: Field<Vec<String>>,
}

#[model]
pub struct LearningModuleSummary {
    pub assigned_count: Field<i64>,
    pub completed_count: Field<i64>,
    pub completed_sum: Field<Decimal>,
    pub passed_count: Field<i64>,
}

#[model]
pub struct LearningShareableContentObject {
    #[field(required)]
    pub id: Field<String>,
    #[field(read_only)]
    pub credit: Field<Open<enums::LearningShareableContentObjectCredit>>,
    #[field(read_only)]
    pub entry: Field<Open<enums::LearningShareableContentObjectEntry>>,
    pub exit: Field<Open<enums::LearningShareableContentObjectExit>>,
    #[field(read_only)]
    pub href: Field<String>,
    #[field(read_only)]
    pub launch_data: Field<String>,
    pub lesson_status: Field<Open<enums::LearningShareableContentObjectLessonStatus>>,
    pub location: Field<String>,
    #[field(read_only)]
    pub mode: Field<Open<enums::LearningShareableContentObjectMode>>,
    #[field(read_only)]
    pub parameters: Field<String>,
    pub score_max: Field<Decimal>,
    pub score_min: Field<Decimal>,
    pub score_raw: Field<Decimal>,
    pub session_time: Field<String>,
    pub suspend_data: Field<String>,
    #[field(read_only)]
    pub total_time: Field<String>,
}

#[model]
pub struct ReviewAssessmentResults {
    pub by_assignees: Field<bool>,
    pub by_viewers: Field<bool>,
}

#[model]
pub struct UsersRulesRuleReference {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}
