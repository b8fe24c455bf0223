// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Json, Map, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct Action {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub category: Field<String>,
    pub config: Field<Box<models::ActionConfig>>,
    pub contract: Field<Box<models::ActionContract>>,
    pub integration_id: Field<String>,
    pub secure: Field<bool>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub version: Field<i64>,
}

#[model]
pub struct ActionCertificate {
    pub certificate: Field<String>,
    pub signing_authority: Field<Open<enums::ActionCertificateSigningAuthority>>,
    pub status: Field<Open<enums::ActionCertificateStatus>>,
    pub r#type: Field<Open<enums::ActionCertificateType>>,
}

#[model]
pub struct ActionCertificateListing {
    pub entities: Field<Vec<models::ActionCertificate>>,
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
pub struct ActionConfig {
    pub request: Field<Box<models::RequestConfig>>,
    pub response: Field<Box<models::ResponseConfig>>,
    pub timeout_seconds: Field<i64>,
}

#[model]
pub struct ActionContract {
    pub input: Field<Box<models::ActionInput>>,
    pub output: Field<Box<models::ActionOutput>>,
}

#[model]
pub struct ActionContractInput {
    #[field(required)]
    pub input: Field<Box<models::PostInputContract>>,
    #[field(required)]
    pub output: Field<Box<models::PostOutputContract>>,
}

#[model]
pub struct ActionEntityListing {
    pub entities: Field<Vec<models::Action>>,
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
pub struct ActionInput {
    pub input_schema: Field<Box<models::JsonSchemaDocument>>,
    pub input_schema_flattened: Field<Box<models::JsonSchemaDocument>>,
    pub input_schema_uri: Field<String>,
}

#[model]
pub struct ActionOutput {
    pub error_schema: Field<Box<models::JsonSchemaDocument>>,
    pub error_schema_flattened: Field<Box<models::FlattenedJsonSchemaDocument>>,
    pub error_schema_uri: Field<String>,
    pub success_schema: Field<Box<models::JsonSchemaDocument>>,
    pub success_schema_flattened: Field<Box<models::FlattenedJsonSchemaDocument>>,
    pub success_schema_uri: Field<String>,
}

#[model]
pub struct Category {
    pub name: Field<String>,
}

#[model]
pub struct CategoryEntityListing {
    pub entities: Field<Vec<models::Category>>,
    pub page_count: Field<i64>,
    pub page_number: Field<i64>,
    pub page_size: Field<i64>,
    pub total: Field<i64>,
}

#[model]
pub struct DraftValidationResult {
    pub errors: Field<Vec<models::ErrorBody>>,
    pub valid: Field<bool>,
}

#[model]
pub struct FlattenedJsonSchemaDocument {
    pub array_properties: Field<Vec<String>>,
    pub schema: Field<Box<models::JsonSchemaDocument>>,
}

#[model]
pub struct Function {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(read_only)]
    pub name: Field<String>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    #[field(required)]
    pub description: Field<String>,
    #[field(required)]
    pub handler: Field<String>,
    #[field(required)]
    pub runtime: Field<String>,
    #[field(minimum = 1, maximum = 15)]
    pub timeout_seconds: Field<i64>,
    #[field(read_only)]
    pub zip_id: Field<String>,
}

#[model]
pub struct FunctionConfig {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(read_only)]
    pub function: Field<Box<models::Function>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(read_only)]
    pub upload_exception_history: Field<Vec<models::FunctionZipConfig>>,
    #[field(read_only)]
    pub zip: Field<Box<models::FunctionZipConfig>>,
}

#[model]
pub struct FunctionRuntime {
    #[field(read_only)]
    pub name: Field<String>,
    #[field(read_only, format = "date")]
    pub date_end_of_life: Field<String>,
    #[field(read_only)]
    pub description: Field<String>,
    #[field(read_only)]
    pub status: Field<Open<enums::FunctionRuntimeStatus>>,
}

#[model]
pub struct FunctionUploadRequest {
    #[field(required, pattern = "^[a-zA-Z0-9\\.\\+\\-_\\(\\)\\s]+$")]
    pub file_name: Field<String>,
    #[field(minimum = 1, maximum = 604800)]
    pub signed_url_timeout_seconds: Field<i64>,
}

#[model]
pub struct FunctionUploadResponse {
    #[field(read_only)]
    pub headers: Field<Map<String>>,
    pub signed_url_timeout_seconds: Field<i64>,
    #[field(read_only)]
    pub url: Field<String>,
}

#[model]
pub struct FunctionZipConfig {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(read_only)]
    pub name: Field<String>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    #[field(read_only)]
    pub error_message: Field<String>,
    #[field(read_only)]
    pub request_id: Field<String>,
    #[field(read_only)]
    pub status: Field<Open<enums::FunctionZipConfigStatus>>,
}

#[model]
pub struct PostActionInput {
    #[field(required)]
    pub name: Field<String>,
    #[field(required)]
    pub category: Field<String>,
    #[field(required)]
    pub config: Field<Box<models::ActionConfig>>,
    #[field(required)]
    pub contract: Field<Box<models::ActionContractInput>>,
    #[field(required)]
    pub integration_id: Field<String>,
    pub secure: Field<bool>,
}

#[model]
pub struct PostInputContract {
    #[field(required)]
    pub input_schema: Field<Box<models::JsonSchemaDocument>>,
}

#[model]
pub struct PostOutputContract {
    #[field(required)]
    pub success_schema: Field<Box<models::JsonSchemaDocument>>,
}

#[model]
pub struct PublishDraftInput {
    #[field(required)]
    pub version: Field<i64>,
}

#[model]
pub struct RequestConfig {
    pub headers: Field<Map<String>>,
    pub request_template: Field<String>,
    pub request_template_uri: Field<String>,
    pub request_type: Field<String>,
    pub request_url_template: Field<String>,
}

#[model]
pub struct ResponseConfig {
    pub success_template: Field<String>,
    pub success_template_uri: Field<String>,
    pub translation_map: Field<Map<String>>,
    pub translation_map_defaults: Field<Map<String>>,
}

#[model]
pub struct TestExecutionOperationResult {
    pub name: Field<String>,
    pub error: Field<Box<models::ErrorBody>>,
    pub result: Field<Json>,
    pub step: Field<i64>,
    pub success: Field<bool>,
}

#[model]
pub struct TestExecutionResult {
    pub error: Field<Box<models::ErrorBody>>,
    pub final_result: Field<Json>,
    pub operations: Field<Vec<models::TestExecutionOperationResult>>,
    pub success: Field<bool>,
}

#[model]
pub struct TrustedCertificateInfo {
    pub description: Field<String>,
    pub serial_number: Field<String>,
    pub signature: Field<String>,
}

#[model]
pub struct TrustedCertificates {
    pub entities: Field<Vec<models::TrustedCertificateInfo>>,
    pub total: Field<i64>,
}

#[model]
pub struct UpdateActionInput {
    pub name: Field<String>,
    pub category: Field<String>,
    pub config: Field<Box<models::ActionConfig>>,
    #[field(required)]
    pub version: Field<i64>,
}

#[model]
pub struct UpdateDraftInput {
    pub name: Field<String>,
    pub category: Field<String>,
    pub config: Field<Box<models::ActionConfig>>,
    pub contract: Field<Box<models::ActionContractInput>>,
    pub secure: Field<bool>,
    #[field(required)]
    pub version: Field<i64>,
}
