// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Json, Payload, operation};

use crate::models;

/// Delete org authorization trustees.
#[operation(
    method = DELETE,
    path = "/api/v2/orgauthorization/trustees",
    output = Json,
    areas = ["organization-authorization"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct DeleteOrgauthorizationTrustees {
    #[query]
    pub id: Vec<String>,
}

/// List org authorization trustees.
#[operation(
    method = GET,
    path = "/api/v2/orgauthorization/trustees",
    output = models::TrustEntityListing,
    areas = ["organization-authorization"],
    scopes = ["organization-authorization", "organization-authorization:readonly"],
    any_permission = ["authorization:orgTrustee:view"],
    paging(
        item = models::Trustee,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetOrgauthorizationTrustees {
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
}

/// Create an org authorization trustee.
#[operation(
    method = POST,
    path = "/api/v2/orgauthorization/trustees",
    output = models::Trustee,
    areas = ["organization-authorization"],
    scopes = ["organization-authorization"],
    all_permissions = ["authorization:orgTrustee:add", "authorization:orgTrusteeUser:add"]
)]
#[derive(Clone)]
pub struct PostOrgauthorizationTrustees {
    #[body]
    pub body: Payload<models::TrustCreate>,
}

/// Create an org authorization trustee audit.
#[operation(
    method = POST,
    path = "/api/v2/orgauthorization/trustees/audits",
    output = models::AuditQueryResponse,
    areas = ["organization-authorization"],
    effect = read,
    resend_safe = true,
    scopes = ["organization-authorization", "organization-authorization:readonly"],
    any_permission = ["authorization:audit:view"]
)]
#[derive(Clone)]
pub struct PostOrgauthorizationTrusteesAudits {
    #[body]
    pub body: Payload<models::TrusteeAuditQueryRequest>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = "timestamp")]
    pub sort_by: Option<String>,
    #[query(default = "descending")]
    pub sort_order: Option<String>,
}

/// List org authorization trustee care.
#[operation(
    method = GET,
    path = "/api/v2/orgauthorization/trustees/care",
    output = models::TrusteeReferenceList,
    areas = ["organization-authorization"],
    scopes = ["organization-authorization", "organization-authorization:readonly"],
    any_permission = ["authorization:orgTrustee:view", "authorization:orgTrusteeUser:view"]
)]
#[derive(Clone)]
pub struct GetOrgauthorizationTrusteesCare {}

/// Submit org authorization trustee care.
#[operation(
    method = POST,
    path = "/api/v2/orgauthorization/trustees/care",
    output = models::TrustEntityListing,
    areas = ["organization-authorization"],
    scopes = ["organization-authorization"],
    all_permissions = ["authorization:orgTrustee:add", "authorization:orgTrusteeUser:add"]
)]
#[derive(Clone)]
pub struct PostOrgauthorizationTrusteesCare {
    #[query]
    pub assign_default_role: Option<bool>,
    #[query]
    pub auto_expire: Option<bool>,
    #[query]
    pub assign_full_access: Option<bool>,
    #[query]
    pub allow_trusted_user_access: Option<bool>,
}

/// Get org authorization trustee default.
#[operation(
    method = GET,
    path = "/api/v2/orgauthorization/trustees/default",
    output = models::Trustee,
    areas = ["organization-authorization"],
    scopes = ["organization-authorization", "organization-authorization:readonly"],
    any_permission = ["authorization:orgTrustee:view", "authorization:orgTrusteeUser:view"]
)]
#[derive(Clone)]
pub struct GetOrgauthorizationTrusteesDefault {}

/// Submit org authorization trustee default.
#[operation(
    method = POST,
    path = "/api/v2/orgauthorization/trustees/default",
    output = models::Trustee,
    areas = ["organization-authorization"],
    scopes = ["organization-authorization"],
    all_permissions = ["authorization:orgTrustee:add", "authorization:orgTrusteeUser:add"]
)]
#[derive(Clone)]
pub struct PostOrgauthorizationTrusteesDefault {
    #[query]
    pub assign_default_role: Option<bool>,
    #[query]
    pub auto_expire: Option<bool>,
}

