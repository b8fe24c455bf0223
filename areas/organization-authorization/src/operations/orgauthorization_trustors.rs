// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Json, operation};

use crate::models;

/// Delete org authorization trustors.
#[operation(
    method = DELETE,
    path = "/api/v2/orgauthorization/trustors",
    output = Json,
    areas = ["organization-authorization"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct DeleteOrgauthorizationTrustors {
    #[query]
    pub id: Vec<String>,
}

/// List org authorization trustors.
#[operation(
    method = GET,
    path = "/api/v2/orgauthorization/trustors",
    output = models::TrustorEntityListing,
    areas = ["organization-authorization"],
    scopes = ["organization-authorization", "organization-authorization:readonly"],
    any_permission = ["authorization:orgTrustor:view"],
    paging(
        item = models::Trustor,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetOrgauthorizationTrustors {
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
}

/// Delete an org authorization trustor.
#[operation(
    method = DELETE,
    path = "/api/v2/orgauthorization/trustors/{trustorOrgId}",
    status = 204,
    areas = ["organization-authorization"],
    scopes = ["organization-authorization"],
    any_permission = ["authorization:orgTrustor:delete"]
)]
#[derive(Clone)]
pub struct DeleteOrgauthorizationTrustor {
    #[path]
    pub trustor_org_id: String,
}

/// Get an org authorization trustor.
#[operation(
    method = GET,
    path = "/api/v2/orgauthorization/trustors/{trustorOrgId}",
    output = models::Trustor,
    areas = ["organization-authorization"],
    scopes = ["organization-authorization", "organization-authorization:readonly"],
    any_permission = ["authorization:orgTrustor:view"]
)]
#[derive(Clone)]
pub struct GetOrgauthorizationTrustor {
    #[path]
    pub trustor_org_id: String,
}

/// List an org authorization trustor's cloned users.
#[operation(
    method = GET,
    path = "/api/v2/orgauthorization/trustors/{trustorOrgId}/clonedusers",
    output = models::ClonedUserEntityListing,
    areas = ["organization-authorization"],
    scopes = ["organization-authorization", "organization-authorization:readonly"],
    any_permission = ["authorization:orgTrusteeUser:view"]
)]
#[derive(Clone)]
pub struct GetOrgauthorizationTrustorClonedusers {
    #[path]
    pub trustor_org_id: String,
}

/// Delete an org authorization trustor's cloned user.
#[operation(
    method = DELETE,
    path = "/api/v2/orgauthorization/trustors/{trustorOrgId}/clonedusers/{trusteeUserId}",
    status = 204,
    areas = ["organization-authorization"],
    scopes = ["organization-authorization"],
    any_permission = ["authorization:orgTrusteeUser:delete"]
)]
#[derive(Clone)]
pub struct DeleteOrgauthorizationTrustorCloneduser {
    #[path]
    pub trustor_org_id: String,
    #[path]
    pub trustee_user_id: String,
}

/// Get an org authorization trustor's cloned user.
#[operation(
    method = GET,
    path = "/api/v2/orgauthorization/trustors/{trustorOrgId}/clonedusers/{trusteeUserId}",
    output = models::ClonedUser,
    areas = ["organization-authorization"],
    scopes = ["organization-authorization", "organization-authorization:readonly"],
    any_permission = ["authorization:orgTrusteeUser:view"]
)]
#[derive(Clone)]
pub struct GetOrgauthorizationTrustorCloneduser {
    #[path]
    pub trustor_org_id: String,
    #[path]
    pub trustee_user_id: String,
}

/// Replace an org authorization trustor's cloned user.
#[operation(
    method = PUT,
    path = "/api/v2/orgauthorization/trustors/{trustorOrgId}/clonedusers/{trusteeUserId}",
    output = models::ClonedUser,
    areas = ["organization-authorization"],
    scopes = ["organization-authorization"],
    all_permissions = ["authorization:orgTrusteeUser:add"]
)]
#[derive(Clone)]
pub struct PutOrgauthorizationTrustorCloneduser {
    #[path]
    pub trustor_org_id: String,
    #[path]
    pub trustee_user_id: String,
}

