// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Decimal, Field, Map, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct DomainEntityListingSurveyForm {
    pub entities: Field<Vec<models::SurveyForm>>,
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
pub struct EvaluationCreateBody {
    #[field(read_only)]
    pub id: Field<String>,
    pub agent: Field<Box<models::EvaluationCreateUser>>,
    pub agent_has_read: Field<bool>,
    pub answers: Field<Box<models::EvaluationScoringSet>>,
    pub assignee: Field<Box<models::EvaluationCreateUser>>,
    pub calibration: Field<Box<models::EvaluationCreateCalibration>>,
    pub conversation: Field<Box<models::EvaluationCreateConversation>>,
    pub date_assignee_changed: Field<Timestamp>,
    pub evaluation_context_id: Field<String>,
    pub evaluation_form: Field<Box<models::EvaluationCreateEvalForm>>,
    pub evaluation_source: Field<Box<models::EvaluationSource>>,
    pub evaluator: Field<Box<models::EvaluationCreateUser>>,
    pub never_release: Field<bool>,
    pub queue: Field<Box<models::EvaluationCreateQueue>>,
    pub release_date: Field<Timestamp>,
    pub rescore: Field<bool>,
    pub resource_type: Field<Open<enums::EvaluationCreateBodyResourceType>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub status: Field<Open<enums::EvaluationCreateBodyStatus>>,
}