/// Delete an org authorization trustee.
#[operation(
    method = DELETE,
    path = "/api/v2/orgauthorization/trustees/{trusteeOrgId}",
    status = 204,
    areas = ["organization-authorization"],
    scopes = ["organization-authorization"],
    any_permission = ["authorization:orgTrustee:delete"]
)]
#[derive(Clone)]
pub struct DeleteOrgauthorizationTrustee {
    #[path]
    pub trustee_org_id: String,
}

/// Get an org authorization trustee.
#[operation(
    method = GET,
    path = "/api/v2/orgauthorization/trustees/{trusteeOrgId}",
    output = models::Trustee,
    areas = ["organization-authorization"],
    scopes = ["organization-authorization", "organization-authorization:readonly"],
    any_permission = ["authorization:orgTrustee:view"]
)]
#[derive(Clone)]
pub struct GetOrgauthorizationTrustee {
    #[path]
    pub trustee_org_id: String,
}

/// Replace an org authorization trustee.
#[operation(
    method = PUT,
    path = "/api/v2/orgauthorization/trustees/{trusteeOrgId}",
    output = models::Trustee,
    areas = ["organization-authorization"],
    scopes = ["organization-authorization"],
    any_permission = ["authorization:orgTrustee:edit"]
)]
#[derive(Clone)]
pub struct PutOrgauthorizationTrustee {
    #[path]
    pub trustee_org_id: String,
    #[body]
    pub body: Payload<models::TrustUpdate>,
}

/// List an org authorization trustee's cloned users.
#[operation(
    method = GET,
    path = "/api/v2/orgauthorization/trustees/{trusteeOrgId}/clonedusers",
    output = models::ClonedUserEntityListing,
    areas = ["organization-authorization"],
    scopes = ["users", "users:readonly"],
    any_permission = ["directory:user:view"]
)]
#[derive(Clone)]
pub struct GetOrgauthorizationTrusteeClonedusers {
    #[path]
    pub trustee_org_id: String,
}

/// Delete an org authorization trustee's cloned user.
#[operation(
    method = DELETE,
    path = "/api/v2/orgauthorization/trustees/{trusteeOrgId}/clonedusers/{trusteeUserId}",
    status = 204,
    areas = ["organization-authorization"],
    scopes = ["users"],
    any_permission = ["directory:user:delete"]
)]
#[derive(Clone)]
pub struct DeleteOrgauthorizationTrusteeCloneduser {
    #[path]
    pub trustee_org_id: String,
    #[path]
    pub trustee_user_id: String,
}

/// List an org authorization trustee's groups.
#[operation(
    method = GET,
    path = "/api/v2/orgauthorization/trustees/{trusteeOrgId}/groups",
    output = models::TrustGroupEntityListing,
    areas = ["organization-authorization"],
    scopes = ["organization-authorization", "organization-authorization:readonly"],
    any_permission = ["authorization:orgTrusteeGroup:view"],
    paging(
        item = models::TrustGroup,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetOrgauthorizationTrusteeGroups {
    #[path]
    pub trustee_org_id: String,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
}

/// Add to an org authorization trustee's groups.
#[operation(
    method = POST,
    path = "/api/v2/orgauthorization/trustees/{trusteeOrgId}/groups",
    output = models::TrustGroup,
    areas = ["organization-authorization"],
    scopes = ["organization-authorization"],
    any_permission = ["authorization:orgTrusteeGroup:add"]
)]
#[derive(Clone)]
pub struct PostOrgauthorizationTrusteeGroups {
    #[path]
    pub trustee_org_id: String,
    #[body]
    pub body: Payload<models::TrustMemberCreate>,
}

/// Delete an org authorization trustee's group.
#[operation(
    method = DELETE,
    path = "/api/v2/orgauthorization/trustees/{trusteeOrgId}/groups/{trusteeGroupId}",
    status = 204,
    areas = ["organization-authorization"],
    scopes = ["organization-authorization"],
    any_permission = ["authorization:orgTrusteeGroup:delete"]
)]
#[derive(Clone)]
pub struct DeleteOrgauthorizationTrusteeGroup {
    #[path]
    pub trustee_org_id: String,
    #[path]
    pub trustee_group_id: String,
}

