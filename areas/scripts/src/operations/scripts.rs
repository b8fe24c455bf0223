// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Json, Payload, operation};

use crate::models;

/// List scripts.
#[operation(
    method = GET,
    path = "/api/v2/scripts",
    output = models::ScriptEntityListing,
    areas = ["scripts"],
    scopes = ["scripts", "scripts:readonly"],
    any_permission = ["scripter:script:view"],
    paging(
        item = models::Script,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetScripts {
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query]
    pub expand: Option<String>,
    #[query]
    pub name: Option<String>,
    #[query]
    pub feature: Option<String>,
    #[query]
    pub flow_id: Option<String>,
    #[query(values = ["modifiedDate", "createdDate", "name"])]
    pub sort_by: Option<String>,
    #[query(values = ["ascending", "descending"])]
    pub sort_order: Option<String>,
    #[query]
    pub script_data_version: Option<String>,
    #[query]
    pub division_ids: Option<String>,
}

/// List script division views.
#[operation(
    method = GET,
    path = "/api/v2/scripts/divisionviews",
    output = models::ScriptEntityListing,
    areas = ["scripts"],
    scopes = ["scripts", "scripts:readonly"],
    any_permission = ["scripter:script:search"],
    paging(
        item = models::Script,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetScriptsDivisionviews {
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query]
    pub expand: Option<String>,
    #[query]
    pub name: Option<String>,
    #[query]
    pub feature: Option<String>,
    #[query]
    pub flow_id: Option<String>,
    #[query(values = ["modifiedDate", "createdDate", "name"])]
    pub sort_by: Option<String>,
    #[query(values = ["ascending", "descending"])]
    pub sort_order: Option<String>,
    #[query]
    pub script_data_version: Option<String>,
    #[query]
    pub division_ids: Option<String>,
}

/// List script published.
#[operation(
    method = GET,
    path = "/api/v2/scripts/published",
    output = models::ScriptEntityListing,
    areas = ["scripts"],
    scopes = ["scripts", "scripts:readonly"],
    any_permission = ["scripter:publishedScript:view"],
    paging(
        item = models::Script,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetScriptsPublished {
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query]
    pub expand: Option<String>,
    #[query]
    pub name: Option<String>,
    #[query]
    pub feature: Option<String>,
    #[query]
    pub flow_id: Option<String>,
    #[query]
    pub script_data_version: Option<String>,
    #[query]
    pub division_ids: Option<String>,
}

/// Submit script published.
#[operation(
    method = POST,
    path = "/api/v2/scripts/published",
    output = models::Script,
    areas = ["scripts"],
    scopes = ["scripts"],
    any_permission = ["scripter:publishedScript:add"]
)]
#[derive(Clone)]
pub struct PostScriptsPublished {
    #[body]
    pub body: Option<Payload<models::PublishScriptRequestData>>,
    #[query]
    pub script_data_version: Option<String>,
}

/// List script published division views.
#[operation(
    method = GET,
    path = "/api/v2/scripts/published/divisionviews",
    output = models::ScriptEntityListing,
    areas = ["scripts"],
    scopes = ["scripts", "scripts:readonly"],
    any_permission = ["scripter:publishedScript:search"],
    paging(
        item = models::Script,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetScriptsPublishedDivisionviews {
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query]
    pub expand: Option<String>,
    #[query]
    pub name: Option<String>,
    #[query]
    pub feature: Option<String>,
    #[query]
    pub flow_id: Option<String>,
    #[query]
    pub script_data_version: Option<String>,
    #[query]
    pub division_ids: Option<String>,
}

/// Get a script published division view's variables.
#[operation(
    method = GET,
    path = "/api/v2/scripts/published/divisionviews/{scriptId}/variables",
    output = Json,
    areas = ["scripts"],
    scopes = ["scripts", "scripts:readonly"],
    any_permission = ["scripter:publishedScript:search"]
)]
#[derive(Clone)]
pub struct GetScriptsPublishedDivisionviewVariables {
    #[path]
    pub script_id: String,
    #[query(values = ["true", "false"])]
    pub input: Option<String>,
    #[query(values = ["true", "false"])]
    pub output: Option<String>,
    #[query(values = ["string", "number", "boolean"])]
    pub r#type: Option<String>,
    #[query]
    pub script_data_version: Option<String>,
}

/// Get a script published.
#[operation(
    method = GET,
    path = "/api/v2/scripts/published/{scriptId}",
    output = models::Script,
    areas = ["scripts"],
    scopes = ["scripts", "scripts:readonly"],
    any_permission = ["scripter:publishedScript:view"]
)]
#[derive(Clone)]
pub struct GetScriptsPublishedScriptId {
    #[path]
    pub script_id: String,
    #[query]
    pub script_data_version: Option<String>,
}

