// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List content management workspaces.
#[operation(
    method = GET,
    path = "/api/v2/contentmanagement/workspaces",
    output = models::WorkspaceEntityListing,
    areas = ["content-management"],
    scopes = ["content-management", "content-management:readonly"],
    paging(
        item = models::Workspace,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetContentmanagementWorkspaces {
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(
        values = ["content", "admin", "document:create", "document:viewContent", "document:viewMetadata",
            "document:download", "document:delete", "document:update", "document:share", "document:shareView",
            "document:email", "document:print", "document:auditView", "document:replace", "document:tag",
            "tag:create", "tag:view", "tag:update", "tag:apply", "tag:remove", "tag:delete"]
    )]
    pub access: Option<Vec<String>>,
    #[query(values = ["summary", "acl"])]
    pub expand: Option<Vec<String>>,
}

/// Create a content management workspace.
#[operation(
    method = POST,
    path = "/api/v2/contentmanagement/workspaces",
    output = models::Workspace,
    areas = ["content-management"],
    scopes = ["content-management"]
)]
#[derive(Clone)]
pub struct PostContentmanagementWorkspaces {
    #[body]
    pub body: Payload<models::WorkspaceCreate>,
}

/// Delete a content management workspace.
#[operation(
    method = DELETE,
    path = "/api/v2/contentmanagement/workspaces/{workspaceId}",
    status = 202,
    areas = ["content-management"],
    scopes = ["content-management"]
)]
#[derive(Clone)]
pub struct DeleteContentmanagementWorkspace {
    #[path]
    pub workspace_id: String,
    #[query]
    pub move_children_to_workspace_id: Option<String>,
}

/// Get a content management workspace.
#[operation(
    method = GET,
    path = "/api/v2/contentmanagement/workspaces/{workspaceId}",
    output = models::Workspace,
    areas = ["content-management"],
    scopes = ["content-management", "content-management:readonly"]
)]
#[derive(Clone)]
pub struct GetContentmanagementWorkspace {
    #[path]
    pub workspace_id: String,
    #[query(values = ["summary", "acl"])]
    pub expand: Option<Vec<String>>,
}

/// Replace a content management workspace.
#[operation(
    method = PUT,
    path = "/api/v2/contentmanagement/workspaces/{workspaceId}",
    output = models::Workspace,
    areas = ["content-management"],
    scopes = ["content-management"]
)]
#[derive(Clone)]
pub struct PutContentmanagementWorkspace {
    #[path]
    pub workspace_id: String,
    #[body]
    pub body: Payload<models::Workspace>,
}

/// List a content management workspace's documents.
#[operation(
    method = GET,
    path = "/api/v2/contentmanagement/workspaces/{workspaceId}/documents",
    output = models::DocumentEntityListing,
    areas = ["content-management"],
    scopes = ["content-management", "content-management:readonly"],
    paging(
        item = models::Document,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetContentmanagementWorkspaceDocuments {
    #[path]
    pub workspace_id: String,
    #[query(values = ["acl", "workspace"])]
    pub expand: Option<Vec<String>>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query]
    pub sort_by: Option<String>,
    #[query(default = "ascending")]
    pub sort_order: Option<String>,
}

/// List a content management workspace's members.
#[operation(
    method = GET,
    path = "/api/v2/contentmanagement/workspaces/{workspaceId}/members",
    output = models::WorkspaceMemberEntityListing,
    areas = ["content-management"],
    scopes = ["content-management", "content-management:readonly"],
    paging(
        item = models::WorkspaceMember,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetContentmanagementWorkspaceMembers {
    #[path]
    pub workspace_id: String,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(values = ["member"])]
    pub expand: Option<Vec<String>>,
}

/// Delete a content management workspace's member.
#[operation(
    method = DELETE,
    path = "/api/v2/contentmanagement/workspaces/{workspaceId}/members/{memberId}",
    areas = ["content-management"],
    scopes = ["content-management"]
)]
#[derive(Clone)]
pub struct DeleteContentmanagementWorkspaceMember {
    #[path]
    pub workspace_id: String,
    #[path]
    pub member_id: String,
}

