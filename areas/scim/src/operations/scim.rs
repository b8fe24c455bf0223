// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List SCIM groups.
#[operation(
    method = GET,
    path = "/api/v2/scim/groups",
    output = models::ScimGroupListResponse,
    areas = ["scim"],
    consumes = ["application/scim+json", "application/json"],
    produces = ["application/scim+json", "application/json"],
    scopes = ["scim", "scim:readonly"],
    any_permission = ["directory:group:edit"],
    paging(
        item = models::ScimV2Group,
        items = "Resources",
        param = "startIndex",
        size = "count",
        style = index,
        total = "totalResults"
    )
)]
#[derive(Clone)]
pub struct GetScimGroups {
    #[query(default = 1)]
    pub start_index: Option<i64>,
    #[query(default = 25)]
    pub count: Option<i64>,
    #[query(
        values = ["id", "displayName", "members", "externalId", "meta", "meta.version", "meta.lastModified",
            "urn:ietf:params:scim:schemas:core:2.0:Group:id", "urn:ietf:params:scim:schemas:core:2.0:Group:meta",
            "urn:ietf:params:scim:schemas:core:2.0:Group:meta.version",
            "urn:ietf:params:scim:schemas:core:2.0:Group:meta.lastModified",
            "urn:ietf:params:scim:schemas:core:2.0:Group:displayName",
            "urn:ietf:params:scim:schemas:core:2.0:Group:members",
            "urn:ietf:params:scim:schemas:core:2.0:Group:externalId"]
    )]
    pub attributes: Option<Vec<String>>,
    #[query(
        values = ["id", "displayName", "members", "externalId", "meta", "meta.version", "meta.lastModified",
            "urn:ietf:params:scim:schemas:core:2.0:Group:id", "urn:ietf:params:scim:schemas:core:2.0:Group:meta",
            "urn:ietf:params:scim:schemas:core:2.0:Group:meta.version",
            "urn:ietf:params:scim:schemas:core:2.0:Group:meta.lastModified",
            "urn:ietf:params:scim:schemas:core:2.0:Group:displayName",
            "urn:ietf:params:scim:schemas:core:2.0:Group:members",
            "urn:ietf:params:scim:schemas:core:2.0:Group:externalId"]
    )]
    pub excluded_attributes: Option<Vec<String>>,
    #[query]
    pub filter: Option<String>,
}

/// Get a SCIM group.
#[operation(
    method = GET,
    path = "/api/v2/scim/groups/{groupId}",
    output = Option<models::ScimV2Group>,
    areas = ["scim"],
    consumes = ["application/scim+json", "application/json"],
    produces = ["application/scim+json", "application/json"],
    scopes = ["scim", "scim:readonly"],
    any_permission = ["directory:group:edit"]
)]
#[derive(Clone)]
pub struct GetScimGroup {
    #[path]
    pub group_id: String,
    #[query(
        values = ["id", "displayName", "members", "externalId", "meta", "meta.version", "meta.lastModified",
            "urn:ietf:params:scim:schemas:core:2.0:Group:id", "urn:ietf:params:scim:schemas:core:2.0:Group:meta",
            "urn:ietf:params:scim:schemas:core:2.0:Group:meta.version",
            "urn:ietf:params:scim:schemas:core:2.0:Group:meta.lastModified",
            "urn:ietf:params:scim:schemas:core:2.0:Group:displayName",
            "urn:ietf:params:scim:schemas:core:2.0:Group:members",
            "urn:ietf:params:scim:schemas:core:2.0:Group:externalId"]
    )]
    pub attributes: Option<Vec<String>>,
    #[query(
        values = ["id", "displayName", "members", "externalId", "meta", "meta.version", "meta.lastModified",
            "urn:ietf:params:scim:schemas:core:2.0:Group:id", "urn:ietf:params:scim:schemas:core:2.0:Group:meta",
            "urn:ietf:params:scim:schemas:core:2.0:Group:meta.version",
            "urn:ietf:params:scim:schemas:core:2.0:Group:meta.lastModified",
            "urn:ietf:params:scim:schemas:core:2.0:Group:displayName",
            "urn:ietf:params:scim:schemas:core:2.0:Group:members",
            "urn:ietf:params:scim:schemas:core:2.0:Group:externalId"]
    )]
    pub excluded_attributes: Option<Vec<String>>,
    #[header(name = "If-None-Match", aliases = ["ifNoneMatch"])]
    pub if_none_match: Option<String>,
}

/// Update a SCIM group.
#[operation(
    method = PATCH,
    path = "/api/v2/scim/groups/{groupId}",
    output = models::ScimV2Group,
    areas = ["scim"],
    consumes = ["application/scim+json", "application/json"],
    produces = ["application/scim+json", "application/json"],
    scopes = ["scim"],
    any_permission = ["directory:group:edit"]
)]
#[derive(Clone)]
pub struct PatchScimGroup {
    #[path]
    pub group_id: String,
    #[body]
    pub body: Payload<models::ScimV2PatchRequest>,
    #[header(name = "If-Match", aliases = ["ifMatch"])]
    pub if_match: Option<String>,
}

/// Replace a SCIM group.
#[operation(
    method = PUT,
    path = "/api/v2/scim/groups/{groupId}",
    output = models::ScimV2Group,
    areas = ["scim"],
    consumes = ["application/scim+json", "application/json"],
    produces = ["application/scim+json", "application/json"],
    scopes = ["scim"],
    any_permission = ["directory:group:edit"]
)]
#[derive(Clone)]
pub struct PutScimGroup {
    #[path]
    pub group_id: String,
    #[body]
    pub body: Payload<models::ScimV2Group>,
    #[header(name = "If-Match", aliases = ["ifMatch"])]
    pub if_match: Option<String>,
}

