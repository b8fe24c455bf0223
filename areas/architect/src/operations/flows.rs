// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Delete flows.
#[operation(
    method = DELETE,
    path = "/api/v2/flows",
    output = models::Operation,
    areas = ["architect"],
    scopes = ["architect"],
    any_permission = ["architect:flow:delete"]
)]
#[derive(Clone)]
pub struct DeleteFlows {
    #[query]
    pub id: Vec<String>,
}

/// List flows.
#[operation(
    method = GET,
    path = "/api/v2/flows",
    output = models::FlowEntityListing,
    areas = ["architect"],
    scopes = ["architect", "architect:readonly"],
    any_permission = ["architect:flow:view"],
    paging(
        item = models::Flow,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetFlows {
    #[query(
        values = ["bot", "commonmodule", "digitalbot", "emailsend", "inboundcall", "inboundchat",
            "inboundemail", "inboundshortmessage", "outboundcall", "inqueuecall", "inqueueemail",
            "inqueueshortmessage", "speech", "securecall", "surveyinvite", "voice", "voicemail", "voicesurvey",
            "workflow", "workitem"]
    )]
    pub r#type: Option<Vec<String>>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = "id")]
    pub sort_by: Option<String>,
    #[query(default = "asc")]
    pub sort_order: Option<String>,
    #[query]
    pub id: Option<Vec<String>>,
    #[query]
    pub name: Option<String>,
    #[query]
    pub description: Option<String>,
    #[query]
    pub name_or_description: Option<String>,
    #[query]
    pub publish_version_id: Option<String>,
    #[query]
    pub editable_by: Option<String>,
    #[query]
    pub locked_by: Option<String>,
    #[query]
    pub locked_by_client_id: Option<String>,
    #[query(values = ["any", "checkedin", "published"])]
    pub secure: Option<String>,
    #[query(default = false)]
    pub deleted: Option<bool>,
    #[query(default = false)]
    pub include_schemas: Option<bool>,
    #[query]
    pub virtual_agent_enabled: Option<bool>,
    #[query]
    pub published_after: Option<String>,
    #[query]
    pub published_before: Option<String>,
    #[query]
    pub division_id: Option<Vec<String>>,
}

/// Create a flow.
#[operation(
    method = POST,
    path = "/api/v2/flows",
    output = models::Flow,
    areas = ["architect"],
    scopes = ["architect"],
    any_permission = ["architect:flow:add"]
)]
#[derive(Clone)]
pub struct PostFlows {
    #[body]
    pub body: Payload<models::Flow>,
    #[query]
    pub language: Option<String>,
}

/// Delete a flow.
#[operation(
    method = DELETE,
    path = "/api/v2/flows/{flowId}",
    areas = ["architect"],
    scopes = ["architect"],
    any_permission = ["architect:flow:delete"]
)]
#[derive(Clone)]
pub struct DeleteFlow {
    #[path]
    pub flow_id: String,
}

/// Get a flow.
#[operation(
    method = GET,
    path = "/api/v2/flows/{flowId}",
    output = models::Flow,
    areas = ["architect"],
    scopes = ["architect", "architect:readonly"],
    any_permission = ["architect:flow:view"]
)]
#[derive(Clone)]
pub struct GetFlow {
    #[path]
    pub flow_id: String,
    #[query(default = false)]
    pub deleted: Option<bool>,
}

/// Replace a flow.
#[operation(
    method = PUT,
    path = "/api/v2/flows/{flowId}",
    output = models::Flow,
    areas = ["architect"],
    scopes = ["architect"],
    any_permission = ["architect:flow:edit"]
)]
#[derive(Clone)]
pub struct PutFlow {
    #[path]
    pub flow_id: String,
    #[body]
    pub body: Payload<models::Flow>,
}