/// Get an org authorization trustee's group.
#[operation(
    method = GET,
    path = "/api/v2/orgauthorization/trustees/{trusteeOrgId}/groups/{trusteeGroupId}",
    output = models::TrustGroup,
    areas = ["organization-authorization"],
    scopes = ["organization-authorization", "organization-authorization:readonly"],
    any_permission = ["authorization:orgTrusteeGroup:view"]
)]
#[derive(Clone)]
pub struct GetOrgauthorizationTrusteeGroup {
    #[path]
    pub trustee_org_id: String,
    #[path]
    pub trustee_group_id: String,
}

/// Replace a group's role divisions.
#[operation(
    method = PUT,
    path = "/api/v2/orgauthorization/trustees/{trusteeOrgId}/groups/{trusteeGroupId}/roledivisions",
    output = models::UserAuthorization,
    areas = ["organization-authorization"],
    scopes = ["organization-authorization"],
    any_permission = ["authorization:orgTrusteeGroup:edit"]
)]
#[derive(Clone)]
pub struct PutOrgauthorizationTrusteeGroupRoledivisions {
    #[path]
    pub trustee_org_id: String,
    #[path]
    pub trustee_group_id: String,
    #[body]
    pub body: Payload<models::RoleDivisionGrants>,
}

/// Delete a group's roles.
#[operation(
    method = DELETE,
    path = "/api/v2/orgauthorization/trustees/{trusteeOrgId}/groups/{trusteeGroupId}/roles",
    status = 204,
    areas = ["organization-authorization"],
    scopes = ["organization-authorization"],
    any_permission = ["authorization:orgTrusteeGroup:delete"]
)]
#[derive(Clone)]
pub struct DeleteOrgauthorizationTrusteeGroupRoles {
    #[path]
    pub trustee_org_id: String,
    #[path]
    pub trustee_group_id: String,
}

/// Get a group's roles.
#[operation(
    method = GET,
    path = "/api/v2/orgauthorization/trustees/{trusteeOrgId}/groups/{trusteeGroupId}/roles",
    output = models::UserAuthorization,
    areas = ["organization-authorization"],
    scopes = ["organization-authorization", "organization-authorization:readonly"],
    any_permission = ["authorization:orgTrusteeGroup:view"]
)]
#[derive(Clone)]
pub struct GetOrgauthorizationTrusteeGroupRoles {
    #[path]
    pub trustee_org_id: String,
    #[path]
    pub trustee_group_id: String,
}

/// Replace a group's roles.
#[operation(
    method = PUT,
    path = "/api/v2/orgauthorization/trustees/{trusteeOrgId}/groups/{trusteeGroupId}/roles",
    output = models::UserAuthorization,
    areas = ["organization-authorization"],
    scopes = ["organization-authorization"],
    any_permission = ["authorization:orgTrusteeGroup:edit"]
)]
#[derive(Clone)]
pub struct PutOrgauthorizationTrusteeGroupRoles {
    #[path]
    pub trustee_org_id: String,
    #[path]
    pub trustee_group_id: String,
    #[body]
    pub body: Payload<Vec<String>>,
}

/// List an org authorization trustee's users.
#[operation(
    method = GET,
    path = "/api/v2/orgauthorization/trustees/{trusteeOrgId}/users",
    output = models::TrustUserEntityListing,
    areas = ["organization-authorization"],
    scopes = ["organization-authorization", "organization-authorization:readonly"],
    any_permission = ["authorization:orgTrusteeUser:view"],
    paging(
        item = models::TrustUser,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetOrgauthorizationTrusteeUsers {
    #[path]
    pub trustee_org_id: String,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
}

/// Add to an org authorization trustee's users.
#[operation(
    method = POST,
    path = "/api/v2/orgauthorization/trustees/{trusteeOrgId}/users",
    output = models::TrustUser,
    areas = ["organization-authorization"],
    scopes = ["organization-authorization"],
    any_permission = ["authorization:orgTrusteeUser:add"]
)]
#[derive(Clone)]
pub struct PostOrgauthorizationTrusteeUsers {
    #[path]
    pub trustee_org_id: String,
    #[body]
    pub body: Payload<models::TrustMemberCreate>,
}