/// Get SCIM resource types.
#[operation(
    method = GET,
    path = "/api/v2/scim/resourcetypes",
    output = models::ScimConfigResourceTypesListResponse,
    areas = ["scim"],
    consumes = ["application/scim+json", "application/json"],
    produces = ["application/scim+json", "application/json"],
    scopes = ["scim", "scim:readonly"]
)]
#[derive(Clone)]
pub struct GetScimResourcetypes {}

/// Get a SCIM resource type.
#[operation(
    method = GET,
    path = "/api/v2/scim/resourcetypes/{resourceType}",
    output = models::ScimConfigResourceType,
    areas = ["scim"],
    consumes = ["application/scim+json", "application/json"],
    produces = ["application/scim+json", "application/json"],
    scopes = ["scim", "scim:readonly"]
)]
#[derive(Clone)]
pub struct GetScimResourcetype {
    #[path(values = ["User", "Group", "ServiceProviderConfig", "ResourceType", "Schema"])]
    pub resource_type: String,
}

/// Get SCIM schemas.
#[operation(
    method = GET,
    path = "/api/v2/scim/schemas",
    output = models::ScimV2SchemaListResponse,
    areas = ["scim"],
    consumes = ["application/scim+json", "application/json"],
    produces = ["application/scim+json", "application/json"],
    scopes = ["scim", "scim:readonly"]
)]
#[derive(Clone)]
pub struct GetScimSchemas {
    #[query]
    pub filter: Option<String>,
}

/// Get a SCIM schema.
#[operation(
    method = GET,
    path = "/api/v2/scim/schemas/{schemaId}",
    output = models::ScimV2SchemaDefinition,
    areas = ["scim"],
    consumes = ["application/scim+json", "application/json"],
    produces = ["application/scim+json", "application/json"],
    scopes = ["scim", "scim:readonly"]
)]
#[derive(Clone)]
pub struct GetScimSchema {
    #[path(
        values = ["urn:ietf:params:scim:schemas:core:2.0:User", "urn:ietf:params:scim:schemas:core:2.0:Group",
            "urn:ietf:params:scim:schemas:core:2.0:ServiceProviderConfig",
            "urn:ietf:params:scim:schemas:core:2.0:ResourceType", "urn:ietf:params:scim:schemas:core:2.0:Schema",
            "urn:ietf:params:scim:schemas:extension:enterprise:2.0:User",
            "urn:ietf:params:scim:schemas:extension:genesys:purecloud:2.0:User"]
    )]
    pub schema_id: String,
}

/// Get SCIM service provider config.
#[operation(
    method = GET,
    path = "/api/v2/scim/serviceproviderconfig",
    output = Option<models::ScimServiceProviderConfig>,
    areas = ["scim"],
    consumes = ["application/scim+json", "application/json"],
    produces = ["application/scim+json", "application/json"],
    scopes = ["scim", "scim:readonly"]
)]
#[derive(Clone)]
pub struct GetScimServiceproviderconfig {
    #[header(name = "If-None-Match", aliases = ["ifNoneMatch"])]
    pub if_none_match: Option<String>,
}

