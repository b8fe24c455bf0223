// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Json, Map, Payload, operation};

use crate::models;

/// List integration actions.
#[operation(
    method = GET,
    path = "/api/v2/integrations/actions",
    output = models::ActionEntityListing,
    areas = ["integrations"],
    scopes = ["integrations", "integrations:readonly"],
    any_permission = ["integrations:action:view", "bridge:actions:view"],
    paging(
        item = models::Action,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetIntegrationsActions {
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query]
    pub next_page: Option<String>,
    #[query]
    pub previous_page: Option<String>,
    #[query]
    pub sort_by: Option<String>,
    #[query(default = "asc", values = ["ASC", "DESC"])]
    pub sort_order: Option<String>,
    #[query]
    pub category: Option<String>,
    #[query]
    pub name: Option<String>,
    #[query]
    pub ids: Option<String>,
    #[query(values = ["true", "false"])]
    pub secure: Option<String>,
    #[query(default = "false", values = ["true", "false"])]
    pub include_auth_actions: Option<String>,
    #[query(default = false)]
    pub include_config: Option<bool>,
}

/// Create an integration action.
#[operation(
    method = POST,
    path = "/api/v2/integrations/actions",
    output = models::Action,
    areas = ["integrations"],
    scopes = ["integrations"],
    any_permission = ["integrations:action:add"]
)]
#[derive(Clone)]
pub struct PostIntegrationsActions {
    #[body]
    pub body: Payload<models::PostActionInput>,
}

/// List integration action categories.
#[operation(
    method = GET,
    path = "/api/v2/integrations/actions/categories",
    output = models::CategoryEntityListing,
    areas = ["integrations"],
    scopes = ["integrations", "integrations:readonly"],
    any_permission = ["integrations:action:view", "bridge:actions:view"],
    paging(
        item = models::Category,
        items = "entities",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetIntegrationsActionsCategories {
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query]
    pub next_page: Option<String>,
    #[query]
    pub previous_page: Option<String>,
    #[query]
    pub sort_by: Option<String>,
    #[query(default = "asc", values = ["ASC", "DESC"])]
    pub sort_order: Option<String>,
    #[query(values = ["true", "false"])]
    pub secure: Option<String>,
}

/// List integration action certificates.
#[operation(
    method = GET,
    path = "/api/v2/integrations/actions/certificates",
    output = models::ActionCertificateListing,
    areas = ["integrations"],
    scopes = ["integrations", "integrations:readonly"],
    any_permission = ["integrations:actionCertificate:view"]
)]
#[derive(Clone)]
pub struct GetIntegrationsActionsCertificates {
    #[query(values = ["Current", "Upcoming"])]
    pub status: Option<String>,
    #[query(values = ["Client"])]
    pub r#type: Option<String>,
}

/// List integration action certificate trust store.
#[operation(
    method = GET,
    path = "/api/v2/integrations/actions/certificates/truststore",
    output = models::TrustedCertificates,
    areas = ["integrations"],
    scopes = ["integrations", "integrations:readonly"],
    any_permission = ["integrations:actionCertificate:view"]
)]
#[derive(Clone)]
pub struct GetIntegrationsActionsCertificatesTruststore {}

/// List integration action drafts.
#[operation(
    method = GET,
    path = "/api/v2/integrations/actions/drafts",
    output = models::ActionEntityListing,
    areas = ["integrations"],
    scopes = ["integrations", "integrations:readonly"],
    any_permission = ["integrations:action:view", "bridge:actions:view"],
    paging(
        item = models::Action,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetIntegrationsActionsDrafts {
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query]
    pub next_page: Option<String>,
    #[query]
    pub previous_page: Option<String>,
    #[query]
    pub sort_by: Option<String>,
    #[query(default = "asc", values = ["ASC", "DESC"])]
    pub sort_order: Option<String>,
    #[query]
    pub category: Option<String>,
    #[query]
    pub name: Option<String>,
    #[query]
    pub ids: Option<String>,
    #[query(values = ["true", "false"])]
    pub secure: Option<String>,
    #[query(default = "false", values = ["true", "false"])]
    pub include_auth_actions: Option<String>,
    #[query(default = false)]
    pub include_config: Option<bool>,
}

/// Create an integration action draft.
#[operation(
    method = POST,
    path = "/api/v2/integrations/actions/drafts",
    output = models::Action,
    areas = ["integrations"],
    scopes = ["integrations"],
    any_permission = ["integrations:action:add"]
)]
#[derive(Clone)]
pub struct PostIntegrationsActionsDrafts {
    #[body]
    pub body: Payload<models::PostActionInput>,
}

/// List integration action function runtimes.
#[operation(
    method = GET,
    path = "/api/v2/integrations/actions/functions/runtimes",
    output = Vec<models::FunctionRuntime>,
    areas = ["integrations"],
    scopes = ["integrations", "integrations:readonly"],
    any_permission = ["integrations:actionFunction:view"]
)]
#[derive(Clone)]
pub struct GetIntegrationsActionsFunctionsRuntimes {}

