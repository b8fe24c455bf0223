// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Decimal, Field, Json, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct Manager {
    #[field(name = "$ref", read_only, format = "uri")]
    pub r#ref: Field<String>,
    pub value: Field<String>,
}

#[model]
pub struct ScimConfigResourceType {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(read_only)]
    pub name: Field<String>,
    #[field(read_only)]
    pub description: Field<String>,
    #[field(read_only)]
    pub endpoint: Field<String>,
    #[field(read_only)]
    pub meta: Field<Box<models::ScimMetadata>>,
    #[field(read_only)]
    pub schema: Field<String>,
    #[field(read_only)]
    pub schema_extensions: Field<Vec<models::ScimConfigResourceTypeSchemaExtension>>,
    #[field(read_only)]
    pub schemas: Field<Vec<String>>,
}

#[model]
pub struct ScimConfigResourceTypeSchemaExtension {
    #[field(read_only)]
    pub required: Field<bool>,
    #[field(read_only)]
    pub schema: Field<String>,
}

#[model]
pub struct ScimConfigResourceTypesListResponse {
    #[field(name = "Resources", read_only)]
    pub resources: Field<Vec<models::ScimConfigResourceType>>,
    #[field(read_only)]
    pub items_per_page: Field<i64>,
    pub schemas: Field<Vec<String>>,
    #[field(read_only)]
    pub start_index: Field<i64>,
    #[field(read_only)]
    pub total_results: Field<i64>,
}

#[model]
pub struct ScimEmail {
    pub primary: Field<bool>,
    pub r#type: Field<Open<enums::ScimEmailType>>,
    pub value: Field<String>,
}

#[model]
pub struct ScimGenesysUserExternalId {
    #[field(required)]
    pub authority: Field<String>,
    #[field(required)]
    pub value: Field<String>,
}

#[model]
pub struct ScimGroupListResponse {
    #[field(name = "Resources", read_only)]
    pub resources: Field<Vec<models::ScimV2Group>>,
    #[field(read_only)]
    pub items_per_page: Field<i64>,
    pub schemas: Field<Vec<String>>,
    #[field(read_only)]
    pub start_index: Field<i64>,
    #[field(read_only)]
    pub total_results: Field<i64>,
}

#[model]
pub struct ScimMetadata {
    #[field(read_only)]
    pub last_modified: Field<Timestamp>,
    #[field(read_only, format = "uri")]
    pub location: Field<String>,
    #[field(read_only)]
    pub resource_type: Field<Open<enums::ScimMetadataResourceType>>,
    #[field(read_only)]
    pub version: Field<String>,
}

#[model]
pub struct ScimPhoneNumber {
    pub primary: Field<bool>,
    pub r#type: Field<Open<enums::ScimPhoneNumberType>>,
    pub value: Field<String>,
}

#[model]
pub struct ScimServiceProviderConfig {
    #[field(read_only)]
    pub authentication_schemes: Field<Vec<models::ScimServiceProviderConfigAuthenticationScheme>>,
    #[field(read_only)]
    pub bulk: Field<Box<models::ScimServiceProviderConfigBulkFeature>>,
    #[field(read_only)]
    pub change_password: Field<Box<models::ScimServiceProviderConfigSimpleFeature>>,
    #[field(read_only, format = "uri")]
    pub documentation_uri: Field<String>,
    #[field(read_only)]
    pub etag: Field<Box<models::ScimServiceProviderConfigSimpleFeature>>,
    #[field(read_only)]
    pub filter: Field<Box<models::ScimServiceProviderConfigFilterFeature>>,
    #[field(read_only)]
    pub meta: Field<Box<models::ScimMetadata>>,
    #[field(read_only)]
    pub patch: Field<Box<models::ScimServiceProviderConfigSimpleFeature>>,
    #[field(read_only)]
    pub schemas: Field<Vec<String>>,
    #[field(read_only)]
    pub sort: Field<Box<models::ScimServiceProviderConfigSimpleFeature>>,
}

