// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Json, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct ArchiveRetention {
    pub days: Field<i64>,
    pub storage_medium: Field<Open<enums::ArchiveRetentionStorageMedium>>,
}

#[model]
pub struct CalibrationAssignment {
    pub calibrator: Field<Box<models::User>>,
    pub evaluation_form: Field<Box<models::EvaluationForm>>,
    pub evaluators: Field<Vec<models::User>>,
    pub expert_evaluator: Field<Box<models::User>>,
}

#[model]
pub struct CallMediaPolicy {
    pub actions: Field<Box<models::PolicyActions>>,
    pub conditions: Field<Box<models::CallMediaPolicyConditions>>,
}

#[model]
pub struct CallMediaPolicyConditions {
    pub date_ranges: Field<Vec<String>>,
    pub directions: Field<Vec<Open<enums::CallMediaPolicyConditionsDirections>>>,
    pub duration: Field<Box<models::DurationCondition>>,
    pub for_queues: Field<Vec<models::Queue>>,
    pub for_users: Field<Vec<models::PolicyUser>>,
    pub languages: Field<Vec<models::Language>>,
    pub teams: Field<Vec<models::Team>>,
    pub time_allowed: Field<Box<models::TimeAllowed>>,
    pub wrapup_codes: Field<Vec<models::WrapupCode>>,
}

#[model]
pub struct ChatMediaPolicy {
    pub actions: Field<Box<models::PolicyActions>>,
    pub conditions: Field<Box<models::ChatMediaPolicyConditions>>,
}

#[model]
pub struct ChatMediaPolicyConditions {
    pub date_ranges: Field<Vec<String>>,
    pub duration: Field<Box<models::DurationCondition>>,
    pub for_queues: Field<Vec<models::Queue>>,
    pub for_users: Field<Vec<models::PolicyUser>>,
    pub languages: Field<Vec<models::Language>>,
    pub teams: Field<Vec<models::Team>>,
    pub time_allowed: Field<Box<models::TimeAllowed>>,
    pub wrapup_codes: Field<Vec<models::WrapupCode>>,
}

#[model]
pub struct CrossPlatformCallMediaPolicy {
    pub actions: Field<Box<models::CrossPlatformPolicyActions>>,
    pub conditions: Field<Box<models::CallMediaPolicyConditions>>,
}

#[model]
pub struct CrossPlatformChatMediaPolicy {
    pub actions: Field<Box<models::CrossPlatformPolicyActions>>,
    pub conditions: Field<Box<models::ChatMediaPolicyConditions>>,
}

#[model]
pub struct CrossPlatformEmailMediaPolicy {
    pub actions: Field<Box<models::CrossPlatformPolicyActions>>,
    pub conditions: Field<Box<models::EmailMediaPolicyConditions>>,
}

#[model]
pub struct CrossPlatformMediaPolicies {
    pub call_policy: Field<Box<models::CrossPlatformCallMediaPolicy>>,
    pub chat_policy: Field<Box<models::CrossPlatformChatMediaPolicy>>,
    pub email_policy: Field<Box<models::CrossPlatformEmailMediaPolicy>>,
    pub message_policy: Field<Box<models::CrossPlatformMessageMediaPolicy>>,
}

#[model]
pub struct CrossPlatformMessageMediaPolicy {
    pub actions: Field<Box<models::CrossPlatformPolicyActions>>,
    pub conditions: Field<Box<models::MessageMediaPolicyConditions>>,
}