/// List SCIM users.
#[operation(
    method = GET,
    path = "/api/v2/scim/users",
    output = models::ScimUserListResponse,
    areas = ["scim"],
    consumes = ["application/scim+json", "application/json"],
    produces = ["application/scim+json", "application/json"],
    scopes = ["scim", "scim:readonly"],
    paging(
        item = models::ScimV2User,
        items = "Resources",
        param = "startIndex",
        size = "count",
        style = index,
        total = "totalResults"
    )
)]
#[derive(Clone)]
pub struct GetScimUsers {
    #[query(default = 1)]
    pub start_index: Option<i64>,
    #[query(default = 25)]
    pub count: Option<i64>,
    #[query(
        values = ["id", "userName", "displayName", "title", "active", "externalId", "phoneNumbers", "emails",
            "groups", "roles", "meta", "meta.version", "meta.lastModified",
            "urn:ietf:params:scim:schemas:core:2.0:User:id", "urn:ietf:params:scim:schemas:core:2.0:User:userName",
            "urn:ietf:params:scim:schemas:core:2.0:User:displayName",
            "urn:ietf:params:scim:schemas:core:2.0:User:title",
            "urn:ietf:params:scim:schemas:core:2.0:User:active",
            "urn:ietf:params:scim:schemas:core:2.0:User:externalId",
            "urn:ietf:params:scim:schemas:core:2.0:User:phoneNumbers",
            "urn:ietf:params:scim:schemas:core:2.0:User:emails",
            "urn:ietf:params:scim:schemas:core:2.0:User:groups",
            "urn:ietf:params:scim:schemas:core:2.0:User:roles", "urn:ietf:params:scim:schemas:core:2.0:User:meta",
            "urn:ietf:params:scim:schemas:core:2.0:User:meta.version",
            "urn:ietf:params:scim:schemas:core:2.0:User:meta.lastModified",
            "urn:ietf:params:scim:schemas:extension:enterprise:2.0:User",
            "urn:ietf:params:scim:schemas:extension:enterprise:2.0:User:division",
            "urn:ietf:params:scim:schemas:extension:enterprise:2.0:User:department",
            "urn:ietf:params:scim:schemas:extension:enterprise:2.0:User:manager",
            "urn:ietf:params:scim:schemas:extension:enterprise:2.0:User:manager.value",
            "urn:ietf:params:scim:schemas:extension:enterprise:2.0:User:employeeNumber",
            "urn:ietf:params:scim:schemas:extension:enterprise:2.0:User:dateHire",
            "urn:ietf:params:scim:schemas:extension:genesys:purecloud:2.0:User",
            "urn:ietf:params:scim:schemas:extension:genesys:purecloud:2.0:User:routingSkills",
            "urn:ietf:params:scim:schemas:extension:genesys:purecloud:2.0:User:routingLanguages",
            "urn:ietf:params:scim:schemas:extension:genesys:purecloud:2.0:User:externalIds"]
    )]
    pub attributes: Option<Vec<String>>,
    #[query(
        values = ["id", "userName", "displayName", "title", "active", "externalId", "phoneNumbers", "emails",
            "groups", "roles", "meta", "meta.version", "meta.lastModified",
            "urn:ietf:params:scim:schemas:core:2.0:User:id", "urn:ietf:params:scim:schemas:core:2.0:User:userName",
            "urn:ietf:params:scim:schemas:core:2.0:User:displayName",
            "urn:ietf:params:scim:schemas:core:2.0:User:title",
            "urn:ietf:params:scim:schemas:core:2.0:User:active",
            "urn:ietf:params:scim:schemas:core:2.0:User:externalId",
            "urn:ietf:params:scim:schemas:core:2.0:User:phoneNumbers",
            "urn:ietf:params:scim:schemas:core:2.0:User:emails",
            "urn:ietf:params:scim:schemas:core:2.0:User:groups",
            "urn:ietf:params:scim:schemas:core:2.0:User:roles", "urn:ietf:params:scim:schemas:core:2.0:User:meta",
            "urn:ietf:params:scim:schemas:core:2.0:User:meta.version",
            "urn:ietf:params:scim:schemas:core:2.0:User:meta.lastModified",
            "urn:ietf:params:scim:schemas:extension:enterprise:2.0:User",
            "urn:ietf:params:scim:schemas:extension:enterprise:2.0:User:division",
            "urn:ietf:params:scim:schemas:extension:enterprise:2.0:User:department",
            "urn:ietf:params:scim:schemas:extension:enterprise:2.0:User:manager",
            "urn:ietf:params:scim:schemas:extension:enterprise:2.0:User:manager.value",
            "urn:ietf:params:scim:schemas:extension:enterprise:2.0:User:employeeNumber",
            "urn:ietf:params:scim:schemas:extension:enterprise:2.0:User:dateHire",
            "urn:ietf:params:scim:schemas:extension:genesys:purecloud:2.0:User",
            "urn:ietf:params:scim:schemas:extension:genesys:purecloud:2.0:User:routingSkills",
            "urn:ietf:params:scim:schemas:extension:genesys:purecloud:2.0:User:routingLanguages",
            "urn:ietf:params:scim:schemas:extension:genesys:purecloud:2.0:User:externalIds"]
    )]
    pub excluded_attributes: Option<Vec<String>>,
    #[query]
    pub filter: Option<String>,
}

/// Create a SCIM user.
#[operation(
    method = POST,
    path = "/api/v2/scim/users",
    output = models::ScimV2User,
    areas = ["scim"],
    consumes = ["application/scim+json", "application/json"],
    produces = ["application/scim+json", "application/json"],
    scopes = ["scim"],
    any_permission = ["directory:user:add", "authorization:grant:add", "authorization:grant:delete",
        "routing:skill:assign", "routing:language:assign", "telephony:extension:assign"]
)]
#[derive(Clone)]
pub struct PostScimUsers {
    #[body]
    pub body: Payload<models::ScimV2CreateUser>,
}

/// Delete a SCIM user.
#[operation(
    method = DELETE,
    path = "/api/v2/scim/users/{userId}",
    output = Option<models::Empty>,
    areas = ["scim"],
    consumes = ["application/scim+json", "application/json"],
    produces = ["application/scim+json", "application/json"],
    scopes = ["scim"],
    any_permission = ["directory:user:delete"]
)]
#[derive(Clone)]
pub struct DeleteScimUser {
    #[path]
    pub user_id: String,
    #[header(name = "If-Match", aliases = ["ifMatch"])]
    pub if_match: Option<String>,
}