/// Delete an integration action.
#[operation(
    method = DELETE,
    path = "/api/v2/integrations/actions/{actionId}",
    status = 204,
    areas = ["integrations"],
    scopes = ["integrations"],
    any_permission = ["integrations:action:delete"]
)]
#[derive(Clone)]
pub struct DeleteIntegrationsAction {
    #[path]
    pub action_id: String,
}

/// Get an integration action.
#[operation(
    method = GET,
    path = "/api/v2/integrations/actions/{actionId}",
    output = models::Action,
    areas = ["integrations"],
    scopes = ["integrations", "integrations:readonly"],
    any_permission = ["integrations:action:view", "bridge:actions:view"]
)]
#[derive(Clone)]
pub struct GetIntegrationsAction {
    #[path]
    pub action_id: String,
    #[query(values = ["contract"])]
    pub expand: Option<String>,
    #[query(default = false)]
    pub flatten: Option<bool>,
    #[query(default = false)]
    pub include_config: Option<bool>,
}

/// Update an integration action.
#[operation(
    method = PATCH,
    path = "/api/v2/integrations/actions/{actionId}",
    output = models::Action,
    areas = ["integrations"],
    scopes = ["integrations"],
    any_permission = ["integrations:action:edit"]
)]
#[derive(Clone)]
pub struct PatchIntegrationsAction {
    #[path]
    pub action_id: String,
    #[body]
    pub body: Payload<models::UpdateActionInput>,
}

/// Delete an integration action's draft.
#[operation(
    method = DELETE,
    path = "/api/v2/integrations/actions/{actionId}/draft",
    status = 204,
    areas = ["integrations"],
    scopes = ["integrations"],
    any_permission = ["integrations:action:delete"]
)]
#[derive(Clone)]
pub struct DeleteIntegrationsActionDraft {
    #[path]
    pub action_id: String,
}

/// Get an integration action's draft.
#[operation(
    method = GET,
    path = "/api/v2/integrations/actions/{actionId}/draft",
    output = models::Action,
    areas = ["integrations"],
    scopes = ["integrations", "integrations:readonly"],
    any_permission = ["integrations:action:view", "bridge:actions:view"]
)]
#[derive(Clone)]
pub struct GetIntegrationsActionDraft {
    #[path]
    pub action_id: String,
    #[query(values = ["contract"])]
    pub expand: Option<String>,
    #[query(default = false)]
    pub flatten: Option<bool>,
    #[query(default = false)]
    pub include_config: Option<bool>,
}

/// Update an integration action's draft.
#[operation(
    method = PATCH,
    path = "/api/v2/integrations/actions/{actionId}/draft",
    output = models::Action,
    areas = ["integrations"],
    scopes = ["integrations"],
    any_permission = ["integrations:action:edit"]
)]
#[derive(Clone)]
pub struct PatchIntegrationsActionDraft {
    #[path]
    pub action_id: String,
    #[body]
    pub body: Payload<models::UpdateDraftInput>,
}

/// Submit an integration action's draft.
#[operation(
    method = POST,
    path = "/api/v2/integrations/actions/{actionId}/draft",
    output = models::Action,
    areas = ["integrations"],
    scopes = ["integrations"],
    any_permission = ["integrations:action:edit"]
)]
#[derive(Clone)]
pub struct PostIntegrationsActionDraft {
    #[path]
    pub action_id: String,
}

/// Get an integration action's draft function.
#[operation(
    method = GET,
    path = "/api/v2/integrations/actions/{actionId}/draft/function",
    output = models::FunctionConfig,
    areas = ["integrations"],
    scopes = ["integrations", "integrations:readonly"],
    any_permission = ["integrations:actionFunction:view"]
)]
#[derive(Clone)]
pub struct GetIntegrationsActionDraftFunction {
    #[path]
    pub action_id: String,
}

/// Replace an integration action's draft function.
#[operation(
    method = PUT,
    path = "/api/v2/integrations/actions/{actionId}/draft/function",
    output = models::FunctionConfig,
    areas = ["integrations"],
    scopes = ["integrations"],
    any_permission = ["integrations:actionFunction:edit"]
)]
#[derive(Clone)]
pub struct PutIntegrationsActionDraftFunction {
    #[path]
    pub action_id: String,
    #[body]
    pub body: Payload<models::Function>,
}

/// Submit an integration action's draft function upload.
#[operation(
    method = POST,
    path = "/api/v2/integrations/actions/{actionId}/draft/function/upload",
    output = models::FunctionUploadResponse,
    areas = ["integrations", "uploads"],
    scopes = ["upload"],
    any_permission = ["integrations:actionFunction:edit"],
    upload(headers = "headers", url = "url")
)]
#[derive(Clone)]
pub struct PostIntegrationsActionDraftFunctionUpload {
    #[path]
    pub action_id: String,
    #[body]
    pub body: Payload<models::FunctionUploadRequest>,
}

