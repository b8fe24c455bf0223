// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Decimal, Field, Json, Map, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct AdditionalLanguagesIntent {
    #[field(read_only)]
    pub id: Field<String>,
    pub utterances: Field<Vec<models::NluUtterance>>,
}

#[model]
pub struct AdditionalLanguagesSynonyms {
    #[field(read_only)]
    pub synonyms: Field<Vec<String>>,
}

#[model]
pub struct AudioFormat {
    #[field(read_only)]
    pub bits_per_sample: Field<i64>,
    #[field(read_only)]
    pub channels: Field<i64>,
    #[field(read_only)]
    pub encoding: Field<Open<enums::AudioFormatEncoding>>,
    #[field(read_only)]
    pub sample_rate: Field<i64>,
}

#[model]
pub struct Biography {
    pub biography: Field<String>,
    pub education: Field<Vec<models::Education>>,
    pub hobbies: Field<Vec<String>>,
    pub interests: Field<Vec<String>>,
    pub spouse: Field<String>,
}

#[model]
pub struct Chat {
    pub jabber_id: Field<String>,
}

#[model]
pub struct Contact {
    pub address: Field<String>,
    pub country_code: Field<String>,
    #[field(read_only)]
    pub display: Field<String>,
    pub extension: Field<String>,
    pub integration: Field<String>,
    pub media_type: Field<Open<enums::ContactMediaType>>,
    pub r#type: Field<Open<enums::ContactType>>,
}

#[model]
pub struct Detail {
    pub entity_id: Field<String>,
    pub entity_name: Field<String>,
    pub error_code: Field<String>,
    pub field_name: Field<String>,
}

#[model]
pub struct Division {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct DomainEntityRef {
    pub id: Field<String>,
    pub name: Field<String>,
    #[field(format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct DomainRole {
    pub id: Field<String>,
    pub name: Field<String>,
}

#[model]
pub struct Education {
    #[field(format = "date")]
    pub date_end: Field<String>,
    #[field(format = "date")]
    pub date_start: Field<String>,
    pub field_of_study: Field<String>,
    pub notes: Field<String>,
    pub school: Field<String>,
}

#[model]
pub struct EmployerInfo {
    pub date_hire: Field<String>,
    pub employee_id: Field<String>,
    pub employee_type: Field<String>,
    pub official_name: Field<String>,
}

#[model]
pub struct ExecutionDataSettingsRequest {
    #[field(required)]
    pub enabled: Field<bool>,
}

#[model]
pub struct Flow {
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    pub active: Field<bool>,
    pub checked_in_version: Field<Box<models::FlowVersion>>,
    #[field(read_only)]
    pub compatible_flow_types: Field<Vec<Open<enums::FlowCompatibleFlowTypes>>>,
    pub current_operation: Field<Box<models::Operation>>,
    pub debug_version: Field<Box<models::FlowVersion>>,
    pub deleted: Field<bool>,
    pub description: Field<String>,
    pub division: Field<Box<models::WritableDivision>>,
    pub input_schema: Field<Json>,
    pub locked_client: Field<Box<models::DomainEntityRef>>,
    pub locked_user: Field<Box<models::User>>,
    #[field(read_only)]
    pub nlu_info: Field<Box<models::NluInfo>>,
    pub output_schema: Field<Json>,
    pub published_by: Field<Box<models::User>>,
    pub published_version: Field<Box<models::FlowVersion>>,
    pub saved_version: Field<Box<models::FlowVersion>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(read_only)]
    pub supported_languages: Field<Vec<models::SupportedLanguage>>,
    pub system: Field<bool>,
    pub r#type: Field<Open<enums::FlowType>>,
    pub virtual_agent_enabled: Field<bool>,
    pub worktype_id: Field<String>,
}