/// Get a SCIM user.
#[operation(
    method = GET,
    path = "/api/v2/scim/users/{userId}",
    output = Option<models::ScimV2User>,
    areas = ["scim"],
    consumes = ["application/scim+json", "application/json"],
    produces = ["application/scim+json", "application/json"],
    scopes = ["scim", "scim:readonly"]
)]
#[derive(Clone)]
pub struct GetScimUser {
    #[path]
    pub user_id: String,
    #[query(
        values = ["id", "userName", "displayName", "title", "active", "externalId", "phoneNumbers", "emails",
            "groups", "roles", "meta", "meta.version", "meta.lastModified",
            "urn:ietf:params:scim:schemas:core:2.0:User:id", "urn:ietf:params:scim:schemas:core:2.0:User:userName",
            "urn:ietf:params:scim:schemas:core:2.0:User:displayName",
            "urn:ietf:params:scim:schemas:core:2.0:User:title",
            "urn:ietf:params:scim:schemas:core:2.0:User:active",
            "urn:ietf:params:scim:schemas:core:2.0:User:externalId",
            "urn:ietf:params:scim:schemas:core:2.0:User:phoneNumbers",
            "urn:ietf:params:scim:schemas:core:2.0:User:emails",
            "urn:ietf:params:scim:schemas:core:2.0:User:groups",
            "urn:ietf:params:scim:schemas:core:2.0:User:roles", "urn:ietf:params:scim:schemas:core:2.0:User:meta",
            "urn:ietf:params:scim:schemas:core:2.0:User:meta.version",
            "urn:ietf:params:scim:schemas:core:2.0:User:meta.lastModified",
            "urn:ietf:params:scim:schemas:extension:enterprise:2.0:User",
            "urn:ietf:params:scim:schemas:extension:enterprise:2.0:User:division",
            "urn:ietf:params:scim:schemas:extension:enterprise:2.0:User:department",
            "urn:ietf:params:scim:schemas:extension:enterprise:2.0:User:manager",
            "urn:ietf:params:scim:schemas:extension:enterprise:2.0:User:manager.value",
            "urn:ietf:params:scim:schemas:extension:enterprise:2.0:User:employeeNumber",
            "urn:ietf:params:scim:schemas:extension:enterprise:2.0:User:dateHire",
            "urn:ietf:params:scim:schemas:extension:genesys:purecloud:2.0:User",
            "urn:ietf:params:scim:schemas:extension:genesys:purecloud:2.0:User:routingSkills",
            "urn:ietf:params:scim:schemas:extension:genesys:purecloud:2.0:User:routingLanguages",
            "urn:ietf:params:scim:schemas:extension:genesys:purecloud:2.0:User:externalIds"]
    )]
    pub attributes: Option<Vec<String>>,
    #[query(
        values = ["id", "userName", "displayName", "title", "active", "externalId", "phoneNumbers", "emails",
            "groups", "roles", "meta", "meta.version", "meta.lastModified",
            "urn:ietf:params:scim:schemas:core:2.0:User:id", "urn:ietf:params:scim:schemas:core:2.0:User:userName",
            "urn:ietf:params:scim:schemas:core:2.0:User:displayName",
            "urn:ietf:params:scim:schemas:core:2.0:User:title",
            "urn:ietf:params:scim:schemas:core:2.0:User:active",
            "urn:ietf:params:scim:schemas:core:2.0:User:externalId",
            "urn:ietf:params:scim:schemas:core:2.0:User:phoneNumbers",
            "urn:ietf:params:scim:schemas:core:2.0:User:emails",
            "urn:ietf:params:scim:schemas:core:2.0:User:groups",
            "urn:ietf:params:scim:schemas:core:2.0:User:roles", "urn:ietf:params:scim:schemas:core:2.0:User:meta",
            "urn:ietf:params:scim:schemas:core:2.0:User:meta.version",
            "urn:ietf:params:scim:schemas:core:2.0:User:meta.lastModified",
            "urn:ietf:params:scim:schemas:extension:enterprise:2.0:User",
            "urn:ietf:params:scim:schemas:extension:enterprise:2.0:User:division",
            "urn:ietf:params:scim:schemas:extension:enterprise:2.0:User:department",
            "urn:ietf:params:scim:schemas:extension:enterprise:2.0:User:manager",
            "urn:ietf:params:scim:schemas:extension:enterprise:2.0:User:manager.value",
            "urn:ietf:params:scim:schemas:extension:enterprise:2.0:User:employeeNumber",
            "urn:ietf:params:scim:schemas:extension:enterprise:2.0:User:dateHire",
            "urn:ietf:params:scim:schemas:extension:genesys:purecloud:2.0:User",
            "urn:ietf:params:scim:schemas:extension:genesys:purecloud:2.0:User:routingSkills",
            "urn:ietf:params:scim:schemas:extension:genesys:purecloud:2.0:User:routingLanguages",
            "urn:ietf:params:scim:schemas:extension:genesys:purecloud:2.0:User:externalIds"]
    )]
    pub excluded_attributes: Option<Vec<String>>,
    #[header(name = "If-None-Match", aliases = ["ifNoneMatch"])]
    pub if_none_match: Option<String>,
}

/// Update a SCIM user.
#[operation(
    method = PATCH,
    path = "/api/v2/scim/users/{userId}",
    output = models::ScimV2User,
    areas = ["scim"],
    consumes = ["application/scim+json", "application/json"],
    produces = ["application/scim+json", "application/json"],
    scopes = ["scim"],
    any_permission = ["directory:user:edit", "directory:user:setPassword", "authorization:grant:add",
        "authorization:grant:delete", "routing:skill:assign", "routing:language:assign",
        "telephony:extension:assign"]
)]
#[derive(Clone)]
pub struct PatchScimUser {
    #[path]
    pub user_id: String,
    #[body]
    pub body: Payload<models::ScimV2PatchRequest>,
    #[header(name = "If-Match", aliases = ["ifMatch"])]
    pub if_match: Option<String>,
}

/// Replace a SCIM user.
#[operation(
    method = PUT,
    path = "/api/v2/scim/users/{userId}",
    output = models::ScimV2User,
    areas = ["scim"],
    consumes = ["application/scim+json", "application/json"],
    produces = ["application/scim+json", "application/json"],
    scopes = ["scim"],
    any_permission = ["directory:user:edit", "directory:user:setPassword", "authorization:grant:add",
        "authorization:grant:delete", "routing:skill:assign", "routing:language:assign",
        "telephony:extension:assign"]
)]
#[derive(Clone)]
pub struct PutScimUser {
    #[path]
    pub user_id: String,
    #[body]
    pub body: Payload<models::ScimV2User>,
    #[header(name = "If-Match", aliases = ["ifMatch"])]
    pub if_match: Option<String>,
}

