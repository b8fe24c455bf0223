// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct AuthoringKnowledgeSettings {
    #[field(min_length = 0, max_length = 300)]
    pub description: Field<String>,
    pub inherit_from_external: Field<bool>,
    #[field(pattern = "[a-fA-F0-9]{8}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{12}")]
    pub knowledge_id: Field<String>,
    pub knowledge_type: Field<Open<enums::AuthoringKnowledgeSettingsKnowledgeType>>,
}

#[model]
pub struct CreateGuide {
    #[field(required)]
    pub name: Field<String>,
    #[field(required)]
    pub source: Field<Open<enums::CreateGuideSource>>,
}

#[model]
pub struct CreateGuideVersion {
    #[field(required)]
    pub instruction: Field<String>,
    pub knowledge_settings: Field<Box<models::AuthoringKnowledgeSettings>>,
    pub resources: Field<Box<models::GuideVersionResources>>,
    pub variables: Field<Vec<models::Variable>>,
}

#[model]
pub struct DataAction {
    #[field(required)]
    pub id: Field<String>,
    pub description: Field<String>,
    #[field(required)]
    pub label: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct GenerateGuideContentRequest {
    pub description: Field<String>,
    pub url: Field<String>,
}

#[model]
pub struct GeneratedGuideContent {
    #[field(read_only)]
    pub instruction: Field<String>,
    #[field(read_only)]
    pub resources: Field<Box<models::GuideVersionResources>>,
    #[field(read_only)]
    pub variables: Field<Vec<models::Variable>>,
}

#[model]
pub struct Guide {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(read_only)]
    pub name: Field<String>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    #[field(read_only)]
    pub date_modified: Field<Timestamp>,
    #[field(read_only)]
    pub latest_production_ready_version: Field<Box<models::GuideVersionRef>>,
    #[field(read_only)]
    pub latest_saved_version: Field<Box<models::GuideVersionRef>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(read_only)]
    pub source: Field<Open<enums::GuideSource>>,
    #[field(read_only)]
    pub status: Field<Open<enums::GuideStatus>>,
}

#[model]
pub struct GuideContentGenerationJob {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(read_only)]
    pub errors: Field<Vec<models::ErrorBody>>,
    pub guide: Field<Box<models::AddressableEntityRef>>,
    pub guide_content: Field<Box<models::GeneratedGuideContent>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(read_only)]
    pub status: Field<Open<enums::GuideContentGenerationJobStatus>>,
}

#[model]
pub struct GuideEntityListing {
    pub entities: Field<Vec<models::Guide>>,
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
pub struct GuideJob {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(read_only)]
    pub errors: Field<Vec<models::ErrorBody>>,
    pub guide: Field<Box<models::AddressableEntityRef>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(read_only)]
    pub status: Field<Open<enums::GuideJobStatus>>,
}

#[model]
pub struct GuideSessionInputEvent {
    #[field(pattern = "[a-fA-F0-9]{8}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{12}")]
    pub invocation_id: Field<String>,
    pub invocations: Field<Vec<models::GuideSessionTurnInvocationData>>,
    #[field(required)]
    pub mode: Field<Open<enums::GuideSessionInputEventMode>>,
    pub text: Field<String>,
    #[field(required)]
    pub r#type: Field<Open<enums::GuideSessionInputEventType>>,
}

#[model]
pub struct GuideSessionTurnInvocationData {
    #[field(required)]
    pub action_name: Field<String>,
    #[field(required)]
    pub group: Field<String>,
    #[field(required)]
    pub output: Field<String>,
}

#[model]
pub struct GuideSessionTurnInvocationParameters {
    pub name: Field<String>,
    pub r#type: Field<Open<enums::GuideSessionTurnInvocationParametersType>>,
    pub value: Field<String>,
}

#[model]
pub struct GuideSessionTurnInvocationResponse {
    pub id: Field<String>,
    #[field(required)]
    pub action_name: Field<String>,
    #[field(required)]
    pub group: Field<String>,
    pub parameters: Field<Vec<models::GuideSessionTurnInvocationParameters>>,
}