/// List an org authorization trustor's groups.
#[operation(
    method = GET,
    path = "/api/v2/orgauthorization/trustors/{trustorOrgId}/groups",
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
pub struct GetOrgauthorizationTrustorGroups {
    #[path]
    pub trustor_org_id: String,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
}

/// Delete an org authorization trustor's group.
#[operation(
    method = DELETE,
    path = "/api/v2/orgauthorization/trustors/{trustorOrgId}/groups/{trustorGroupId}",
    status = 204,
    areas = ["organization-authorization"],
    scopes = ["organization-authorization"],
    any_permission = ["authorization:orgTrusteeGroup:delete"]
)]
#[derive(Clone)]
pub struct DeleteOrgauthorizationTrustorGroup {
    #[path]
    pub trustor_org_id: String,
    #[path]
    pub trustor_group_id: String,
}

/// Get an org authorization trustor's group.
#[operation(
    method = GET,
    path = "/api/v2/orgauthorization/trustors/{trustorOrgId}/groups/{trustorGroupId}",
    output = models::TrustGroup,
    areas = ["organization-authorization"],
    scopes = ["organization-authorization", "organization-authorization:readonly"],
    any_permission = ["authorization:orgTrusteeGroup:view"]
)]
#[derive(Clone)]
pub struct GetOrgauthorizationTrustorGroup {
    #[path]
    pub trustor_org_id: String,
    #[path]
    pub trustor_group_id: String,
}

/// Replace an org authorization trustor's group.
#[operation(
    method = PUT,
    path = "/api/v2/orgauthorization/trustors/{trustorOrgId}/groups/{trustorGroupId}",
    output = models::TrustGroup,
    areas = ["organization-authorization"],
    scopes = ["organization-authorization"],
    all_permissions = ["authorization:orgTrusteeGroup:add"]
)]
#[derive(Clone)]
pub struct PutOrgauthorizationTrustorGroup {
    #[path]
    pub trustor_org_id: String,
    #[path]
    pub trustor_group_id: String,
}

/// List an org authorization trustor's users.
#[operation(
    method = GET,
    path = "/api/v2/orgauthorization/trustors/{trustorOrgId}/users",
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
pub struct GetOrgauthorizationTrustorUsers {
    #[path]
    pub trustor_org_id: String,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
}

/// Delete an org authorization trustor's user.
#[operation(
    method = DELETE,
    path = "/api/v2/orgauthorization/trustors/{trustorOrgId}/users/{trusteeUserId}",
    status = 204,
    areas = ["organization-authorization"],
    scopes = ["organization-authorization"],
    any_permission = ["authorization:orgTrusteeUser:delete"]
)]
#[derive(Clone)]
pub struct DeleteOrgauthorizationTrustorUser {
    #[path]
    pub trustor_org_id: String,
    #[path]
    pub trustee_user_id: String,
}

/// Get an org authorization trustor's user.
#[operation(
    method = GET,
    path = "/api/v2/orgauthorization/trustors/{trustorOrgId}/users/{trusteeUserId}",
    output = models::TrustUser,
    areas = ["organization-authorization"],
    scopes = ["organization-authorization", "organization-authorization:readonly"],
    any_permission = ["authorization:orgTrusteeUser:view"]
)]
#[derive(Clone)]
pub struct GetOrgauthorizationTrustorUser {
    #[path]
    pub trustor_org_id: String,
    #[path]
    pub trustee_user_id: String,
}

/// Replace an org authorization trustor's user.
#[operation(
    method = PUT,
    path = "/api/v2/orgauthorization/trustors/{trustorOrgId}/users/{trusteeUserId}",
    output = models::TrustUser,
    areas = ["organization-authorization"],
    scopes = ["organization-authorization"],
    all_permissions = ["authorization:orgTrusteeUser:add"]
)]
#[derive(Clone)]
pub struct PutOrgauthorizationTrustorUser {
    #[path]
    pub trustor_org_id: String,
    #[path]
    pub trustee_user_id: String,
}