/// List SCIM v2 groups.
#[operation(
    method = GET,
    path = "/api/v2/scim/v2/groups",
    output = models::ScimGroupListResponse,
    areas = ["scim"],
    consumes = ["application/scim+json", "application/json"],
    produces = ["application/scim+json", "application/json"],
    scopes = ["scim", "scim:readonly"],
    any_permission = ["directory:group:edit"],
    paging(
        item = models::ScimV2Group,
        items = "Resources",
        param = "startIndex",
        size = "count",
        style = index,
        total = "totalResults"
    )
)]
#[derive(Clone)]
pub struct GetScimV2Groups {
    #[query]
    pub filter: String,
    #[query(default = 1)]
    pub start_index: Option<i64>,
    #[query(default = 25)]
    pub count: Option<i64>,
    #[query(
        values = ["id", "displayName", "members", "externalId", "meta", "meta.version", "meta.lastModified",
            "urn:ietf:params:scim:schemas:core:2.0:Group:id", "urn:ietf:params:scim:schemas:core:2.0:Group:meta",
            "urn:ietf:params:scim:schemas:core:2.0:Group:meta.version",
            "urn:ietf:params:scim:schemas:core:2.0:Group:meta.lastModified",
            "urn:ietf:params:scim:schemas:core:2.0:Group:displayName",
            "urn:ietf:params:scim:schemas:core:2.0:Group:members",
            "urn:ietf:params:scim:schemas:core:2.0:Group:externalId"]
    )]
    pub attributes: Option<Vec<String>>,
    #[query(
        values = ["id", "displayName", "members", "externalId", "meta", "meta.version", "meta.lastModified",
            "urn:ietf:params:scim:schemas:core:2.0:Group:id", "urn:ietf:params:scim:schemas:core:2.0:Group:meta",
            "urn:ietf:params:scim:schemas:core:2.0:Group:meta.version",
            "urn:ietf:params:scim:schemas:core:2.0:Group:meta.lastModified",
            "urn:ietf:params:scim:schemas:core:2.0:Group:displayName",
            "urn:ietf:params:scim:schemas:core:2.0:Group:members",
            "urn:ietf:params:scim:schemas:core:2.0:Group:externalId"]
    )]
    pub excluded_attributes: Option<Vec<String>>,
}

/// Get a SCIM v2 group.
#[operation(
    method = GET,
    path = "/api/v2/scim/v2/groups/{groupId}",
    output = Option<models::ScimV2Group>,
    areas = ["scim"],
    consumes = ["application/scim+json", "application/json"],
    produces = ["application/scim+json", "application/json"],
    scopes = ["scim", "scim:readonly"],
    any_permission = ["directory:group:edit"]
)]
#[derive(Clone)]
pub struct GetScimV2Group {
    #[path]
    pub group_id: String,
    #[query(
        values = ["id", "displayName", "members", "externalId", "meta", "meta.version", "meta.lastModified",
            "urn:ietf:params:scim:schemas:core:2.0:Group:id", "urn:ietf:params:scim:schemas:core:2.0:Group:meta",
            "urn:ietf:params:scim:schemas:core:2.0:Group:meta.version",
            "urn:ietf:params:scim:schemas:core:2.0:Group:meta.lastModified",
            "urn:ietf:params:scim:schemas:core:2.0:Group:displayName",
            "urn:ietf:params:scim:schemas:core:2.0:Group:members",
            "urn:ietf:params:scim:schemas:core:2.0:Group:externalId"]
    )]
    pub attributes: Option<Vec<String>>,
    #[query(
        values = ["id", "displayName", "members", "externalId", "meta", "meta.version", "meta.lastModified",
            "urn:ietf:params:scim:schemas:core:2.0:Group:id", "urn:ietf:params:scim:schemas:core:2.0:Group:meta",
            "urn:ietf:params:scim:schemas:core:2.0:Group:meta.version",
            "urn:ietf:params:scim:schemas:core:2.0:Group:meta.lastModified",
            "urn:ietf:params:scim:schemas:core:2.0:Group:displayName",
            "urn:ietf:params:scim:schemas:core:2.0:Group:members",
            "urn:ietf:params:scim:schemas:core:2.0:Group:externalId"]
    )]
    pub excluded_attributes: Option<Vec<String>>,
    #[header(name = "If-None-Match", aliases = ["ifNoneMatch"])]
    pub if_none_match: Option<String>,
}

/// Update a SCIM v2 group.
#[operation(
    method = PATCH,
    path = "/api/v2/scim/v2/groups/{groupId}",
    output = models::ScimV2Group,
    areas = ["scim"],
    consumes = ["application/scim+json", "application/json"],
    produces = ["application/scim+json", "application/json"],
    scopes = ["scim"],
    any_permission = ["directory:group:edit"]
)]
#[derive(Clone)]
pub struct PatchScimV2Group {
    #[path]
    pub group_id: String,
    #[body]
    pub body: Payload<models::ScimV2PatchRequest>,
    #[header(name = "If-Match", aliases = ["ifMatch"])]
    pub if_match: Option<String>,
}

/// Replace a SCIM v2 group.
#[operation(
    method = PUT,
    path = "/api/v2/scim/v2/groups/{groupId}",
    output = models::ScimV2Group,
    areas = ["scim"],
    consumes = ["application/scim+json", "application/json"],
    produces = ["application/scim+json", "application/json"],
    scopes = ["scim"],
    any_permission = ["directory:group:edit"]
)]
#[derive(Clone)]
pub struct PutScimV2Group {
    #[path]
    pub group_id: String,
    #[body]
    pub body: Payload<models::ScimV2Group>,
    #[header(name = "If-Match", aliases = ["ifMatch"])]
    pub if_match: Option<String>,
}