/// List a script published's pages.
#[operation(
    method = GET,
    path = "/api/v2/scripts/published/{scriptId}/pages",
    output = Vec<models::Page>,
    areas = ["scripts"],
    scopes = ["scripts", "scripts:readonly"],
    any_permission = ["scripter:publishedScript:view"]
)]
#[derive(Clone)]
pub struct GetScriptsPublishedScriptIdPages {
    #[path]
    pub script_id: String,
    #[query]
    pub script_data_version: Option<String>,
}

/// Get a script published's page.
#[operation(
    method = GET,
    path = "/api/v2/scripts/published/{scriptId}/pages/{pageId}",
    output = models::Page,
    areas = ["scripts"],
    scopes = ["scripts", "scripts:readonly"],
    any_permission = ["scripter:publishedScript:view"]
)]
#[derive(Clone)]
pub struct GetScriptsPublishedScriptIdPage {
    #[path]
    pub script_id: String,
    #[path]
    pub page_id: String,
    #[query]
    pub script_data_version: Option<String>,
}

/// Get a script published's variables.
#[operation(
    method = GET,
    path = "/api/v2/scripts/published/{scriptId}/variables",
    output = Json,
    areas = ["scripts"],
    scopes = ["scripts", "scripts:readonly"],
    any_permission = ["scripter:publishedScript:view"]
)]
#[derive(Clone)]
pub struct GetScriptsPublishedScriptIdVariables {
    #[path]
    pub script_id: String,
    #[query(values = ["true", "false"])]
    pub input: Option<String>,
    #[query(values = ["true", "false"])]
    pub output: Option<String>,
    #[query(values = ["string", "number", "boolean"])]
    pub r#type: Option<String>,
    #[query]
    pub script_data_version: Option<String>,
}

/// Get a script upload's status.
#[operation(
    method = GET,
    path = "/api/v2/scripts/uploads/{uploadId}/status",
    output = models::ImportScriptStatusResponse,
    areas = ["scripts"],
    scopes = ["scripts", "scripts:readonly"],
    any_permission = ["scripter:script:view"],
    job(
        failure = ["Failed", "Failure", "Error", "Cancelled", "Canceled", "Expired", "Aborted", "Terminated",
            "ValidationFailed", "InternalError", "Incomplete", "RollbackFailed", "RollbackComplete", "ImportFailed"],
        item = models::ImportScriptStatusResponse,
        poll = "/api/v2/scripts/uploads/{uploadId}/status",
        state = ["succeeded"],
        success = ["true"]
    )
)]
#[derive(Clone)]
pub struct GetScriptsUploadStatus {
    #[path]
    pub upload_id: String,
    #[query(default = false)]
    pub long_poll: Option<bool>,
}

/// Get a script.
#[operation(
    method = GET,
    path = "/api/v2/scripts/{scriptId}",
    output = models::Script,
    areas = ["scripts"],
    scopes = ["scripts", "scripts:readonly"],
    any_permission = ["scripter:script:view"]
)]
#[derive(Clone)]
pub struct GetScript {
    #[path]
    pub script_id: String,
}

/// Submit a script's export.
#[operation(
    method = POST,
    path = "/api/v2/scripts/{scriptId}/export",
    output = models::ExportScriptResponse,
    areas = ["scripts"],
    effect = read,
    resend_safe = false,
    scopes = ["scripts", "scripts:readonly"],
    any_permission = ["scripter:script:view"]
)]
#[derive(Clone)]
pub struct PostScriptExport {
    #[path]
    pub script_id: String,
    #[body]
    pub body: Option<Payload<models::ExportScriptRequest>>,
}

/// List a script's pages.
#[operation(
    method = GET,
    path = "/api/v2/scripts/{scriptId}/pages",
    output = Vec<models::Page>,
    areas = ["scripts"],
    scopes = ["scripts", "scripts:readonly"],
    any_permission = ["scripter:script:view"]
)]
#[derive(Clone)]
pub struct GetScriptPages {
    #[path]
    pub script_id: String,
    #[query]
    pub script_data_version: Option<String>,
}

/// Get a script's page.
#[operation(
    method = GET,
    path = "/api/v2/scripts/{scriptId}/pages/{pageId}",
    output = models::Page,
    areas = ["scripts"],
    scopes = ["scripts", "scripts:readonly"],
    any_permission = ["scripter:script:view"]
)]
#[derive(Clone)]
pub struct GetScriptPage {
    #[path]
    pub script_id: String,
    #[path]
    pub page_id: String,
    #[query]
    pub script_data_version: Option<String>,
}
