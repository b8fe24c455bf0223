// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List knowledge connections.
#[operation(
    method = GET,
    path = "/api/v2/knowledge/connections",
    output = models::ConnectionListing,
    areas = ["knowledge"],
    scopes = ["knowledge", "knowledge:readonly"],
    all_permissions = ["knowledge:connection:view"]
)]
#[derive(Clone)]
pub struct GetKnowledgeConnections {}

/// Create a knowledge connection.
#[operation(
    method = POST,
    path = "/api/v2/knowledge/connections",
    output = models::ConnectionCreateResponse,
    areas = ["knowledge"],
    scopes = ["knowledge"],
    all_permissions = ["knowledge:connection:add"]
)]
#[derive(Clone)]
pub struct PostKnowledgeConnections {
    #[body]
    pub body: Payload<models::ConnectionCreateRequest>,
}

/// Delete a knowledge connection.
#[operation(
    method = DELETE,
    path = "/api/v2/knowledge/connections/{connectionId}",
    output = Option<models::ConnectionResponse>,
    areas = ["knowledge"],
    scopes = ["knowledge"],
    all_permissions = ["knowledge:connection:delete"]
)]
#[derive(Clone)]
pub struct DeleteKnowledgeConnection {
    #[path]
    pub connection_id: String,
}

/// Get a knowledge connection.
#[operation(
    method = GET,
    path = "/api/v2/knowledge/connections/{connectionId}",
    output = models::ConnectionResponse,
    areas = ["knowledge"],
    scopes = ["knowledge", "knowledge:readonly"],
    all_permissions = ["knowledge:connection:view"]
)]
#[derive(Clone)]
pub struct GetKnowledgeConnection {
    #[path]
    pub connection_id: String,
    #[query(values = ["authenticationProperties"])]
    pub expand: Option<Vec<String>>,
}

/// Update a knowledge connection.
#[operation(
    method = PATCH,
    path = "/api/v2/knowledge/connections/{connectionId}",
    output = models::ConnectionResponse,
    areas = ["knowledge"],
    scopes = ["knowledge"],
    all_permissions = ["knowledge:connection:edit"]
)]
#[derive(Clone)]
pub struct PatchKnowledgeConnection {
    #[path]
    pub connection_id: String,
    #[body]
    pub body: Option<Payload<models::ConnectionUpdateRequest>>,
}

/// List a knowledge connection's options.
#[operation(
    method = GET,
    path = "/api/v2/knowledge/connections/{connectionId}/options",
    output = models::ConnectionOptionListing,
    areas = ["knowledge"],
    scopes = ["knowledge", "knowledge:readonly"],
    all_permissions = ["knowledge:connectionOptions:view"],
    paging(
        item = models::ConnectionOption,
        items = "entities",
        next_uri = "nextUri",
        param = "after",
        size = "pageSize",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetKnowledgeConnectionOptions {
    #[path]
    pub connection_id: String,
    #[query]
    pub after: Option<String>,
    #[query(default = "200")]
    pub page_size: Option<String>,
    #[query]
    pub parent_id: Option<String>,
}