/// Get SCIM v2 resource types.
#[operation(
    method = GET,
    path = "/api/v2/scim/v2/resourcetypes",
    output = models::ScimConfigResourceTypesListResponse,
    areas = ["scim"],
    consumes = ["application/scim+json", "application/json"],
    produces = ["application/scim+json", "application/json"],
    scopes = ["scim", "scim:readonly"]
)]
#[derive(Clone)]
pub struct GetScimV2Resourcetypes {}

/// Get a SCIM v2 resource type.
#[operation(
    method = GET,
    path = "/api/v2/scim/v2/resourcetypes/{resourceType}",
    output = models::ScimConfigResourceType,
    areas = ["scim"],
    consumes = ["application/scim+json", "application/json"],
    produces = ["application/scim+json", "application/json"],
    scopes = ["scim", "scim:readonly"]
)]
#[derive(Clone)]
pub struct GetScimV2Resourcetype {
    #[path(values = ["User", "Group", "ServiceProviderConfig", "ResourceType", "Schema"])]
    pub resource_type: String,
}

/// Get SCIM v2 schemas.
#[operation(
    method = GET,
    path = "/api/v2/scim/v2/schemas",
    output = models::ScimV2SchemaListResponse,
    areas = ["scim"],
    consumes = ["application/scim+json", "application/json"],
    produces = ["application/scim+json", "application/json"],
    scopes = ["scim", "scim:readonly"]
)]
#[derive(Clone)]
pub struct GetScimV2Schemas {
    #[query]
    pub filter: Option<String>,
}

/// Get a SCIM v2 schema.
#[operation(
    method = GET,
    path = "/api/v2/scim/v2/schemas/{schemaId}",
    output = models::ScimV2SchemaDefinition,
    areas = ["scim"],
    consumes = ["application/scim+json", "application/json"],
    produces = ["application/scim+json", "application/json"],
    scopes = ["scim", "scim:readonly"]
)]
#[derive(Clone)]
pub struct GetScimV2Schema {
    #[path(
        values = ["urn:ietf:params:scim:schemas:core:2.0:User", "urn:ietf:params:scim:schemas:core:2.0:Group",
            "urn:ietf:params:scim:schemas:core:2.0:ServiceProviderConfig",
            "urn:ietf:params:scim:schemas:core:2.0:ResourceType", "urn:ietf:params:scim:schemas:core:2.0:Schema",
            "urn:ietf:params:scim:schemas:extension:enterprise:2.0:User",
            "urn:ietf:params:scim:schemas:extension:genesys:purecloud:2.0:User"]
    )]
    pub schema_id: String,
}

/// Get SCIM v2 service provider config.
#[operation(
    method = GET,
    path = "/api/v2/scim/v2/serviceproviderconfig",
    output = Option<models::ScimServiceProviderConfig>,
    areas = ["scim"],
    consumes = ["application/scim+json", "application/json"],
    produces = ["application/scim+json", "application/json"],
    scopes = ["scim", "scim:readonly"]
)]
#[derive(Clone)]
pub struct GetScimV2Serviceproviderconfig {
    #[header(name = "If-None-Match", aliases = ["ifNoneMatch"])]
    pub if_none_match: Option<String>,
}

