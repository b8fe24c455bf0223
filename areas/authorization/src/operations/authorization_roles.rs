// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List authorization roles.
#[operation(
    method = GET,
    path = "/api/v2/authorization/roles",
    output = models::OrganizationRoleEntityListing,
    areas = ["authorization"],
    scopes = ["authorization", "authorization:readonly"],
    any_permission = ["authorization:role:view"],
    paging(
        item = models::DomainOrganizationRole,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetAuthorizationRoles {
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query]
    pub sort_by: Option<String>,
    #[query]
    pub expand: Option<Vec<String>>,
    #[query]
    pub next_page: Option<String>,
    #[query]
    pub previous_page: Option<String>,
    #[query]
    pub name: Option<String>,
    #[query]
    pub permission: Option<Vec<String>>,
    #[query]
    pub default_role_id: Option<Vec<String>>,
    #[query(default = true)]
    pub user_count: Option<bool>,
    #[query]
    pub id: Option<Vec<String>>,
}

/// Create an authorization role.
#[operation(
    method = POST,
    path = "/api/v2/authorization/roles",
    output = models::DomainOrganizationRole,
    areas = ["authorization"],
    scopes = ["authorization"],
    any_permission = ["authorization:role:add"]
)]
#[derive(Clone)]
pub struct PostAuthorizationRoles {
    #[body]
    pub body: Payload<models::DomainOrganizationRoleCreate>,
}

/// Submit authorization role default.
#[operation(
    method = POST,
    path = "/api/v2/authorization/roles/default",
    output = models::OrganizationRoleEntityListing,
    areas = ["authorization"],
    scopes = ["authorization"],
    any_permission = ["authorization:role:edit"]
)]
#[derive(Clone)]
pub struct PostAuthorizationRolesDefault {
    #[query(default = false)]
    pub force: Option<bool>,
}

/// Replace authorization role default.
#[operation(
    method = PUT,
    path = "/api/v2/authorization/roles/default",
    output = models::OrganizationRoleEntityListing,
    areas = ["authorization"],
    scopes = ["authorization"],
    any_permission = ["authorization:role:edit"]
)]
#[derive(Clone)]
pub struct PutAuthorizationRolesDefault {
    #[body]
    pub body: Payload<Vec<models::DomainOrganizationRole>>,
}

/// Get authorization role settings.
#[operation(
    method = GET,
    path = "/api/v2/authorization/roles/settings",
    output = models::RoleSettings,
    areas = ["authorization"],
    scopes = ["authorization", "authorization:readonly"],
    any_permission = ["directory:organization:admin", "authorization:settings:view"]
)]
#[derive(Clone)]
pub struct GetAuthorizationRolesSettings {}

/// Replace authorization role settings.
#[operation(
    method = PUT,
    path = "/api/v2/authorization/roles/settings",
    output = models::RoleSettings,
    areas = ["authorization"],
    scopes = ["authorization"],
    any_permission = ["directory:organization:admin", "authorization:settings:edit"]
)]
#[derive(Clone)]
pub struct PutAuthorizationRolesSettings {
    #[body]
    pub body: Payload<models::RoleSettings>,
}

/// Get an authorization role's comparison with the default.
#[operation(
    method = GET,
    path = "/api/v2/authorization/roles/{leftRoleId}/comparedefault/{rightRoleId}",
    output = models::DomainOrgRoleDifference,
    areas = ["authorization"],
    scopes = ["authorization", "authorization:readonly"],
    any_permission = ["authorization:role:view"]
)]
#[derive(Clone)]
pub struct GetAuthorizationRoleComparedefaultRightRoleId {
    #[path]
    pub left_role_id: String,
    #[path]
    pub right_role_id: String,
}

/// Submit an authorization role's comparison with the default.
#[operation(
    method = POST,
    path = "/api/v2/authorization/roles/{leftRoleId}/comparedefault/{rightRoleId}",
    output = models::DomainOrgRoleDifference,
    areas = ["authorization"],
    effect = read,
    resend_safe = true,
    scopes = ["authorization", "authorization:readonly"],
    any_permission = ["authorization:role:view"]
)]
#[derive(Clone)]
pub struct PostAuthorizationRoleComparedefaultRightRoleId {
    #[path]
    pub left_role_id: String,
    #[path]
    pub right_role_id: String,
    #[body]
    pub body: Payload<models::DomainOrganizationRole>,
}

/// Delete an authorization role.
#[operation(
    method = DELETE,
    path = "/api/v2/authorization/roles/{roleId}",
    areas = ["authorization"],
    scopes = ["authorization"],
    any_permission = ["authorization:role:delete"]
)]
#[derive(Clone)]
pub struct DeleteAuthorizationRole {
    #[path]
    pub role_id: String,
}