#[model]
pub struct FlowVersion {
    pub id: Field<String>,
    pub name: Field<String>,
    pub commit_version: Field<String>,
    #[field(read_only)]
    pub compatible_flow_types: Field<Vec<Open<enums::FlowVersionCompatibleFlowTypes>>>,
    pub configuration_uri: Field<String>,
    pub configuration_version: Field<String>,
    pub created_by: Field<Box<models::User>>,
    pub created_by_client: Field<Box<models::DomainEntityRef>>,
    pub date_checked_in: Field<i64>,
    pub date_created: Field<i64>,
    #[field(read_only)]
    pub date_published: Field<Timestamp>,
    #[field(read_only)]
    pub date_published_end: Field<Timestamp>,
    pub date_saved: Field<i64>,
    pub debug: Field<bool>,
    pub generation_id: Field<String>,
    pub input_schema: Field<Box<models::JsonSchemaDocument>>,
    #[field(read_only)]
    pub nlu_info: Field<Box<models::NluInfo>>,
    pub output_schema: Field<Box<models::JsonSchemaDocument>>,
    #[field(format = "uri")]
    pub publish_result_uri: Field<String>,
    pub secure: Field<bool>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(read_only)]
    pub supported_languages: Field<Vec<models::SupportedLanguage>>,
    pub r#type: Field<Open<enums::FlowVersionType>>,
    pub virtual_agent_enabled: Field<bool>,
}

#[model]
pub struct Geolocation {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub city: Field<String>,
    pub country: Field<String>,
    pub latitude: Field<Decimal>,
    pub locations: Field<Vec<models::LocationDefinition>>,
    pub longitude: Field<Decimal>,
    pub primary: Field<bool>,
    pub region: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub r#type: Field<String>,
}

#[model]
pub struct Group {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    pub addresses: Field<Vec<models::GroupContact>>,
    pub calls_enabled: Field<bool>,
    #[field(read_only)]
    pub date_modified: Field<Timestamp>,
    pub description: Field<String>,
    pub images: Field<Vec<models::Image>>,
    pub include_owners: Field<bool>,
    #[field(read_only)]
    pub member_count: Field<i64>,
    pub owners: Field<Vec<models::User>>,
    pub roles_enabled: Field<bool>,
    #[field(required)]
    pub rules_visible: Field<bool>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(read_only)]
    pub state: Field<Open<enums::GroupState>>,
    #[field(required)]
    pub r#type: Field<Open<enums::GroupType>>,
    #[field(read_only)]
    pub version: Field<i64>,
    #[field(required)]
    pub visibility: Field<Open<enums::GroupVisibility>>,
}

#[model]
pub struct GroupContact {
    #[field(required)]
    pub address: Field<String>,
    #[field(read_only)]
    pub display: Field<String>,
    pub extension: Field<String>,
    #[field(required)]
    pub media_type: Field<Open<enums::GroupContactMediaType>>,
    #[field(required)]
    pub r#type: Field<Open<enums::GroupContactType>>,
}

#[model]
pub struct Image {
    pub image_uri: Field<String>,
    pub resolution: Field<String>,
}

#[model]
pub struct Intent {
    pub name: Field<String>,
    pub description: Field<String>,
}

#[model]
pub struct IntentDefinition {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    pub additional_languages: Field<Map<models::AdditionalLanguagesIntent>>,
    pub description: Field<String>,
    #[field(read_only)]
    pub entity_name_references: Field<Vec<String>>,
    pub entity_type_bindings: Field<Vec<models::NamedEntityTypeBinding>>,
    #[field(required)]
    pub utterances: Field<Vec<models::NluUtterance>>,
}

#[model]
pub struct IntentReference {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
}

#[model]
pub struct Location {
    pub id: Field<String>,
    pub coordinates: Field<Map<Decimal>>,
    #[field(read_only)]
    pub floorplan_id: Field<String>,
    pub location_definition: Field<Box<models::LocationDefinition>>,
    pub notes: Field<String>,
}

#[model]
pub struct LocationAddress {
    pub city: Field<String>,
    pub country: Field<String>,
    pub country_name: Field<String>,
    pub state: Field<String>,
    pub street1: Field<String>,
    pub street2: Field<String>,
    pub zipcode: Field<String>,
}

#[model]
pub struct LocationAddressVerificationDetails {
    pub date_finished: Field<Timestamp>,
    pub date_started: Field<Timestamp>,
    pub service: Field<String>,
    pub status: Field<Open<enums::LocationAddressVerificationDetailsStatus>>,
}