/// List SCIM v2 users.
#[operation(
    method = GET,
    path = "/api/v2/scim/v2/users",
    output = models::ScimUserListResponse,
    areas = ["scim"],
    consumes = ["application/scim+json", "application/json"],
    produces = ["application/scim+json", "application/json"],
    scopes = ["scim", "scim:readonly"],
    paging(
        item = models::ScimV2User,
        items = "Resources",
        param = "startIndex",
        size = "count",
        style = index,
        total = "totalResults"
    )
)]
#[derive(Clone)]
pub struct GetScimV2Users {
    #[query(default = 1)]
    pub start_index: Option<i64>,
    #[query(default = 25)]
    pub count: Option<i64>,
    #[query(
        values = ["id", "userName", "displayName", "title", "active", "externalId", "phoneNumbers", "emails",
            "groups", "roles", "meta", "meta.version", "meta.lastModified",
            "urn:ietf:params:scim:schemas:core:2.0:User:id", "urn:ietf:params:scim:schemas:core:2.0:User:userName",
            "urn:ietf:params:scim:schemas:core:2.0:User:displayName",
            "urn:ietf:params:scim:schemas:core:2.0:User:title",
            "urn:ietf:params:scim:schemas:core:2.0:User:active",
            "urn:ietf:params:scim:schemas:core:2.0:User:externalId",
            "urn:ietf:params:scim:schemas:core:2.0:User:phoneNumbers",
            "urn:ietf:params:scim:schemas:core:2.0:User:emails",
            "urn:ietf:params:scim:schemas:core:2.0:User:groups",
            "urn:ietf:params:scim:schemas:core:2.0:User:roles", "urn:ietf:params:scim:schemas:core:2.0:User:meta",
            "urn:ietf:params:scim:schemas:core:2.0:User:meta.version",
            "urn:ietf:params:scim:schemas:core:2.0:User:meta.lastModified",
            "urn:ietf:params:scim:schemas:extension:enterprise:2.0:User",
            "urn:ietf:params:scim:schemas:extension:enterprise:2.0:User:division",
            "urn:ietf:params:scim:schemas:extension:enterprise:2.0:User:department",
            "urn:ietf:params:scim:schemas:extension:enterprise:2.0:User:manager",
            "urn:ietf:params:scim:schemas:extension:enterprise:2.0:User:manager.value",
            "urn:ietf:params:scim:schemas:extension:enterprise:2.0:User:employeeNumber",
            "urn:ietf:params:scim:schemas:extension:enterprise:2.0:User:dateHire",
            "urn:ietf:params:scim:schemas:extension:genesys:purecloud:2.0:User",
            "urn:ietf:params:scim:schemas:extension:genesys:purecloud:2.0:User:routingSkills",
            "urn:ietf:params:scim:schemas:extension:genesys:purecloud:2.0:User:routingLanguages",
            "urn:ietf:params:scim:schemas:extension:genesys:purecloud:2.0:User:externalIds"]
    )]
    pub attributes: Option<Vec<String>>,
    #[query(
        values = ["id", "userName", "displayName", "title", "active", "externalId", "phoneNumbers", "emails",
            "groups", "roles", "meta", "meta.version", "meta.lastModified",
            "urn:ietf:params:scim:schemas:core:2.0:User:id", "urn:ietf:params:scim:schemas:core:2.0:User:userName",
            "urn:ietf:params:scim:schemas:core:2.0:User:displayName",
            "urn:ietf:params:scim:schemas:core:2.0:User:title",
            "urn:ietf:params:scim:schemas:core:2.0:User:active",
            "urn:ietf:params:scim:schemas:core:2.0:User:externalId",
            "urn:ietf:params:scim:schemas:core:2.0:User:phoneNumbers",
            "urn:ietf:params:scim:schemas:core:2.0:User:emails",
            "urn:ietf:params:scim:schemas:core:2.0:User:groups",
            "urn:ietf:params:scim:schemas:core:2.0:User:roles", "urn:ietf:params:scim:schemas:core:2.0:User:meta",
            "urn:ietf:params:scim:schemas:core:2.0:User:meta.version",
            "urn:ietf:params:scim:schemas:core:2.0:User:meta.lastModified",
            "urn:ietf:params:scim:schemas:extension:enterprise:2.0:User",
            "urn:ietf:params:scim:schemas:extension:enterprise:2.0:User:division",
            "urn:ietf:params:scim:schemas:extension:enterprise:2.0:User:department",
            "urn:ietf:params:scim:schemas:extension:enterprise:2.0:User:manager",
            "urn:ietf:params:scim:schemas:extension:enterprise:2.0:User:manager.value",
            "urn:ietf:params:scim:schemas:extension:enterprise:2.0:User:employeeNumber",
            "urn:ietf:params:scim:schemas:extension:enterprise:2.0:User:dateHire",
            "urn:ietf:params:scim:schemas:extension:genesys:purecloud:2.0:User",
            "urn:ietf:params:scim:schemas:extension:genesys:purecloud:2.0:User:routingSkills",
            "urn:ietf:params:scim:schemas:extension:genesys:purecloud:2.0:User:routingLanguages",
            "urn:ietf:params:scim:schemas:extension:genesys:purecloud:2.0:User:externalIds"]
    )]
    pub excluded_attributes: Option<Vec<String>>,
    #[query]
    pub filter: Option<String>,
}

/// Create a SCIM v2 user.
#[operation(
    method = POST,
    path = "/api/v2/scim/v2/users",
    output = models::ScimV2User,
    areas = ["scim"],
    consumes = ["application/scim+json", "application/json"],
    produces = ["application/scim+json", "application/json"],
    scopes = ["scim"],
    any_permission = ["directory:user:add", "authorization:grant:add", "authorization:grant:delete",
        "routing:skill:assign", "routing:language:assign", "telephony:extension:assign"]
)]
#[derive(Clone)]
pub struct PostScimV2Users {
    #[body]
    pub body: Payload<models::ScimV2CreateUser>,
}

/// Delete a SCIM v2 user.
#[operation(
    method = DELETE,
    path = "/api/v2/scim/v2/users/{userId}",
    output = Option<models::Empty>,
    areas = ["scim"],
    consumes = ["application/scim+json", "application/json"],
    produces = ["application/scim+json", "application/json"],
    scopes = ["scim"],
    any_permission = ["directory:user:delete"]
)]
#[derive(Clone)]
pub struct DeleteScimV2User {
    #[path]
    pub user_id: String,
    #[header(name = "If-Match", aliases = ["ifMatch"])]
    pub if_match: Option<String>,
}