#[model]
pub struct ScimServiceProviderConfigAuthenticationScheme {
    #[field(required, read_only)]
    pub name: Field<String>,
    #[field(required, read_only)]
    pub description: Field<String>,
    #[field(read_only, format = "uri")]
    pub documentation_uri: Field<String>,
    #[field(read_only)]
    pub primary: Field<bool>,
    #[field(read_only, format = "uri")]
    pub spec_uri: Field<String>,
    #[field(required, read_only)]
    pub r#type: Field<Open<enums::ScimServiceProviderConfigAuthenticationSchemeType>>,
}

#[model]
pub struct ScimServiceProviderConfigBulkFeature {
    #[field(read_only)]
    pub max_operations: Field<i64>,
    #[field(read_only)]
    pub max_payload_size: Field<i64>,
    #[field(read_only)]
    pub supported: Field<bool>,
}

#[model]
pub struct ScimServiceProviderConfigFilterFeature {
    #[field(read_only)]
    pub max_results: Field<i64>,
    #[field(read_only)]
    pub supported: Field<bool>,
}

#[model]
pub struct ScimServiceProviderConfigSimpleFeature {
    #[field(read_only)]
    pub supported: Field<bool>,
}

#[model]
pub struct ScimUserExtensions {
    pub external_ids: Field<Vec<models::ScimGenesysUserExternalId>>,
    pub routing_languages: Field<Vec<models::ScimUserRoutingLanguage>>,
    pub routing_skills: Field<Vec<models::ScimUserRoutingSkill>>,
}

#[model]
pub struct ScimUserListResponse {
    #[field(name = "Resources", read_only)]
    pub resources: Field<Vec<models::ScimV2User>>,
    #[field(read_only)]
    pub items_per_page: Field<i64>,
    pub schemas: Field<Vec<String>>,
    #[field(read_only)]
    pub start_index: Field<i64>,
    #[field(read_only)]
    pub total_results: Field<i64>,
}

#[model]
pub struct ScimUserRole {
    pub value: Field<String>,
}

#[model]
pub struct ScimUserRoutingLanguage {
    #[field(required)]
    pub name: Field<String>,
    pub proficiency: Field<Decimal>,
}

#[model]
pub struct ScimUserRoutingSkill {
    #[field(required)]
    pub name: Field<String>,
    pub proficiency: Field<Decimal>,
}

#[model]
pub struct ScimV2CreateUser {
    pub active: Field<bool>,
    #[field(required)]
    pub display_name: Field<String>,
    pub emails: Field<Vec<models::ScimEmail>>,
    pub external_id: Field<String>,
    #[field(read_only)]
    pub groups: Field<Vec<models::ScimV2GroupReference>>,
    pub password: Field<String>,
    pub phone_numbers: Field<Vec<models::ScimPhoneNumber>>,
    pub roles: Field<Vec<models::ScimUserRole>>,
    #[field(read_only)]
    pub schemas: Field<Vec<String>>,
    pub title: Field<String>,
    #[field(name = "urn:ietf:params:scim:schemas:extension:enterprise:2.0:User")]
    pub urn_ietf_params_scim_schemas_extension_enterprise_2_0_user: Field<Box<models::ScimV2EnterpriseUser>>,
    #[field(name = "urn:ietf:params:scim:schemas:extension:genesys:purecloud:2.0:User")]
    pub urn_ietf_params_scim_schemas_extension_genesys_purecloud_2_0_user: Field<Box<models::ScimUserExtensions>>,
    #[field(required)]
    pub user_name: Field<String>,
}

#[model]
pub struct ScimV2EnterpriseUser {
    pub date_hire: Field<String>,
    pub department: Field<String>,
    pub division: Field<String>,
    pub employee_number: Field<String>,
    pub manager: Field<Box<models::Manager>>,
}

#[model]
pub struct ScimV2Group {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required, read_only)]
    pub display_name: Field<String>,
    pub external_id: Field<String>,
    pub members: Field<Vec<models::ScimV2MemberReference>>,
    #[field(read_only)]
    pub meta: Field<Box<models::ScimMetadata>>,
    #[field(read_only)]
    pub schemas: Field<Vec<String>>,
}

#[model]
pub struct ScimV2GroupReference {
    #[field(name = "$ref", read_only, format = "uri")]
    pub r#ref: Field<String>,
    #[field(read_only)]
    pub r#type: Field<Open<enums::ScimV2GroupReferenceType>>,
    pub value: Field<String>,
}