#[model]
pub struct GuideSessionTurnRequest {
    #[field(required)]
    pub input_event: Field<Box<models::GuideSessionInputEvent>>,
    pub input_variables: Field<Vec<models::GuideSessionVariable>>,
    pub knowledge_settings: Field<Box<models::KnowledgeSettings>>,
    #[field(required)]
    pub language_code: Field<String>,
    #[field(required)]
    pub version: Field<String>,
}

#[model]
pub struct GuideSessionTurnResponse {
    #[field(pattern = "[a-fA-F0-9]{8}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{12}")]
    pub invocation_id: Field<String>,
    pub invocations: Field<Vec<models::GuideSessionTurnInvocationResponse>>,
    pub output_variables: Field<Vec<models::GuideSessionVariable>>,
    pub response: Field<Box<models::GuideSessionTurnResponseData>>,
    pub result: Field<Open<enums::GuideSessionTurnResponseResult>>,
    pub status: Field<Open<enums::GuideSessionTurnResponseStatus>>,
}

#[model]
pub struct GuideSessionTurnResponseData {
    pub text: Field<String>,
}

#[model]
pub struct GuideSessionVariable {
    pub name: Field<String>,
    pub value: Field<String>,
}

#[model]
pub struct GuideVersion {
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    #[field(read_only)]
    pub date_modified: Field<Timestamp>,
    #[field(read_only)]
    pub guide: Field<Box<models::AddressableEntityRef>>,
    #[field(read_only)]
    pub instruction: Field<String>,
    pub knowledge_settings: Field<Box<models::AuthoringKnowledgeSettings>>,
    pub resources: Field<Box<models::GuideVersionResources>>,
    #[field(format = "uri")]
    pub self_uri: Field<String>,
    pub state: Field<Open<enums::GuideVersionState>>,
    #[field(read_only)]
    pub variables: Field<Vec<models::Variable>>,
    #[field(read_only)]
    pub version: Field<String>,
}

#[model]
pub struct GuideVersionPublish {
    pub state: Field<Open<enums::GuideVersionPublishState>>,
}

#[model]
pub struct GuideVersionPublishJob {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(read_only)]
    pub errors: Field<Vec<models::ErrorBody>>,
    pub guide: Field<Box<models::AddressableEntityRef>>,
    pub guide_version: Field<Box<models::GuideVersion>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(read_only)]
    pub status: Field<Open<enums::GuideVersionPublishJobStatus>>,
}

#[model]
pub struct GuideVersionPublishJobRequest {
    #[field(required)]
    pub guide_version: Field<Box<models::GuideVersionPublish>>,
}

#[model]
pub struct GuideVersionRef {
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(read_only)]
    pub version: Field<String>,
}

#[model]
pub struct GuideVersionResources {
    pub data_actions: Field<Vec<models::DataAction>>,
}

#[model]
pub struct KnowledgeSettings {
    #[field(min_length = 0, max_length = 300)]
    pub description: Field<String>,
    #[field(pattern = "[a-fA-F0-9]{8}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{12}")]
    pub knowledge_id: Field<String>,
    pub knowledge_type: Field<Open<enums::KnowledgeSettingsKnowledgeType>>,
}

#[model]
pub struct ListValues {}

#[model]
pub struct UpdateGuide {
    pub name: Field<String>,
}

#[model]
pub struct UpdateGuideVersion {
    pub instruction: Field<String>,
    pub knowledge_settings: Field<Box<models::AuthoringKnowledgeSettings>>,
    pub resources: Field<Box<models::GuideVersionResources>>,
    pub variables: Field<Vec<models::Variable>>,
}

#[model]
pub struct Variable {
    #[field(required)]
    pub name: Field<String>,
    pub description: Field<String>,
    pub list_values: Field<Box<models::ListValues>>,
    pub list_variables: Field<Vec<models::Variable>>,
    #[field(required)]
    pub scope: Field<Open<enums::VariableScope>>,
    #[field(required)]
    pub r#type: Field<Open<enums::VariableType>>,
    pub validation: Field<Box<models::VariableValidation>>,
}

#[model]
pub struct VariableValidation {}