/// Get a SCIM v2 user.
#[operation(
    method = GET,
    path = "/api/v2/scim/v2/users/{userId}",
    output = Option<models::ScimV2User>,
    areas = ["scim"],
    consumes = ["application/scim+json", "application/json"],
    produces = ["application/scim+json", "application/json"],
    scopes = ["scim", "scim:readonly"]
)]
#[derive(Clone)]
pub struct GetScimV2User {
    #[path]
    pub user_id: String,
    #[query(
        values = ["id", "userName", "displayName", "title", "active", "externalId", "phoneNumbers", "emails",
            "groups", "roles", "meta", "meta.version", "meta.lastModified",
            "urn:ietf:params:scim:schemas:core:2.0:User:id", "urn:ietf:params:scim:schemas:core:2.0:User:userName",
            "urn:ietf:params:scim:schemas:core:2.0:User:displayName",
            "urn:ietf:params:scim:schemas:core:2.0:User:title",
            "urn:ietf:params:scim:schemas:core:2.0:User:active",
            "urn:ietf:params:scim:schemas:core:2.0:User:externalId",
            "urn:ietf:params:scim:schemas:core:2.0:User:phoneNumbers",
            "urn:ietf:params:scim:schemas:core:2.0:User:emails",
            "urn:ietf:params:scim:schemas:core:2.0:User:groups",
            "urn:ietf:params:scim:schemas:core:2.0:User:roles", "urn:ietf:params:scim:schemas:core:2.0:User:meta",
            "urn:ietf:params:scim:schemas:core:2.0:User:meta.version",
            "urn:ietf:params:scim:schemas:core:2.0:User:meta.lastModified",
            "urn:ietf:params:scim:schemas:extension:enterprise:2.0:User",
            "urn:ietf:params:scim:schemas:extension:enterprise:2.0:User:division",
            "urn:ietf:params:scim:schemas:extension:enterprise:2.0:User:department",
            "urn:ietf:params:scim:schemas:extension:enterprise:2.0:User:manager",
            "urn:ietf:params:scim:schemas:extension:enterprise:2.0:User:manager.value",
            "urn:ietf:params:scim:schemas:extension:enterprise:2.0:User:employeeNumber",
            "urn:ietf:params:scim:schemas:extension:enterprise:2.0:User:dateHire",
            "urn:ietf:params:scim:schemas:extension:genesys:purecloud:2.0:User",
            "urn:ietf:params:scim:schemas:extension:genesys:purecloud:2.0:User:routingSkills",
            "urn:ietf:params:scim:schemas:extension:genesys:purecloud:2.0:User:routingLanguages",
            "urn:ietf:params:scim:schemas:extension:genesys:purecloud:2.0:User:externalIds"]
    )]
    pub attributes: Option<Vec<String>>,
    #[query(
        values = ["id", "userName", "displayName", "title", "active", "externalId", "phoneNumbers", "emails",
            "groups", "roles", "meta", "meta.version", "meta.lastModified",
            "urn:ietf:params:scim:schemas:core:2.0:User:id", "urn:ietf:params:scim:schemas:core:2.0:User:userName",
            "urn:ietf:params:scim:schemas:core:2.0:User:displayName",
            "urn:ietf:params:scim:schemas:core:2.0:User:title",
            "urn:ietf:params:scim:schemas:core:2.0:User:active",
            "urn:ietf:params:scim:schemas:core:2.0:User:externalId",
            "urn:ietf:params:scim:schemas:core:2.0:User:phoneNumbers",
            "urn:ietf:params:scim:schemas:core:2.0:User:emails",
            "urn:ietf:params:scim:schemas:core:2.0:User:groups",
            "urn:ietf:params:scim:schemas:core:2.0:User:roles", "urn:ietf:params:scim:schemas:core:2.0:User:meta",
            "urn:ietf:params:scim:schemas:core:2.0:User:meta.version",
            "urn:ietf:params:scim:schemas:core:2.0:User:meta.lastModified",
            "urn:ietf:params:scim:schemas:extension:enterprise:2.0:User",
            "urn:ietf:params:scim:schemas:extension:enterprise:2.0:User:division",
            "urn:ietf:params:scim:schemas:extension:enterprise:2.0:User:department",
            "urn:ietf:params:scim:schemas:extension:enterprise:2.0:User:manager",
            "urn:ietf:params:scim:schemas:extension:enterprise:2.0:User:manager.value",
            "urn:ietf:params:scim:schemas:extension:enterprise:2.0:User:employeeNumber",
            "urn:ietf:params:scim:schemas:extension:enterprise:2.0:User:dateHire",
            "urn:ietf:params:scim:schemas:extension:genesys:purecloud:2.0:User",
            "urn:ietf:params:scim:schemas:extension:genesys:purecloud:2.0:User:routingSkills",
            "urn:ietf:params:scim:schemas:extension:genesys:purecloud:2.0:User:routingLanguages",
            "urn:ietf:params:scim:schemas:extension:genesys:purecloud:2.0:User:externalIds"]
    )]
    pub excluded_attributes: Option<Vec<String>>,
    #[header(name = "If-None-Match", aliases = ["ifNoneMatch"])]
    pub if_none_match: Option<String>,
}

/// Update a SCIM v2 user.
#[operation(
    method = PATCH,
    path = "/api/v2/scim/v2/users/{userId}",
    output = models::ScimV2User,
    areas = ["scim"],
    consumes = ["application/scim+json", "application/json"],
    produces = ["application/scim+json", "application/json"],
    scopes = ["scim"],
    any_permission = ["directory:user:edit", "directory:user:setPassword", "authorization:grant:add",
        "authorization:grant:delete", "routing:skill:assign", "routing:language:assign",
        "telephony:extension:assign"]
)]
#[derive(Clone)]
pub struct PatchScimV2User {
    #[path]
    pub user_id: String,
    #[body]
    pub body: Payload<models::ScimV2PatchRequest>,
    #[header(name = "If-Match", aliases = ["ifMatch"])]
    pub if_match: Option<String>,
}

/// Replace a SCIM v2 user.
#[operation(
    method = PUT,
    path = "/api/v2/scim/v2/users/{userId}",
    output = models::ScimV2User,
    areas = ["scim"],
    consumes = ["application/scim+json", "application/json"],
    produces = ["application/scim+json", "application/json"],
    scopes = ["scim"],
    any_permission = ["directory:user:edit", "directory:user:setPassword", "authorization:grant:add",
        "authorization:grant:delete", "routing:skill:assign", "routing:language:assign",
        "telephony:extension:assign"]
)]
#[derive(Clone)]
pub struct PutScimV2User {
    #[path]
    pub user_id: String,
    #[body]
    pub body: Payload<models::ScimV2User>,
    #[header(name = "If-Match", aliases = ["ifMatch"])]
    pub if_match: Option<String>,
}