#[model]
pub struct LocationDefinition {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub address: Field<Box<models::LocationAddress>>,
    #[field(read_only)]
    pub address_stored: Field<bool>,
    #[field(read_only)]
    pub address_verification_details: Field<Box<models::LocationAddressVerificationDetails>>,
    #[field(read_only)]
    pub address_verified: Field<bool>,
    pub contact_user: Field<Box<models::AddressableEntityRef>>,
    pub emergency_number: Field<Box<models::LocationEmergencyNumber>>,
    #[field(read_only)]
    pub floorplan_image: Field<Vec<models::LocationImage>>,
    pub images: Field<String>,
    pub notes: Field<String>,
    #[field(read_only)]
    pub path: Field<Vec<String>>,
    #[field(read_only)]
    pub profile_image: Field<Vec<models::LocationImage>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub state: Field<Open<enums::LocationDefinitionState>>,
    pub version: Field<i64>,
}

#[model]
pub struct LocationEmergencyNumber {
    pub e164: Field<String>,
    pub number: Field<String>,
    pub r#type: Field<Open<enums::LocationEmergencyNumberType>>,
}

#[model]
pub struct LocationImage {
    pub image_uri: Field<String>,
    pub resolution: Field<String>,
}

#[model]
pub struct MediaSummary {
    pub contact_center: Field<Box<models::MediaSummaryDetail>>,
    pub enterprise: Field<Box<models::MediaSummaryDetail>>,
}

#[model]
pub struct MediaSummaryDetail {
    pub active: Field<i64>,
    pub acw: Field<i64>,
}

#[model]
pub struct NamedEntityAnnotation {
    #[field(required)]
    pub name: Field<String>,
}

#[model]
pub struct NamedEntityDefinition {
    #[field(required)]
    pub name: Field<String>,
    #[field(required)]
    pub r#type: Field<String>,
}

#[model]
pub struct NamedEntityTypeBinding {
    #[field(required)]
    pub entity_name: Field<String>,
    #[field(required)]
    pub entity_type: Field<String>,
}

#[model]
pub struct NamedEntityTypeDefinition {
    #[field(required)]
    pub name: Field<String>,
    pub description: Field<String>,
    #[field(required)]
    pub mechanism: Field<Box<models::NamedEntityTypeMechanism>>,
}

#[model]
pub struct NamedEntityTypeItem {
    pub additional_languages: Field<Map<models::AdditionalLanguagesSynonyms>>,
    pub synonyms: Field<Vec<String>>,
    #[field(required)]
    pub value: Field<String>,
}

#[model]
pub struct NamedEntityTypeMechanism {
    pub allow_special_chars: Field<bool>,
    pub examples: Field<Vec<models::NamedEntityTypeMechanismExample>>,
    #[field(required)]
    pub items: Field<Vec<models::NamedEntityTypeItem>>,
    pub max_length: Field<i64>,
    pub min_length: Field<i64>,
    pub restricted: Field<bool>,
    pub sub_type: Field<Open<enums::NamedEntityTypeMechanismSubType>>,
    #[field(required)]
    pub r#type: Field<Open<enums::NamedEntityTypeMechanismType>>,
}

#[model]
pub struct NamedEntityTypeMechanismExample {
    #[field(required)]
    pub resolved_value: Field<String>,
    #[field(required)]
    pub text: Field<String>,
}

#[model]
pub struct NluDomain {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    #[field(read_only)]
    pub date_modified: Field<Timestamp>,
    #[field(read_only)]
    pub draft_version: Field<Box<models::NluDomainVersionReference>>,
    pub engine_version: Field<String>,
    pub language: Field<String>,
    #[field(read_only)]
    pub last_published_version: Field<Box<models::NluDomainVersionReference>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct NluDomainVersion {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    #[field(read_only)]
    pub date_modified: Field<Timestamp>,
    #[field(read_only)]
    pub date_published: Field<Timestamp>,
    #[field(read_only)]
    pub date_trained: Field<Timestamp>,
    pub description: Field<String>,
    #[field(read_only)]
    pub domain: Field<Box<models::NluDomain>>,
    pub entities: Field<Vec<models::NamedEntityDefinition>>,
    pub entity_types: Field<Vec<models::NamedEntityTypeDefinition>>,
    #[field(read_only)]
    pub evaluation_status: Field<Open<enums::NluDomainVersionEvaluationStatus>>,
    pub intents: Field<Vec<models::IntentDefinition>>,
    #[field(required)]
    pub language: Field<String>,
    #[field(read_only)]
    pub language_versions: Field<Map<String>>,
    #[field(read_only)]
    pub published: Field<bool>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(read_only)]
    pub training_status: Field<Open<enums::NluDomainVersionTrainingStatus>>,
}

