// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Decimal, Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct AssignedLearningModule {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    pub archival_mode: Field<Open<enums::AssignedLearningModuleArchivalMode>>,
    pub assessment_form: Field<Box<models::AssessmentForm>>,
    pub auto_assign: Field<Box<models::LearningModuleAutoAssignResponse>>,
    #[field(required)]
    pub completion_time_in_days: Field<i64>,
    pub cover_art: Field<Box<models::LearningModuleCoverArtResponse>>,
    #[field(read_only)]
    pub created_by: Field<Box<models::UserReference>>,
    pub current_assignments: Field<Vec<models::LearningAssignment>>,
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
    pub source: Field<Open<enums::AssignedLearningModuleSource>>,
    pub summary_data: Field<Box<models::LearningModuleSummary>>,
    pub r#type: Field<Open<enums::AssignedLearningModuleType>>,
    #[field(read_only)]
    pub version: Field<i64>,
}

#[model]
pub struct AssignedLearningModuleDomainEntityListing {
    pub entities: Field<Vec<models::AssignedLearningModule>>,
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
pub struct LearningAssignmentExternalUpdate {
    pub is_passed: Field<bool>,
    pub percentage_score: Field<Decimal>,
    pub state: Field<Open<enums::LearningAssignmentExternalUpdateState>>,
}

#[model]
pub struct LearningModuleAutoAssignRequest {
    #[field(required)]
    pub enabled: Field<bool>,
    #[field(required)]
    pub rule_id: Field<String>,
}

#[model]
pub struct LearningModuleCoverArtRequest {
    #[field(required)]
    pub id: Field<String>,
}

#[model]
pub struct LearningModuleInformStepRequest {
    pub name: Field<String>,
    pub content_type: Field<String>,
    pub description: Field<String>,
    pub display_name: Field<String>,
    #[field(required)]
    pub order: Field<i64>,
    pub sharing_uri: Field<String>,
    #[field(required)]
    pub r#type: Field<Open<enums::LearningModuleInformStepRequestType>>,
    #[field(required)]
    pub value: Field<String>,
}

#[model]
pub struct LearningModuleJobRequest {
    #[field(required)]
    pub action: Field<Open<enums::LearningModuleJobRequestAction>>,
}

#[model]
pub struct LearningModuleJobResponse {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub status: Field<Open<enums::LearningModuleJobResponseStatus>>,
}

#[model]
pub struct LearningModuleList {
    pub entities: Field<Vec<models::LearningModule>>,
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
    pub total_legacy_rules: Field<i64>,
}

#[model]
pub struct LearningModulePreviewGetResponse {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    pub assessment_form: Field<Box<models::AssessmentForm>>,
    pub assignment: Field<Box<models::LearningModulePreviewGetResponseAssignment>>,
    pub cover_art: Field<Box<models::LearningModuleCoverArtResponse>>,
    pub description: Field<String>,
    pub enforce_content_order: Field<bool>,
    pub review_assessment_results: Field<Box<models::ReviewAssessmentResults>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct LearningModulePreviewGetResponseAssignment {
    #[field(read_only)]
    pub assessment_completion_percentage: Field<Decimal>,
    #[field(read_only)]
    pub assessment_percentage_score: Field<Decimal>,
    #[field(read_only)]
    pub completion_percentage: Field<Decimal>,
    #[field(read_only)]
    pub is_passed: Field<bool>,
    #[field(read_only)]
    pub percentage_score: Field<Decimal>,
    pub state: Field<Open<enums::LearningModulePreviewGetResponseAssignmentState>>,
    #[field(read_only)]
    pub steps: Field<Vec<models::LearningModulePreviewGetResponseStep>>,
}

#[model]
pub struct LearningModulePreviewGetResponseStep {
    #[field(read_only)]
    pub id: Field<String>,
    pub completion_percentage: Field<Decimal>,
    #[field(read_only)]
    pub completion_status: Field<Open<enums::LearningModulePreviewGetResponseStepCompletionStatus>>,
    #[field(read_only)]
    pub module_step: Field<Box<models::LearningModuleInformStep>>,
    #[field(read_only)]
    pub percentage_score: Field<Decimal>,
    #[field(read_only)]
    pub signed_cookie: Field<Box<models::LearningAssignmentStepSignedCookie>>,
    #[field(read_only)]
    pub structure: Field<Vec<models::LearningModulePreviewGetScoStructure>>,
    #[field(read_only)]
    pub success_status: Field<Open<enums::LearningModulePreviewGetResponseStepSuccessStatus>>,
}

#[model]
pub struct LearningModulePreviewGetScoStructure {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(read_only)]
    pub name: Field<String>,
    #[field(read_only)]
    pub children: Field<Vec<models::LearningModulePreviewGetScoStructure>>,
    #[field(read_only)]
    pub completion_status: Field<Open<enums::LearningModulePreviewGetScoStructureCompletionStatus>>,
    #[field(read_only)]
    pub percentage_score: Field<Decimal>,
    pub shareable_content_object: Field<Box<models::LearningShareableContentObject>>,
    #[field(read_only)]
    pub success_status: Field<Open<enums::LearningModulePreviewGetScoStructureSuccessStatus>>,
}

#[model]
pub struct LearningModulePreviewUpdateRequest {
    pub assessment: Field<Box<models::LearningAssessment>>,
    pub assessment_form: Field<Box<models::AssessmentForm>>,
    pub current_step: Field<Box<models::LearningModulePreviewUpdateRequestCurrentStep>>,
    pub state: Field<Open<enums::LearningModulePreviewUpdateRequestState>>,
    pub steps: Field<Vec<models::LearningModulePreviewUpdateStep>>,
}

#[model]
pub struct LearningModulePreviewUpdateRequestCurrentStep {
    pub id: Field<String>,
    pub completion_percentage: Field<Decimal>,
    pub shareable_content_object: Field<Box<models::LearningShareableContentObject>>,
}

#[model]
pub struct LearningModulePreviewUpdateResponse {
    pub id: Field<String>,
    pub assignment: Field<Box<models::LearningModulePreviewUpdateResponseAssignment>>,
}

#[model]
pub struct LearningModulePreviewUpdateResponseAssignment {
    #[field(read_only)]
    pub assessment_completion_percentage: Field<Decimal>,
    #[field(read_only)]
    pub assessment_percentage_score: Field<Decimal>,
    #[field(read_only)]
    pub completion_percentage: Field<Decimal>,
    #[field(read_only)]
    pub current_step: Field<Box<models::LearningModulePreviewUpdateResponseCurrentStep>>,
    #[field(read_only)]
    pub is_passed: Field<bool>,
    #[field(read_only)]
    pub percentage_score: Field<Decimal>,
    pub state: Field<Open<enums::LearningModulePreviewUpdateResponseAssignmentState>>,
    #[field(read_only)]
    pub steps: Field<Vec<models::LearningModulePreviewUpdateStep>>,
}

#[model]
pub struct LearningModulePreviewUpdateResponseCurrentStep {
    pub shareable_content_object: Field<Box<models::LearningShareableContentObject>>,
}

#[model]
pub struct LearningModulePreviewUpdateScoStructure {
    pub id: Field<String>,
    pub name: Field<String>,
    pub children: Field<Vec<models::LearningModulePreviewUpdateScoStructure>>,
    pub completion_status: Field<Open<enums::LearningModulePreviewUpdateScoStructureCompletionStatus>>,
    pub percentage_score: Field<Decimal>,
    pub success_status: Field<Open<enums::LearningModulePreviewUpdateScoStructureSuccessStatus>>,
}

#[model]
pub struct LearningModulePreviewUpdateStep {
    pub id: Field<String>,
    pub completion_percentage: Field<Decimal>,
    pub completion_status: Field<Open<enums::LearningModulePreviewUpdateStepCompletionStatus>>,
    pub percentage_score: Field<Decimal>,
    pub structure: Field<Vec<models::LearningModulePreviewUpdateScoStructure>>,
    pub success_status: Field<Open<enums::LearningModulePreviewUpdateStepSuccessStatus>>,
}

#[model]
pub struct LearningModulePublishRequest {
    pub terms_and_conditions_accepted: Field<bool>,
}

#[model]
pub struct LearningModulePublishResponse {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub version: Field<i64>,
}

#[model]
pub struct LearningModuleRequest {
    #[field(required)]
    pub name: Field<String>,
    pub assessment_form: Field<Box<models::AssessmentForm>>,
    pub auto_assign: Field<Box<models::LearningModuleAutoAssignRequest>>,
    #[field(required)]
    pub completion_time_in_days: Field<i64>,
    pub cover_art: Field<Box<models::LearningModuleCoverArtRequest>>,
    pub description: Field<String>,
    pub enforce_content_order: Field<bool>,
    pub excluded_from_catalog: Field<bool>,
    #[field(min_length = 0, max_length = 50)]
    pub external_id: Field<String>,
    pub inform_steps: Field<Vec<models::LearningModuleInformStepRequest>>,
    pub length_in_minutes: Field<i64>,
    pub review_assessment_results: Field<Box<models::ReviewAssessmentResults>>,
    pub r#type: Field<Open<enums::LearningModuleRequestType>>,
}
