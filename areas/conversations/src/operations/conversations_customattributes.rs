// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List conversation custom attribute schemas.
#[operation(
    method = GET,
    path = "/api/v2/conversations/customattributes/schemas",
    output = models::ConversationDataSchemaListing,
    areas = ["conversations"],
    scopes = ["conversations", "conversations:readonly"],
    any_permission = ["conversation:customAttributes:schemaView"]
)]
#[derive(Clone)]
pub struct GetConversationsCustomattributesSchemas {}

/// Create a conversation custom attribute schema.
#[operation(
    method = POST,
    path = "/api/v2/conversations/customattributes/schemas",
    output = models::ConversationDataSchema,
    areas = ["conversations"],
    scopes = ["conversations"],
    any_permission = ["conversation:customAttributes:schemaAdd"]
)]
#[derive(Clone)]
pub struct PostConversationsCustomattributesSchemas {
    #[body]
    pub body: Payload<models::ConversationJsonSchemaRequest>,
}

/// List conversation custom attribute schema core types.
#[operation(
    method = GET,
    path = "/api/v2/conversations/customattributes/schemas/coretypes",
    output = models::CoretypeListing,
    areas = ["conversations"],
    scopes = ["conversations", "conversations:readonly"],
    any_permission = ["conversation:customAttributes:schemaView"]
)]
#[derive(Clone)]
pub struct GetConversationsCustomattributesSchemasCoretypes {}

/// Get a conversation custom attribute schema core type.
#[operation(
    method = GET,
    path = "/api/v2/conversations/customattributes/schemas/coretypes/{coreTypeName}",
    output = models::Coretype,
    areas = ["conversations"],
    scopes = ["conversations", "conversations:readonly"],
    any_permission = ["conversation:customAttributes:schemaView"]
)]
#[derive(Clone)]
pub struct GetConversationsCustomattributesSchemasCoretype {
    #[path]
    pub core_type_name: String,
}

/// Get conversation custom attribute schema limits.
#[operation(
    method = GET,
    path = "/api/v2/conversations/customattributes/schemas/limits",
    output = models::SchemaQuantityLimits,
    areas = ["conversations"],
    scopes = ["conversations", "conversations:readonly"],
    any_permission = ["conversation:customAttributes:schemaView"]
)]
#[derive(Clone)]
pub struct GetConversationsCustomattributesSchemasLimits {}

/// Get a conversation custom attribute schema.
#[operation(
    method = GET,
    path = "/api/v2/conversations/customattributes/schemas/{schemaId}",
    output = models::ConversationDataSchema,
    areas = ["conversations"],
    scopes = ["conversations", "conversations:readonly"],
    any_permission = ["conversation:customAttributes:schemaView"]
)]
#[derive(Clone)]
pub struct GetConversationsCustomattributesSchema {
    #[path]
    pub schema_id: String,
}

/// Replace a conversation custom attribute schema.
#[operation(
    method = PUT,
    path = "/api/v2/conversations/customattributes/schemas/{schemaId}",
    output = models::ConversationDataSchema,
    areas = ["conversations"],
    scopes = ["conversations"],
    any_permission = ["conversation:customAttributes:schemaEdit"]
)]
#[derive(Clone)]
pub struct PutConversationsCustomattributesSchema {
    #[path]
    pub schema_id: String,
    #[body]
    pub body: Payload<models::ConversationSchemaUpdateRequest>,
}

/// List a conversation custom attribute schema's versions.
#[operation(
    method = GET,
    path = "/api/v2/conversations/customattributes/schemas/{schemaId}/versions",
    output = models::ConversationDataSchemaListing,
    areas = ["conversations"],
    scopes = ["conversations", "conversations:readonly"],
    any_permission = ["conversation:customAttributes:schemaView"]
)]
#[derive(Clone)]
pub struct GetConversationsCustomattributesSchemaVersions {
    #[path]
    pub schema_id: String,
}

/// Get a conversation custom attribute schema's version.
#[operation(
    method = GET,
    path = "/api/v2/conversations/customattributes/schemas/{schemaId}/versions/{versionId}",
    output = models::ConversationDataSchema,
    areas = ["conversations"],
    scopes = ["conversations", "conversations:readonly"],
    any_permission = ["conversation:customAttributes:schemaView"]
)]
#[derive(Clone)]
pub struct GetConversationsCustomattributesSchemaVersion {
    #[path]
    pub schema_id: String,
    #[path]
    pub version_id: String,
}