#[model]
pub struct NluDomainVersionReference {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(read_only)]
    pub domain: Field<Box<models::NluDomain>>,
    pub intents: Field<Vec<models::IntentReference>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct NluInfo {
    #[field(read_only)]
    pub domain: Field<Box<models::AddressableEntityRef>>,
    pub engine_version: Field<String>,
    pub intents: Field<Vec<models::Intent>>,
    pub nlu_data: Field<Box<models::NluDomainVersion>>,
    #[field(read_only)]
    pub version: Field<Box<models::NluDomainVersion>>,
}

#[model]
pub struct NluUtterance {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub segments: Field<Vec<models::NluUtteranceSegment>>,
    pub source: Field<Open<enums::NluUtteranceSource>>,
}

#[model]
pub struct NluUtteranceSegment {
    pub entity: Field<Box<models::NamedEntityAnnotation>>,
    #[field(required)]
    pub text: Field<String>,
}

#[model]
pub struct OAuthLastTokenIssued {
    pub date_issued: Field<Timestamp>,
}

#[model]
pub struct Operation {
    pub id: Field<String>,
    pub action_name: Field<Open<enums::OperationActionName>>,
    pub action_status: Field<Open<enums::OperationActionStatus>>,
    pub client: Field<Box<models::DomainEntityRef>>,
    pub complete: Field<bool>,
    pub error_code: Field<String>,
    pub error_details: Field<Vec<models::Detail>>,
    pub error_message: Field<String>,
    pub error_message_params: Field<Map<String>>,
    pub user: Field<Box<models::User>>,
}

#[model]
pub struct OutOfOffice {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub active: Field<bool>,
    pub end_date: Field<Timestamp>,
    pub indefinite: Field<bool>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub start_date: Field<Timestamp>,
    pub user: Field<Box<models::User>>,
}

#[model]
pub struct PresenceDefinition {
    pub id: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub system_presence: Field<String>,
}