#[model]
pub struct ScimV2MemberReference {
    #[field(name = "$ref", read_only, format = "uri")]
    pub r#ref: Field<String>,
    #[field(read_only)]
    pub r#type: Field<Open<enums::ScimV2MemberReferenceType>>,
    pub value: Field<String>,
}

#[model]
pub struct ScimV2PatchOperation {
    #[field(required)]
    pub op: Field<Open<enums::ScimV2PatchOperationOp>>,
    pub path: Field<String>,
    pub value: Field<Json>,
}

#[model]
pub struct ScimV2PatchRequest {
    #[field(name = "Operations")]
    pub operations: Field<Vec<models::ScimV2PatchOperation>>,
    #[field(required)]
    pub schemas: Field<Vec<String>>,
}

#[model]
pub struct ScimV2SchemaAttribute {
    #[field(read_only)]
    pub name: Field<String>,
    #[field(read_only)]
    pub canonical_values: Field<Vec<String>>,
    #[field(read_only)]
    pub case_exact: Field<bool>,
    #[field(read_only)]
    pub description: Field<String>,
    #[field(read_only)]
    pub multi_valued: Field<bool>,
    #[field(read_only)]
    pub mutability: Field<Open<enums::ScimV2SchemaAttributeMutability>>,
    #[field(read_only)]
    pub reference_types: Field<Vec<Open<enums::ScimV2SchemaAttributeReferenceTypes>>>,
    #[field(read_only)]
    pub required: Field<bool>,
    #[field(read_only)]
    pub returned: Field<Open<enums::ScimV2SchemaAttributeReturned>>,
    #[field(read_only)]
    pub sub_attributes: Field<Vec<models::ScimV2SchemaAttribute>>,
    #[field(read_only)]
    pub r#type: Field<Open<enums::ScimV2SchemaAttributeType>>,
    #[field(read_only)]
    pub uniqueness: Field<Open<enums::ScimV2SchemaAttributeUniqueness>>,
}

#[model]
pub struct ScimV2SchemaDefinition {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(read_only)]
    pub name: Field<String>,
    #[field(read_only)]
    pub attributes: Field<Vec<models::ScimV2SchemaAttribute>>,
    #[field(read_only)]
    pub description: Field<String>,
    #[field(read_only)]
    pub meta: Field<Box<models::ScimMetadata>>,
}

#[model]
pub struct ScimV2SchemaListResponse {
    #[field(name = "Resources", read_only)]
    pub resources: Field<Vec<models::ScimV2SchemaDefinition>>,
    #[field(read_only)]
    pub items_per_page: Field<i64>,
    pub schemas: Field<Vec<String>>,
    #[field(read_only)]
    pub start_index: Field<i64>,
    #[field(read_only)]
    pub total_results: Field<i64>,
}

#[model]
pub struct ScimV2User {
    #[field(read_only)]
    pub id: Field<String>,
    pub active: Field<bool>,
    pub display_name: Field<String>,
    pub emails: Field<Vec<models::ScimEmail>>,
    pub external_id: Field<String>,
    #[field(read_only)]
    pub groups: Field<Vec<models::ScimV2GroupReference>>,
    #[field(read_only)]
    pub meta: Field<Box<models::ScimMetadata>>,
    pub password: Field<String>,
    pub phone_numbers: Field<Vec<models::ScimPhoneNumber>>,
    pub roles: Field<Vec<models::ScimUserRole>>,
    #[field(read_only)]
    pub schemas: Field<Vec<String>>,
    pub title: Field<String>,
    #[field(name = "urn:ietf:params:scim:schemas:extension:enterprise:2.0:User")]
    pub urn_ietf_params_scim_schemas_extension_enterprise_2_0_user: Field<Box<models::ScimV2EnterpriseUser>>,
    #[field(name = "urn:ietf:params:scim:schemas:extension:genesys:purecloud:2.0:User")]
    pub urn_ietf_params_scim_schemas_extension_genesys_purecloud_2_0_user: Field<Box<models::ScimUserExtensions>>,
    pub user_name: Field<String>,
}