/// Search conversation custom attributes.
#[operation(
    method = POST,
    path = "/api/v2/conversations/customattributes/search",
    output = models::JsonSearchResponse,
    areas = ["conversations", "search"],
    effect = read,
    resend_safe = true,
    scopes = ["conversations", "conversations:readonly"],
    any_permission = ["conversation:customAttributes:view"],
    paging(
        items = "results",
        page_count = "pageCount",
        param = "body.pageNumber",
        size = "body.pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct PostConversationsCustomattributesSearch {
    #[body]
    pub body: Payload<models::ConversationCustomAttributesSearchRequest>,
}

/// Get a conversation's custom attributes.
#[operation(
    method = GET,
    path = "/api/v2/conversations/{conversationId}/customattributes",
    output = models::CustomAttributesListing,
    areas = ["conversations"],
    scopes = ["conversations", "conversations:readonly"],
    any_permission = ["conversation:customAttributes:view"]
)]
#[derive(Clone)]
pub struct GetConversationCustomattributes {
    #[path]
    pub conversation_id: String,
}

/// Update a conversation's custom attributes.
#[operation(
    method = PATCH,
    path = "/api/v2/conversations/{conversationId}/customattributes",
    status = 204,
    areas = ["conversations"],
    scopes = ["conversations"],
    any_permission = ["conversation:customAttributes:edit"]
)]
#[derive(Clone)]
pub struct PatchConversationCustomattributes {
    #[path]
    pub conversation_id: String,
    #[body]
    pub body: Option<Payload<models::CustomAttributesPatchRequest>>,
}

/// Replace a conversation's custom attributes.
#[operation(
    method = PUT,
    path = "/api/v2/conversations/{conversationId}/customattributes",
    output = models::CustomAttributesIdResponse,
    areas = ["conversations"],
    scopes = ["conversations"],
    any_permission = ["conversation:customAttributes:edit"]
)]
#[derive(Clone)]
pub struct PutConversationCustomattributes {
    #[path]
    pub conversation_id: String,
    #[body]
    pub body: Option<Payload<models::CustomAttributesUpdateRequest>>,
}

/// Update a conversation's custom attributes in bulk.
#[operation(
    method = PATCH,
    path = "/api/v2/conversations/{conversationId}/customattributes/bulk",
    output = models::CustomAttributesBulkUpdateResponseMap,
    areas = ["conversations"],
    scopes = ["conversations"],
    any_permission = ["conversation:customAttributes:edit"]
)]
#[derive(Clone)]
pub struct PatchConversationCustomattributesBulk {
    #[path]
    pub conversation_id: String,
    #[body]
    pub body: Option<Payload<Vec<models::CustomAttributesPatchRequest>>>,
}

/// Replace a conversation's custom attributes in bulk.
#[operation(
    method = PUT,
    path = "/api/v2/conversations/{conversationId}/customattributes/bulk",
    output = models::CustomAttributesBulkUpdateResponseMap,
    areas = ["conversations"],
    scopes = ["conversations"],
    any_permission = ["conversation:customAttributes:edit"]
)]
#[derive(Clone)]
pub struct PutConversationCustomattributesBulk {
    #[path]
    pub conversation_id: String,
    #[body]
    pub body: Option<Payload<Vec<models::CustomAttributesUpdateRequest>>>,
}

/// Delete a conversation's custom attribute.
#[operation(
    method = DELETE,
    path = "/api/v2/conversations/{conversationId}/customattributes/{attributesId}",
    status = 204,
    areas = ["conversations"],
    scopes = ["conversations"],
    any_permission = ["conversation:customAttributes:delete"]
)]
#[derive(Clone)]
pub struct DeleteConversationCustomattribute {
    #[path]
    pub conversation_id: String,
    #[path]
    pub attributes_id: String,
}

/// Get a conversation's custom attribute.
#[operation(
    method = GET,
    path = "/api/v2/conversations/{conversationId}/customattributes/{attributesId}",
    output = models::CustomAttributes,
    areas = ["conversations"],
    scopes = ["conversations", "conversations:readonly"],
    any_permission = ["conversation:customAttributes:view"]
)]
#[derive(Clone)]
pub struct GetConversationCustomattribute {
    #[path]
    pub conversation_id: String,
    #[path]
    pub attributes_id: String,
}