#[model]
pub struct CrossPlatformPolicy {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub actions: Field<Box<models::CrossPlatformPolicyActions>>,
    pub conditions: Field<Box<models::PolicyConditions>>,
    pub created_date: Field<Timestamp>,
    pub description: Field<String>,
    pub enabled: Field<bool>,
    pub media_policies: Field<Box<models::CrossPlatformMediaPolicies>>,
    pub modified_date: Field<Timestamp>,
    pub order: Field<i64>,
    pub policy_errors: Field<Box<models::PolicyErrors>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct CrossPlatformPolicyActions {
    pub always_delete: Field<bool>,
    pub assign_calibrations: Field<Vec<models::CalibrationAssignment>>,
    pub assign_evaluations: Field<Vec<models::EvaluationAssignment>>,
    pub assign_metered_assignment_by_agent: Field<Vec<models::MeteredAssignmentByAgent>>,
    pub assign_metered_evaluations: Field<Vec<models::MeteredEvaluationAssignment>>,
    pub delete_recording: Field<bool>,
    pub integration_export: Field<Box<models::IntegrationExport>>,
    pub media_transcriptions: Field<Vec<models::MediaTranscription>>,
    pub retain_recording: Field<bool>,
    pub retention_duration: Field<Box<models::RetentionDuration>>,
}

#[model]
pub struct CrossPlatformPolicyCreate {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    pub actions: Field<Box<models::CrossPlatformPolicyActions>>,
    pub conditions: Field<Box<models::PolicyConditions>>,
    pub created_date: Field<Timestamp>,
    pub description: Field<String>,
    pub enabled: Field<bool>,
    pub media_policies: Field<Box<models::CrossPlatformMediaPolicies>>,
    pub modified_date: Field<Timestamp>,
    pub order: Field<i64>,
    pub policy_errors: Field<Box<models::PolicyErrors>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct CrossPlatformPolicyUpdate {
    pub enabled: Field<bool>,
}

#[model]
pub struct DeleteRetention {
    pub days: Field<i64>,
}

#[model]
pub struct DurationCondition {
    pub duration_mode: Field<Open<enums::DurationConditionDurationMode>>,
    pub duration_operator: Field<String>,
    pub duration_range: Field<String>,
    pub duration_target: Field<Open<enums::DurationConditionDurationTarget>>,
}

#[model]
pub struct EmailMediaPolicy {
    pub actions: Field<Box<models::PolicyActions>>,
    pub conditions: Field<Box<models::EmailMediaPolicyConditions>>,
}

#[model]
pub struct EmailMediaPolicyConditions {
    pub customer_participation: Field<Open<enums::EmailMediaPolicyConditionsCustomerParticipation>>,
    pub date_ranges: Field<Vec<String>>,
    pub for_queues: Field<Vec<models::Queue>>,
    pub for_users: Field<Vec<models::PolicyUser>>,
    pub languages: Field<Vec<models::Language>>,
    pub teams: Field<Vec<models::Team>>,
    pub time_allowed: Field<Box<models::TimeAllowed>>,
    pub wrapup_codes: Field<Vec<models::WrapupCode>>,
}

#[model]
pub struct EvaluationAssignment {
    pub evaluation_form: Field<Box<models::EvaluationForm>>,
    pub user: Field<Box<models::User>>,
}

#[model]
pub struct InitiateScreenRecording {
    pub archive_retention: Field<Box<models::ArchiveRetention>>,
    pub delete_retention: Field<Box<models::DeleteRetention>>,
    #[field(name = "recordACW")]
    pub record_acw: Field<bool>,
}

#[model]
pub struct IntegrationExport {
    #[field(required)]
    pub integration: Field<Box<models::DomainEntityRef>>,
    pub should_export_screen_recordings: Field<bool>,
}

#[model]
pub struct MediaPolicies {
    pub call_policy: Field<Box<models::CallMediaPolicy>>,
    pub chat_policy: Field<Box<models::ChatMediaPolicy>>,
    pub email_policy: Field<Box<models::EmailMediaPolicy>>,
    pub message_policy: Field<Box<models::MessageMediaPolicy>>,
}

#[model]
pub struct MediaTranscription {
    pub display_name: Field<String>,
    pub integration_id: Field<String>,
    pub transcription_provider: Field<Open<enums::MediaTranscriptionTranscriptionProvider>>,
}

#[model]
pub struct MessageMediaPolicy {
    pub actions: Field<Box<models::PolicyActions>>,
    pub conditions: Field<Box<models::MessageMediaPolicyConditions>>,
}

#[model]
pub struct MessageMediaPolicyConditions {
    pub customer_participation: Field<Open<enums::MessageMediaPolicyConditionsCustomerParticipation>>,
    pub date_ranges: Field<Vec<String>>,
    pub for_queues: Field<Vec<models::Queue>>,
    pub for_users: Field<Vec<models::PolicyUser>>,
    pub languages: Field<Vec<models::Language>>,
    pub teams: Field<Vec<models::Team>>,
    pub time_allowed: Field<Box<models::TimeAllowed>>,
    pub wrapup_codes: Field<Vec<models::WrapupCode>>,
}

#[model]
pub struct MeteredAssignmentByAgent {
    pub evaluation_context_id: Field<String>,
    pub evaluation_form: Field<Box<models::EvaluationForm>>,
    pub evaluators: Field<Vec<models::User>>,
    pub max_number_evaluations: Field<i64>,
    pub time_interval: Field<Box<models::TimeInterval>>,
    pub time_zone: Field<String>,
}

#[model]
pub struct MeteredEvaluationAssignment {
    pub assign_to_active_user: Field<bool>,
    pub evaluation_context_id: Field<String>,
    pub evaluation_form: Field<Box<models::EvaluationForm>>,
    pub evaluators: Field<Vec<models::User>>,
    pub max_number_evaluations: Field<i64>,
    pub time_interval: Field<Box<models::TimeInterval>>,
}

#[model]
pub struct Policy {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub actions: Field<Box<models::PolicyActions>>,
    pub conditions: Field<Box<models::PolicyConditions>>,
    pub created_date: Field<Timestamp>,
    pub description: Field<String>,
    pub enabled: Field<bool>,
    pub media_policies: Field<Box<models::MediaPolicies>>,
    pub modified_date: Field<Timestamp>,
    pub order: Field<i64>,
    pub policy_errors: Field<Box<models::PolicyErrors>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct PolicyActions {
    pub always_delete: Field<bool>,
    pub assign_calibrations: Field<Vec<models::CalibrationAssignment>>,
    pub assign_evaluations: Field<Vec<models::EvaluationAssignment>>,
    pub assign_metered_assignment_by_agent: Field<Vec<models::MeteredAssignmentByAgent>>,
    pub assign_metered_evaluations: Field<Vec<models::MeteredEvaluationAssignment>>,
    pub assign_surveys: Field<Vec<models::SurveyAssignment>>,
    pub delete_recording: Field<bool>,
    pub initiate_screen_recording: Field<Box<models::InitiateScreenRecording>>,
    pub integration_export: Field<Box<models::IntegrationExport>>,
    pub media_transcriptions: Field<Vec<models::MediaTranscription>>,
    pub retain_recording: Field<bool>,
    pub retention_duration: Field<Box<models::RetentionDuration>>,
}

#[model]
pub struct PolicyConditions {
    pub customer_participation: Field<Open<enums::PolicyConditionsCustomerParticipation>>,
    pub date_ranges: Field<Vec<String>>,
    pub directions: Field<Vec<Open<enums::PolicyConditionsDirections>>>,
    pub duration: Field<Box<models::DurationCondition>>,
    pub for_queues: Field<Vec<models::Queue>>,
    pub for_users: Field<Vec<models::PolicyUser>>,
    pub media_types: Field<Vec<Open<enums::PolicyConditionsMediaTypes>>>,
    pub teams: Field<Vec<models::Team>>,
    pub time_allowed: Field<Box<models::TimeAllowed>>,
    pub wrapup_codes: Field<Vec<models::WrapupCode>>,
}

#[model]
pub struct PolicyEntityListing {
    pub entities: Field<Vec<models::Policy>>,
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
pub struct PolicyErrorMessage {
    pub correlation_id: Field<String>,
    pub error_code: Field<String>,
    pub insert_date: Field<Timestamp>,
    pub status_code: Field<i64>,
    pub user_message: Field<Json>,
    pub user_params: Field<Vec<models::UserParam>>,
    pub user_params_message: Field<String>,
}

#[model]
pub struct PolicyErrors {
    pub policy_error_messages: Field<Vec<models::PolicyErrorMessage>>,
}

#[model]
pub struct PolicyUser {
    pub id: Field<String>,
    pub name: Field<String>,
    pub acd_auto_answer: Field<bool>,
    pub addresses: Field<Vec<models::Contact>>,
    #[field(read_only)]
    pub authorization: Field<Box<models::UserAuthorization>>,
    pub biography: Field<Box<models::Biography>>,
    pub certifications: Field<Vec<String>>,
    pub chat: Field<Box<models::Chat>>,
    #[field(read_only)]
    pub conversation_summary: Field<Box<models::UserConversationSummary>>,
    #[field(read_only)]
    pub date_last_login: Field<Timestamp>,
    #[field(read_only)]
    pub date_welcome_sent: Field<Timestamp>,
    pub department: Field<String>,
    pub division: Field<Box<models::Division>>,
    pub email: Field<String>,
    pub employer_info: Field<Box<models::EmployerInfo>>,
    #[field(read_only)]
    pub geolocation: Field<Box<models::Geolocation>>,
    #[field(read_only)]
    pub groups: Field<Vec<models::Group>>,
    pub images: Field<Vec<models::Image>>,
    #[field(read_only)]
    pub integration_presence: Field<Box<models::UserPresence>>,
    #[field(read_only)]
    pub language_preference: Field<String>,
    #[field(read_only)]
    pub languages: Field<Vec<models::UserRoutingLanguage>>,
    pub last_token_issued: Field<Box<models::OAuthLastTokenIssued>>,
    #[field(read_only)]
    pub locations: Field<Vec<models::Location>>,
    pub manager: Field<Box<models::User>>,
    #[field(read_only)]
    pub out_of_office: Field<Box<models::OutOfOffice>>,
    pub preferred_name: Field<String>,
    #[field(read_only)]
    pub presence: Field<Box<models::UserPresence>>,
    #[field(read_only)]
    pub primary_contact_info: Field<Vec<models::Contact>>,
    #[field(read_only)]
    pub profile_skills: Field<Vec<String>>,
    #[field(read_only)]
    pub routing_status: Field<Box<models::RoutingStatus>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(read_only)]
    pub skills: Field<Vec<models::UserRoutingSkill>>,
    #[field(read_only)]
    pub state: Field<Open<enums::PolicyUserState>>,
    #[field(read_only)]
    pub station: Field<Box<models::UserStations>>,
    #[field(read_only)]
    pub team: Field<Box<models::Team>>,
    pub title: Field<String>,
    pub username: Field<String>,
    #[field(required)]
    pub version: Field<i64>,
    #[field(read_only)]
    pub work_plan_bid_ranks: Field<Box<models::WorkPlanBidRanks>>,
}

#[model]
pub struct PublishedSurveyFormReference {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub context_id: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct RetentionDuration {
    pub archive_retention: Field<Box<models::ArchiveRetention>>,
    pub delete_retention: Field<Box<models::DeleteRetention>>,
}

#[model]
pub struct SurveyAssignment {
    pub flow: Field<Box<models::DomainEntityRef>>,
    pub invite_time_interval: Field<String>,
    #[field(required)]
    pub sending_domain: Field<String>,
    pub sending_user: Field<String>,
    pub survey_form: Field<Box<models::PublishedSurveyFormReference>>,
}

#[model]
pub struct TimeAllowed {
    pub empty: Field<bool>,
    pub time_slots: Field<Vec<models::TimeSlot>>,
    pub time_zone_id: Field<String>,
}

#[model]
pub struct TimeInterval {
    pub days: Field<i64>,
    pub hours: Field<i64>,
    pub months: Field<i64>,
    pub weeks: Field<i64>,
}

#[model]
pub struct TimeSlot {
    pub day: Field<i64>,
    pub start_time: Field<String>,
    pub stop_time: Field<String>,
}