#[model]
pub struct Prompt {
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    #[field(read_only)]
    pub current_operation: Field<Box<models::Operation>>,
    pub description: Field<String>,
    #[field(read_only)]
    pub resources: Field<Vec<models::PromptAsset>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct PromptAsset {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    #[field(read_only)]
    pub audio_format: Field<Box<models::AudioFormat>>,
    pub duration_seconds: Field<Decimal>,
    #[field(read_only)]
    pub language: Field<String>,
    #[field(read_only)]
    pub language_default: Field<bool>,
    #[field(read_only)]
    pub media_uri: Field<String>,
    #[field(read_only)]
    pub prompt_id: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub tags: Field<Map<Vec<String>>>,
    pub text: Field<String>,
    pub tts_string: Field<String>,
    #[field(read_only)]
    pub upload_status: Field<Open<enums::PromptAssetUploadStatus>>,
    #[field(read_only)]
    pub upload_uri: Field<String>,
}

#[model]
pub struct ResourceConditionNode {
    pub conjunction: Field<Open<enums::ResourceConditionNodeConjunction>>,
    pub operands: Field<Vec<models::ResourceConditionValue>>,
    pub operator: Field<Open<enums::ResourceConditionNodeOperator>>,
    pub terms: Field<Vec<models::ResourceConditionNode>>,
    pub variable_name: Field<String>,
}

#[model]
pub struct ResourceConditionValue {
    pub r#type: Field<Open<enums::ResourceConditionValueType>>,
    pub value: Field<String>,
}

#[model]
pub struct ResourcePermissionPolicy {
    pub id: Field<String>,
    #[field(unique_items)]
    pub action_set: Field<Vec<String>>,
    pub action_set_key: Field<String>,
    pub allow_conditions: Field<bool>,
    pub domain: Field<String>,
    pub entity_name: Field<String>,
    pub named_resources: Field<Vec<String>>,
    pub policy_description: Field<String>,
    pub policy_name: Field<String>,
    pub resource_condition: Field<String>,
    pub resource_condition_node: Field<Box<models::ResourceConditionNode>>,
}

#[model]
pub struct RoutingStatus {
    pub start_time: Field<Timestamp>,
    pub status: Field<Open<enums::RoutingStatusStatus>>,
    pub user_id: Field<String>,
}

#[model]
pub struct SupportedLanguage {
    #[field(read_only)]
    pub is_default: Field<bool>,
    #[field(read_only)]
    pub language: Field<String>,
}

#[model]
pub struct Team {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    #[field(read_only)]
    pub date_modified: Field<Timestamp>,
    pub description: Field<String>,
    pub division: Field<Box<models::WritableDivision>>,
    #[field(read_only)]
    pub member_count: Field<i64>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct UploadUrlResponse {
    #[field(read_only)]
    pub headers: Field<Map<String>>,
    #[field(read_only)]
    pub upload_key: Field<String>,
    #[field(read_only)]
    pub url: Field<String>,
}

#[model]
pub struct User {
    #[field(read_only)]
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
    pub state: Field<Open<enums::UserState>>,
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
pub struct UserAuthorization {
    #[field(read_only)]
    pub permission_policies: Field<Vec<models::ResourcePermissionPolicy>>,
    #[field(read_only)]
    pub permissions: Field<Vec<String>>,
    pub roles: Field<Vec<models::DomainRole>>,
    #[field(read_only)]
    pub unused_roles: Field<Vec<models::DomainRole>>,
}

#[model]
pub struct UserConversationSummary {
    pub call: Field<Box<models::MediaSummary>>,
    pub callback: Field<Box<models::MediaSummary>>,
    pub chat: Field<Box<models::MediaSummary>>,
    pub email: Field<Box<models::MediaSummary>>,
    pub message: Field<Box<models::MediaSummary>>,
    pub social_expression: Field<Box<models::MediaSummary>>,
    pub user_id: Field<String>,
    pub video: Field<Box<models::MediaSummary>>,
}

#[model]
pub struct UserPresence {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    #[field(read_only)]
    pub future_presence_definition: Field<Box<models::PresenceDefinition>>,
    pub message: Field<String>,
    pub modified_date: Field<Timestamp>,
    pub presence_definition: Field<Box<models::PresenceDefinition>>,
    pub primary: Field<bool>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub source: Field<String>,
    pub source_id: Field<String>,
}

#[model]
pub struct UserRoutingLanguage {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    #[field(read_only, format = "uri")]
    pub language_uri: Field<String>,
    pub proficiency: Field<Decimal>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub state: Field<Open<enums::UserRoutingLanguageState>>,
}

#[model]
pub struct UserRoutingSkill {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub proficiency: Field<Decimal>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(read_only, format = "uri")]
    pub skill_uri: Field<String>,
    pub state: Field<Open<enums::UserRoutingSkillState>>,
}

#[model]
pub struct UserStation {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub associated_date: Field<Timestamp>,
    pub associated_user: Field<Box<models::User>>,
    pub default_user: Field<Box<models::User>>,
    pub provider_info: Field<Map<String>>,
    pub r#type: Field<String>,
    #[field(read_only)]
    pub web_rtc_call_appearances: Field<i64>,
}

#[model]
pub struct UserStations {
    #[field(read_only)]
    pub associated_station: Field<Box<models::UserStation>>,
    #[field(read_only)]
    pub default_station: Field<Box<models::UserStation>>,
    #[field(read_only)]
    pub effective_station: Field<Box<models::UserStation>>,
    #[field(read_only)]
    pub last_associated_station: Field<Box<models::UserStation>>,
}

#[model]
pub struct WorkPlanBidRanks {
    pub id: Field<String>,
    pub bidding_tie_breaker: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub work_plan_bidding_performance: Field<i64>,
}

#[model]
pub struct WritableDivision {
    pub id: Field<String>,
    pub name: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct WritableStarrableDivision {
    pub id: Field<String>,
    pub name: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}