/// Get an authorization role.
#[operation(
    method = GET,
    path = "/api/v2/authorization/roles/{roleId}",
    output = models::DomainOrganizationRole,
    areas = ["authorization"],
    scopes = ["authorization", "authorization:readonly"],
    any_permission = ["authorization:role:view"]
)]
#[derive(Clone)]
pub struct GetAuthorizationRole {
    #[path]
    pub role_id: String,
    #[query(default = true)]
    pub user_count: Option<bool>,
    #[query(values = ["unusedPermissions"])]
    pub expand: Option<Vec<String>>,
}

/// Update an authorization role.
#[operation(
    method = PATCH,
    path = "/api/v2/authorization/roles/{roleId}",
    output = models::DomainOrganizationRole,
    areas = ["authorization"],
    scopes = ["authorization"],
    any_permission = ["authorization:role:edit"]
)]
#[derive(Clone)]
pub struct PatchAuthorizationRole {
    #[path]
    pub role_id: String,
    #[body]
    pub body: Payload<models::DomainOrganizationRole>,
}

/// Submit an authorization role.
#[operation(
    method = POST,
    path = "/api/v2/authorization/roles/{roleId}",
    status = 204,
    areas = ["authorization"],
    scopes = ["authorization"],
    all_permissions = ["authorization:grant:add"]
)]
#[derive(Clone)]
pub struct PostAuthorizationRole {
    #[path]
    pub role_id: String,
    #[body]
    pub body: Payload<models::SubjectDivisions>,
    #[query(default = "PC_USER")]
    pub subject_type: Option<String>,
}

/// Replace an authorization role.
#[operation(
    method = PUT,
    path = "/api/v2/authorization/roles/{roleId}",
    output = models::DomainOrganizationRole,
    areas = ["authorization"],
    scopes = ["authorization"],
    any_permission = ["authorization:role:edit"]
)]
#[derive(Clone)]
pub struct PutAuthorizationRole {
    #[path]
    pub role_id: String,
    #[body]
    pub body: Payload<models::DomainOrganizationRoleUpdate>,
}

/// List an authorization role's subject grants.
#[operation(
    method = GET,
    path = "/api/v2/authorization/roles/{roleId}/subjectgrants",
    output = models::SubjectDivisionGrantsEntityListing,
    areas = ["authorization"],
    scopes = ["authorization", "authorization:readonly"],
    any_permission = ["authorization:role:view"],
    paging(
        item = models::SubjectDivisionGrants,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetAuthorizationRoleSubjectgrants {
    #[path]
    pub role_id: String,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query]
    pub sort_by: Option<String>,
    #[query]
    pub expand: Option<Vec<String>>,
    #[query]
    pub next_page: Option<String>,
    #[query]
    pub previous_page: Option<String>,
}

/// List an authorization role's users.
#[operation(
    method = GET,
    path = "/api/v2/authorization/roles/{roleId}/users",
    output = models::UserReferenceEntityListing,
    areas = ["authorization"],
    scopes = ["authorization", "authorization:readonly"],
    paging(
        item = models::UserReference,
        items = "entities",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetAuthorizationRoleUsers {
    #[path]
    pub role_id: String,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
}

/// Add an authorization role's users.
#[operation(
    method = PUT,
    path = "/api/v2/authorization/roles/{roleId}/users/add",
    output = Vec<String>,
    areas = ["authorization"],
    scopes = ["authorization"],
    any_permission = ["authorization:grant:add"],
    inverse(
        members(
            key = ["id"],
            list = "/api/v2/authorization/roles/{roleId}/users",
            named = ["id=body[]"],
            noun = "holder",
            remove = "PUT /api/v2/authorization/roles/{roleId}/users/remove [\"{id}\"]"
        )
    )
)]
#[derive(Clone)]
pub struct PutAuthorizationRoleUsersAdd {
    #[path]
    pub role_id: String,
    #[body]
    pub body: Payload<Vec<String>>,
}

/// Remove an authorization role's users.
#[operation(
    method = PUT,
    path = "/api/v2/authorization/roles/{roleId}/users/remove",
    output = Vec<String>,
    areas = ["authorization"],
    effect = delete,
    resend_safe = false,
    scopes = ["authorization"],
    any_permission = ["authorization:grant:delete"],
    inverse(
        members(
            change = remove,
            key = ["id"],
            list = "/api/v2/authorization/roles/{roleId}/users",
            named = ["id=body[]"],
            noun = "holder",
            remove = "PUT /api/v2/authorization/roles/{roleId}/users/remove [\"{id}\"]"
        )
    )
)]
#[derive(Clone)]
pub struct PutAuthorizationRoleUsersRemove {
    #[path]
    pub role_id: String,
    #[body]
    pub body: Payload<Vec<String>>,
}