/// Publish an integration action's draft.
#[operation(
    method = POST,
    path = "/api/v2/integrations/actions/{actionId}/draft/publish",
    output = models::Action,
    areas = ["integrations"],
    scopes = ["integrations"],
    any_permission = ["integrations:action:edit"]
)]
#[derive(Clone)]
pub struct PostIntegrationsActionDraftPublish {
    #[path]
    pub action_id: String,
    #[body]
    pub body: Payload<models::PublishDraftInput>,
}

/// Get an integration action's draft schema.
#[operation(
    method = GET,
    path = "/api/v2/integrations/actions/{actionId}/draft/schemas/{fileName}",
    output = models::JsonSchemaDocument,
    areas = ["integrations"],
    scopes = ["integrations", "integrations:readonly"],
    any_permission = ["integrations:action:view", "bridge:actions:view"]
)]
#[derive(Clone)]
pub struct GetIntegrationsActionDraftSchema {
    #[path]
    pub action_id: String,
    #[path]
    pub file_name: String,
    #[query(default = false)]
    pub flatten: Option<bool>,
}

/// Get an integration action's draft template.
#[operation(
    method = GET,
    path = "/api/v2/integrations/actions/{actionId}/draft/templates/{fileName}",
    output = String,
    areas = ["integrations"],
    produces = ["text/plain"],
    scopes = ["integrations", "integrations:readonly"],
    any_permission = ["integrations:action:view", "bridge:actions:view"]
)]
#[derive(Clone)]
pub struct GetIntegrationsActionDraftTemplate {
    #[path]
    pub action_id: String,
    #[path]
    pub file_name: String,
}

/// Test an integration action's draft.
#[operation(
    method = POST,
    path = "/api/v2/integrations/actions/{actionId}/draft/test",
    output = models::TestExecutionResult,
    areas = ["integrations"],
    scopes = ["integrations"],
    any_permission = ["integrations:action:execute"]
)]
#[derive(Clone)]
pub struct PostIntegrationsActionDraftTest {
    #[path]
    pub action_id: String,
    #[body]
    pub body: Payload<Map<Json>>,
    #[query(default = false)]
    pub flatten: Option<bool>,
}

/// Get an integration action's draft validation.
#[operation(
    method = GET,
    path = "/api/v2/integrations/actions/{actionId}/draft/validation",
    output = models::DraftValidationResult,
    areas = ["integrations"],
    scopes = ["integrations", "integrations:readonly"],
    any_permission = ["integrations:action:edit"]
)]
#[derive(Clone)]
pub struct GetIntegrationsActionDraftValidation {
    #[path]
    pub action_id: String,
}

/// Execute an integration action.
#[operation(
    method = POST,
    path = "/api/v2/integrations/actions/{actionId}/execute",
    output = Json,
    areas = ["integrations"],
    scopes = ["integrations"],
    any_permission = ["integrations:action:execute", "bridge:actions:execute"]
)]
#[derive(Clone)]
pub struct PostIntegrationsActionExecute {
    #[path]
    pub action_id: String,
    #[body]
    pub body: Payload<Map<Json>>,
    #[query(default = false)]
    pub flatten: Option<bool>,
}

/// Get an integration action's function.
#[operation(
    method = GET,
    path = "/api/v2/integrations/actions/{actionId}/function",
    output = models::FunctionConfig,
    areas = ["integrations"],
    scopes = ["integrations", "integrations:readonly"],
    any_permission = ["integrations:actionFunction:view"]
)]
#[derive(Clone)]
pub struct GetIntegrationsActionFunction {
    #[path]
    pub action_id: String,
}

/// Get an integration action's schema.
#[operation(
    method = GET,
    path = "/api/v2/integrations/actions/{actionId}/schemas/{fileName}",
    output = models::JsonSchemaDocument,
    areas = ["integrations"],
    scopes = ["integrations", "integrations:readonly"],
    any_permission = ["integrations:action:view", "bridge:actions:view"]
)]
#[derive(Clone)]
pub struct GetIntegrationsActionSchema {
    #[path]
    pub action_id: String,
    #[path]
    pub file_name: String,
    #[query(default = false)]
    pub flatten: Option<bool>,
}

/// Get an integration action's template.
#[operation(
    method = GET,
    path = "/api/v2/integrations/actions/{actionId}/templates/{fileName}",
    output = String,
    areas = ["integrations"],
    produces = ["text/plain"],
    scopes = ["integrations", "integrations:readonly"],
    any_permission = ["integrations:action:view", "bridge:actions:view"]
)]
#[derive(Clone)]
pub struct GetIntegrationsActionTemplate {
    #[path]
    pub action_id: String,
    #[path]
    pub file_name: String,
}

/// Test an integration action.
#[operation(
    method = POST,
    path = "/api/v2/integrations/actions/{actionId}/test",
    output = models::TestExecutionResult,
    areas = ["integrations"],
    scopes = ["integrations"],
    any_permission = ["integrations:action:execute", "bridge:actions:execute"]
)]
#[derive(Clone)]
pub struct PostIntegrationsActionTest {
    #[path]
    pub action_id: String,
    #[body]
    pub body: Payload<Map<Json>>,
    #[query(default = false)]
    pub flatten: Option<bool>,
}