#[model]
pub struct EvaluationCreateCalibration {
    pub id: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct EvaluationCreateConversation {
    pub id: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct EvaluationCreateEvalForm {
    pub id: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct EvaluationCreateQueue {
    pub id: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct EvaluationCreateUser {
    #[field(required)]
    pub id: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct EvaluationFormResponse {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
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
    pub weight_mode: Field<Open<enums::EvaluationFormResponseWeightMode>>,
}

#[model]
pub struct EvaluationResponse {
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
    pub evaluation_form: Field<Box<models::EvaluationFormResponse>>,
    #[field(read_only)]
    pub evaluation_source: Field<Box<models::EvaluationSource>>,
    pub evaluator: Field<Box<models::User>>,
    pub has_assistance_failed: Field<bool>,
    pub is_scoring_index: Field<bool>,
    pub media_type: Field<Vec<Open<enums::EvaluationResponseMediaType>>>,
    pub never_release: Field<bool>,
    pub queue: Field<Box<models::Queue>>,
    pub redacted: Field<bool>,
    pub release_date: Field<Timestamp>,
    pub rescore: Field<bool>,
    pub resource_id: Field<String>,
    pub resource_type: Field<Open<enums::EvaluationResponseResourceType>>,
    pub retracted_evaluation: Field<Box<models::EvaluationReference>>,
    pub revision_created_date: Field<Timestamp>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub status: Field<Open<enums::EvaluationResponseStatus>>,
    #[field(read_only)]
    pub submitted_date: Field<Timestamp>,
    #[field(read_only)]
    pub version: Field<i64>,
    #[field(read_only)]
    pub version_history: Field<Box<models::PagelessDomainEntityListingEvaluationVersion>>,
}

#[model]
pub struct FlowDiagnosticInfo {
    pub last_action_id: Field<i64>,
}

#[model]
pub struct QMAuditQueryRequest {
    #[field(required)]
    pub filters: Field<Vec<models::QualityAuditQueryFilter>>,
    #[field(required, format = "interval")]
    pub interval: Field<String>,
    pub sort: Field<Vec<models::AuditQuerySort>>,
}

#[model]
pub struct QualityAuditLogMessage {
    pub id: Field<String>,
    pub action: Field<Open<enums::QualityAuditLogMessageAction>>,
    pub client: Field<Box<models::AddressableEntityRef>>,
    pub context: Field<Map<String>>,
    pub entity: Field<Box<models::DomainEntityRef>>,
    pub entity_type: Field<Open<enums::QualityAuditLogMessageEntityType>>,
    pub event_date: Field<Timestamp>,
    pub level: Field<Open<enums::QualityAuditLogMessageLevel>>,
    pub message_info: Field<Box<models::MessageInfo>>,
    pub property_changes: Field<Vec<models::PropertyChange>>,
    pub remote_ips: Field<Vec<String>>,
    pub service_name: Field<Open<enums::QualityAuditLogMessageServiceName>>,
    pub status: Field<Open<enums::QualityAuditLogMessageStatus>>,
    pub user: Field<Box<models::DomainEntityRef>>,
    pub user_home_org_id: Field<String>,
    pub user_trustee_org_id: Field<String>,
}

#[model]
pub struct QualityAuditQueryExecutionResultsResponse {
    pub id: Field<String>,
    pub cursor: Field<String>,
    pub entities: Field<Vec<models::QualityAuditLogMessage>>,
    pub page_size: Field<i64>,
}

#[model]
pub struct QualityAuditQueryExecutionStatusResponse {
    pub id: Field<String>,
    pub date_start: Field<Timestamp>,
    pub filters: Field<Vec<models::QualityAuditQueryFilter>>,
    #[field(format = "interval")]
    pub interval: Field<String>,
    pub sort: Field<Vec<models::AuditQuerySort>>,
    pub state: Field<Open<enums::QualityAuditQueryExecutionStatusResponseState>>,
}

#[model]
pub struct QualityAuditQueryFilter {
    #[field(required)]
    pub property: Field<Open<enums::QualityAuditQueryFilterProperty>>,
    #[field(required)]
    pub value: Field<String>,
}

#[model]
pub struct Survey {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub agent: Field<Box<models::DomainEntityRef>>,
    pub agent_team: Field<Box<models::Team>>,
    pub answers: Field<Box<models::SurveyScoringSet>>,
    pub completed_date: Field<Timestamp>,
    pub conversation: Field<Box<models::ConversationReference>>,
    pub flow: Field<Box<models::AddressableEntityRef>>,
    pub missing_required_answer: Field<bool>,
    pub queue: Field<Box<models::QueueReference>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub status: Field<Open<enums::SurveyStatus>>,
    pub survey_error_details: Field<Box<models::SurveyErrorDetails>>,
    pub survey_form: Field<Box<models::SurveyForm>>,
    pub survey_type: Field<Open<enums::SurveySurveyType>>,
}

#[model]
pub struct SurveyErrorDetails {
    pub flow_diagnostic_info: Field<Box<models::FlowDiagnosticInfo>>,
    pub survey_error_reason: Field<String>,
}

#[model]
pub struct SurveyForm {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    #[field(required, read_only)]
    pub context_id: Field<String>,
    pub disabled: Field<bool>,
    pub footer: Field<String>,
    pub header: Field<String>,
    #[field(required)]
    pub language: Field<String>,
    #[field(read_only)]
    pub modified_date: Field<Timestamp>,
    pub published: Field<bool>,
    #[field(read_only)]
    pub published_versions: Field<Box<models::DomainEntityListingSurveyForm>>,
    pub question_groups: Field<Vec<models::SurveyQuestionGroup>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct SurveyQuestion {
    pub id: Field<String>,
    pub answer_options: Field<Vec<models::AnswerOption>>,
    #[field(read_only)]
    pub context_id: Field<String>,
    pub explanation_prompt: Field<String>,
    pub help_text: Field<String>,
    pub max_response_characters: Field<i64>,
    pub na_enabled: Field<bool>,
    pub text: Field<String>,
    pub r#type: Field<Open<enums::SurveyQuestionType>>,
    pub visibility_condition: Field<Box<models::VisibilityCondition>>,
}

#[model]
pub struct SurveyQuestionGroup {
    pub id: Field<String>,
    pub name: Field<String>,
    #[field(read_only)]
    pub context_id: Field<String>,
    pub na_enabled: Field<bool>,
    pub questions: Field<Vec<models::SurveyQuestion>>,
    pub r#type: Field<String>,
    pub visibility_condition: Field<Box<models::VisibilityCondition>>,
}

#[model]
pub struct SurveyQuestionGroupScore {
    #[field(name = "markedNA")]
    pub marked_na: Field<bool>,
    pub max_total_score: Field<Decimal>,
    pub question_group_id: Field<String>,
    pub question_scores: Field<Vec<models::SurveyQuestionScore>>,
    #[field(name = "systemMarkedNA")]
    pub system_marked_na: Field<bool>,
    pub total_score: Field<Decimal>,
}

#[model]
pub struct SurveyQuestionScore {
    pub answer_id: Field<String>,
    pub assisted_answer_id: Field<String>,
    pub free_text_answer: Field<String>,
    #[field(name = "markedNA")]
    pub marked_na: Field<bool>,
    pub nps_score: Field<i64>,
    pub nps_text_answer: Field<String>,
    pub question_id: Field<String>,
    pub score: Field<i64>,
    #[field(name = "systemMarkedNA")]
    pub system_marked_na: Field<bool>,
}

#[model]
pub struct SurveyScoringSet {
    pub nps_score: Field<i64>,
    pub question_group_scores: Field<Vec<models::SurveyQuestionGroupScore>>,
    pub total_score: Field<Decimal>,
}