/// Get a content management workspace's member.
#[operation(
    method = GET,
    path = "/api/v2/contentmanagement/workspaces/{workspaceId}/members/{memberId}",
    output = models::WorkspaceMember,
    areas = ["content-management"],
    scopes = ["content-management", "content-management:readonly"]
)]
#[derive(Clone)]
pub struct GetContentmanagementWorkspaceMember {
    #[path]
    pub workspace_id: String,
    #[path]
    pub member_id: String,
    #[query(values = ["member"])]
    pub expand: Option<Vec<String>>,
}

/// Replace a content management workspace's member.
#[operation(
    method = PUT,
    path = "/api/v2/contentmanagement/workspaces/{workspaceId}/members/{memberId}",
    output = models::WorkspaceMember,
    areas = ["content-management"],
    scopes = ["content-management"]
)]
#[derive(Clone)]
pub struct PutContentmanagementWorkspaceMember {
    #[path]
    pub workspace_id: String,
    #[path]
    pub member_id: String,
    #[body]
    pub body: Payload<models::WorkspaceMember>,
}

/// List a content management workspace's tag values.
#[operation(
    method = GET,
    path = "/api/v2/contentmanagement/workspaces/{workspaceId}/tagvalues",
    output = models::TagValueEntityListing,
    areas = ["content-management"],
    scopes = ["content-management", "content-management:readonly"],
    paging(
        item = models::TagValue,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetContentmanagementWorkspaceTagvalues {
    #[path]
    pub workspace_id: String,
    #[query]
    pub value: Option<String>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(values = ["acl"])]
    pub expand: Option<Vec<String>>,
}

/// Add to a content management workspace's tag values.
#[operation(
    method = POST,
    path = "/api/v2/contentmanagement/workspaces/{workspaceId}/tagvalues",
    output = models::TagValue,
    areas = ["content-management"],
    scopes = ["content-management"]
)]
#[derive(Clone)]
pub struct PostContentmanagementWorkspaceTagvalues {
    #[path]
    pub workspace_id: String,
    #[body]
    pub body: Payload<models::TagValue>,
}

/// Query a content management workspace's tag values.
#[operation(
    method = POST,
    path = "/api/v2/contentmanagement/workspaces/{workspaceId}/tagvalues/query",
    output = models::TagValueEntityListing,
    areas = ["content-management"],
    effect = read,
    resend_safe = true,
    scopes = ["content-management", "content-management:readonly"],
    paging(
        item = models::TagValue,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "body.pageNumber",
        size = "body.pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct PostContentmanagementWorkspaceTagvaluesQuery {
    #[path]
    pub workspace_id: String,
    #[body]
    pub body: Payload<models::TagQueryRequest>,
    #[query(values = ["acl"])]
    pub expand: Option<Vec<String>>,
}

/// Delete a content management workspace's tag value.
#[operation(
    method = DELETE,
    path = "/api/v2/contentmanagement/workspaces/{workspaceId}/tagvalues/{tagId}",
    areas = ["content-management"],
    scopes = ["content-management"]
)]
#[derive(Clone)]
pub struct DeleteContentmanagementWorkspaceTagvalue {
    #[path]
    pub workspace_id: String,
    #[path]
    pub tag_id: String,
}

/// Get a content management workspace's tag value.
#[operation(
    method = GET,
    path = "/api/v2/contentmanagement/workspaces/{workspaceId}/tagvalues/{tagId}",
    output = models::TagValue,
    areas = ["content-management"],
    scopes = ["content-management", "content-management:readonly"]
)]
#[derive(Clone)]
pub struct GetContentmanagementWorkspaceTagvalue {
    #[path]
    pub workspace_id: String,
    #[path]
    pub tag_id: String,
    #[query(values = ["acl"])]
    pub expand: Option<Vec<String>>,
}

/// Replace a content management workspace's tag value.
#[operation(
    method = PUT,
    path = "/api/v2/contentmanagement/workspaces/{workspaceId}/tagvalues/{tagId}",
    output = Option<models::TagValue>,
    areas = ["content-management"],
    scopes = ["content-management"]
)]
#[derive(Clone)]
pub struct PutContentmanagementWorkspaceTagvalue {
    #[path]
    pub workspace_id: String,
    #[path]
    pub tag_id: String,
    #[body]
    pub body: Payload<models::TagValue>,
}
