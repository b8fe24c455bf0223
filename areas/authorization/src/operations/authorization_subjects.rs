// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Json, Map, Payload, operation};

use crate::models;

/// Get my authorization subjects.
#[operation(
    method = GET,
    path = "/api/v2/authorization/subjects/me",
    output = models::AuthzSubject,
    areas = ["authorization", "users"],
    scopes = ["authorization", "authorization:readonly"]
)]
#[derive(Clone)]
pub struct GetAuthorizationSubjectsMe {
    #[query(default = false)]
    pub include_duplicates: Option<bool>,
}

/// Get authorization subject role counts.
#[operation(
    method = GET,
    path = "/api/v2/authorization/subjects/rolecounts",
    output = Map<Json>,
    areas = ["authorization"],
    scopes = ["authorization", "authorization:readonly"],
    any_permission = ["authorization:grant:view"]
)]
#[derive(Clone)]
pub struct GetAuthorizationSubjectsRolecounts {
    #[query]
    pub id: Option<Vec<String>>,
}

/// Get an authorization subject.
#[operation(
    method = GET,
    path = "/api/v2/authorization/subjects/{subjectId}",
    output = models::AuthzSubject,
    areas = ["authorization", "users"],
    scopes = ["authorization", "authorization:readonly"],
    any_permission = ["authorization:grant:view"]
)]
#[derive(Clone)]
pub struct GetAuthorizationSubject {
    #[path]
    pub subject_id: String,
    #[query(default = false)]
    pub include_duplicates: Option<bool>,
}

/// Bulk add an authorization subject.
#[operation(
    method = POST,
    path = "/api/v2/authorization/subjects/{subjectId}/bulkadd",
    status = 204,
    areas = ["authorization", "users"],
    scopes = ["authorization"],
    all_permissions = ["authorization:grant:add"],
    inverse(
        members(
            add = "POST /api/v2/authorization/subjects/{subjectId}/divisions/{division.id}/roles/{role.id}",
            items = "grants",
            key = ["role.id", "division.id"],
            list = "/api/v2/authorization/subjects/{subjectId}?includeDuplicates=true",
            named = ["role.id=body.grants[].roleId", "division.id=body.grants[].divisionId"],
            noun = "role",
            own = "subjectId",
            remove = "DELETE /api/v2/authorization/subjects/{subjectId}/divisions/{division.id}/roles/{role.id}"
        )
    )
)]
#[derive(Clone)]
pub struct PostAuthorizationSubjectBulkadd {
    #[path]
    pub subject_id: String,
    #[body]
    pub body: Payload<models::RoleDivisionGrants>,
    #[query(default = "PC_USER")]
    pub subject_type: Option<String>,
}

/// Bulk remove an authorization subject.
#[operation(
    method = POST,
    path = "/api/v2/authorization/subjects/{subjectId}/bulkremove",
    status = 204,
    areas = ["authorization", "users"],
    effect = delete,
    resend_safe = false,
    scopes = ["authorization"],
    all_permissions = ["authorization:grant:delete"],
    inverse(
        members(
            add = "POST /api/v2/authorization/subjects/{subjectId}/divisions/{division.id}/roles/{role.id}",
            change = remove,
            items = "grants",
            key = ["role.id", "division.id"],
            list = "/api/v2/authorization/subjects/{subjectId}?includeDuplicates=true",
            named = ["role.id=body.grants[].roleId", "division.id=body.grants[].divisionId"],
            noun = "role",
            own = "subjectId",
            remove = "DELETE /api/v2/authorization/subjects/{subjectId}/divisions/{division.id}/roles/{role.id}"
        )
    )
)]
#[derive(Clone)]
pub struct PostAuthorizationSubjectBulkremove {
    #[path]
    pub subject_id: String,
    #[body]
    pub body: Payload<models::RoleDivisionGrants>,
}

/// Bulk replace an authorization subject.
#[operation(
    method = POST,
    path = "/api/v2/authorization/subjects/{subjectId}/bulkreplace",
    status = 204,
    areas = ["authorization", "users"],
    scopes = ["authorization"],
    all_permissions = ["authorization:grant:add", "authorization:grant:delete"],
    inverse(
        members(
            add = "POST /api/v2/authorization/subjects/{subjectId}/divisions/{division.id}/roles/{role.id}",
            change = replace,
            items = "grants",
            key = ["role.id", "division.id"],
            list = "/api/v2/authorization/subjects/{subjectId}?includeDuplicates=true",
            named = ["role.id=body.grants[].roleId", "division.id=body.grants[].divisionId"],
            noun = "role",
            own = "subjectId",
            remove = "DELETE /api/v2/authorization/subjects/{subjectId}/divisions/{division.id}/roles/{role.id}"
        )
    )
)]
#[derive(Clone)]
pub struct PostAuthorizationSubjectBulkreplace {
    #[path]
    pub subject_id: String,
    #[body]
    pub body: Payload<models::RoleDivisionGrants>,
    #[query(default = "PC_USER")]
    pub subject_type: Option<String>,
}

/// Delete a division's role.
#[operation(
    method = DELETE,
    path = "/api/v2/authorization/subjects/{subjectId}/divisions/{divisionId}/roles/{roleId}",
    areas = ["authorization", "users"],
    scopes = ["authorization"],
    all_permissions = ["authorization:grant:delete"],
    inverse(
        members(
            add = "POST /api/v2/authorization/subjects/{subjectId}/divisions/{division.id}/roles/{role.id}",
            items = "grants",
            key = ["role.id", "division.id"],
            list = "/api/v2/authorization/subjects/{subjectId}?includeDuplicates=true",
            named = ["role.id=roleId", "division.id=divisionId"],
            noun = "role",
            own = "subjectId",
            remove = "DELETE /api/v2/authorization/subjects/{subjectId}/divisions/{division.id}/roles/{role.id}"
        )
    )
)]
#[derive(Clone)]
pub struct DeleteAuthorizationSubjectDivisionRole {
    #[path]
    pub subject_id: String,
    #[path]
    pub division_id: String,
    #[path]
    pub role_id: String,
}

/// Submit a division's role.
#[operation(
    method = POST,
    path = "/api/v2/authorization/subjects/{subjectId}/divisions/{divisionId}/roles/{roleId}",
    areas = ["authorization", "users"],
    scopes = ["authorization"],
    all_permissions = ["authorization:grant:add"],
    inverse(
        members(
            add = "POST /api/v2/authorization/subjects/{subjectId}/divisions/{division.id}/roles/{role.id}",
            items = "grants",
            key = ["role.id", "division.id"],
            list = "/api/v2/authorization/subjects/{subjectId}?includeDuplicates=true",
            named = ["role.id=roleId", "division.id=divisionId"],
            noun = "role",
            own = "subjectId",
            remove = "DELETE /api/v2/authorization/subjects/{subjectId}/divisions/{division.id}/roles/{role.id}"
        )
    )
)]
#[derive(Clone)]
pub struct PostAuthorizationSubjectDivisionRole {
    #[path]
    pub subject_id: String,
    #[path]
    pub division_id: String,
    #[path]
    pub role_id: String,
    #[query(default = "PC_USER")]
    pub subject_type: Option<String>,
}