/// Delete an org authorization trustee's user.
#[operation(
    method = DELETE,
    path = "/api/v2/orgauthorization/trustees/{trusteeOrgId}/users/{trusteeUserId}",
    status = 204,
    areas = ["organization-authorization"],
    scopes = ["organization-authorization"],
    any_permission = ["authorization:orgTrusteeUser:delete"]
)]
#[derive(Clone)]
pub struct DeleteOrgauthorizationTrusteeUser {
    #[path]
    pub trustee_org_id: String,
    #[path]
    pub trustee_user_id: String,
}

/// Get an org authorization trustee's user.
#[operation(
    method = GET,
    path = "/api/v2/orgauthorization/trustees/{trusteeOrgId}/users/{trusteeUserId}",
    output = models::TrustUser,
    areas = ["organization-authorization"],
    scopes = ["organization-authorization", "organization-authorization:readonly"],
    any_permission = ["authorization:orgTrusteeUser:view"]
)]
#[derive(Clone)]
pub struct GetOrgauthorizationTrusteeUser {
    #[path]
    pub trustee_org_id: String,
    #[path]
    pub trustee_user_id: String,
}

/// Replace a user's role divisions.
#[operation(
    method = PUT,
    path = "/api/v2/orgauthorization/trustees/{trusteeOrgId}/users/{trusteeUserId}/roledivisions",
    output = models::UserAuthorization,
    areas = ["organization-authorization"],
    scopes = ["organization-authorization"],
    any_permission = ["authorization:orgTrusteeUser:edit"]
)]
#[derive(Clone)]
pub struct PutOrgauthorizationTrusteeUserRoledivisions {
    #[path]
    pub trustee_org_id: String,
    #[path]
    pub trustee_user_id: String,
    #[body]
    pub body: Payload<models::RoleDivisionGrants>,
}

/// Delete a user's roles.
#[operation(
    method = DELETE,
    path = "/api/v2/orgauthorization/trustees/{trusteeOrgId}/users/{trusteeUserId}/roles",
    status = 204,
    areas = ["organization-authorization"],
    scopes = ["organization-authorization"],
    any_permission = ["authorization:orgTrusteeUser:delete"]
)]
#[derive(Clone)]
pub struct DeleteOrgauthorizationTrusteeUserRoles {
    #[path]
    pub trustee_org_id: String,
    #[path]
    pub trustee_user_id: String,
}

/// Get a user's roles.
#[operation(
    method = GET,
    path = "/api/v2/orgauthorization/trustees/{trusteeOrgId}/users/{trusteeUserId}/roles",
    output = models::UserAuthorization,
    areas = ["organization-authorization"],
    scopes = ["organization-authorization", "organization-authorization:readonly"],
    any_permission = ["authorization:orgTrusteeUser:view"]
)]
#[derive(Clone)]
pub struct GetOrgauthorizationTrusteeUserRoles {
    #[path]
    pub trustee_org_id: String,
    #[path]
    pub trustee_user_id: String,
}

/// Replace a user's roles.
#[operation(
    method = PUT,
    path = "/api/v2/orgauthorization/trustees/{trusteeOrgId}/users/{trusteeUserId}/roles",
    output = models::UserAuthorization,
    areas = ["organization-authorization"],
    scopes = ["organization-authorization"],
    any_permission = ["authorization:orgTrusteeUser:edit"]
)]
#[derive(Clone)]
pub struct PutOrgauthorizationTrusteeUserRoles {
    #[path]
    pub trustee_org_id: String,
    #[path]
    pub trustee_user_id: String,
    #[body]
    pub body: Payload<Vec<String>>,
}
