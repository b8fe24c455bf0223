// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Json, Map, Payload, operation};

use crate::models;

/// List groups.
#[operation(
    method = GET,
    path = "/api/v2/groups",
    output = models::GroupEntityListing,
    areas = ["groups"],
    scopes = ["groups", "groups:readonly"],
    paging(
        item = models::Group,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetGroups {
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query]
    pub id: Option<Vec<String>>,
    #[query]
    pub jabber_id: Option<Vec<String>>,
    #[query(default = "ASC", values = ["ascending", "descending"])]
    pub sort_order: Option<String>,
}

/// Create a group.
#[operation(
    method = POST,
    path = "/api/v2/groups",
    output = models::Group,
    areas = ["groups"],
    scopes = ["groups"],
    any_permission = ["directory:group:add"]
)]
#[derive(Clone)]
pub struct PostGroups {
    #[body]
    pub body: Payload<models::GroupCreate>,
}

/// Submit group dynamic settings preview.
#[operation(
    method = POST,
    path = "/api/v2/groups/dynamicsettings/preview",
    output = Json,
    areas = ["groups"],
    lifecycle = preview,
    effect = read,
    resend_safe = true
)]
#[derive(Clone)]
pub struct PostGroupsDynamicsettingsPreview {
    #[body]
    pub body: Payload<Map<Json>>,
}

/// Search groups.
#[operation(
    method = GET,
    path = "/api/v2/groups/search",
    output = models::GroupsSearchResponse,
    areas = ["groups", "search"],
    scopes = ["groups", "groups:readonly"],
    paging(
        item = models::Group,
        items = "results",
        next_uri = "nextPage",
        page_count = "pageCount",
        param = "q64",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetGroupsSearch {
    #[query]
    pub q64: String,
    #[query]
    pub expand: Option<Vec<String>>,
}

/// Search groups.
#[operation(
    method = POST,
    path = "/api/v2/groups/search",
    output = models::GroupsSearchResponse,
    areas = ["groups", "search"],
    effect = read,
    resend_safe = true,
    scopes = ["groups"],
    paging(
        item = models::Group,
        items = "results",
        page_count = "pageCount",
        param = "body.pageNumber",
        size = "body.pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct PostGroupsSearch {
    #[body]
    pub body: Payload<models::GroupSearchRequest>,
}

/// Delete a group.
#[operation(
    method = DELETE,
    path = "/api/v2/groups/{groupId}",
    areas = ["groups"],
    scopes = ["groups"],
    any_permission = ["directory:group:delete"]
)]
#[derive(Clone)]
pub struct DeleteGroup {
    #[path]
    pub group_id: String,
}

/// Get a group.
#[operation(
    method = GET,
    path = "/api/v2/groups/{groupId}",
    output = models::Group,
    areas = ["groups"],
    scopes = ["groups", "groups:readonly"]
)]
#[derive(Clone)]
pub struct GetGroup {
    #[path]
    pub group_id: String,
}

/// Replace a group.
#[operation(
    method = PUT,
    path = "/api/v2/groups/{groupId}",
    output = models::Group,
    areas = ["groups"],
    scopes = ["groups"],
    any_permission = ["directory:group:edit"]
)]
#[derive(Clone)]
pub struct PutGroup {
    #[path]
    pub group_id: String,
    #[body]
    pub body: Option<Payload<models::GroupUpdate>>,
}

/// Delete a group's dynamic settings.
#[operation(
    method = DELETE,
    path = "/api/v2/groups/{groupId}/dynamicsettings",
    output = Json,
    areas = ["groups"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct DeleteGroupDynamicsettings {
    #[path]
    pub group_id: String,
}

/// Get a group's dynamic settings.
#[operation(
    method = GET,
    path = "/api/v2/groups/{groupId}/dynamicsettings",
    output = Json,
    areas = ["groups"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct GetGroupDynamicsettings {
    #[path]
    pub group_id: String,
}

/// Replace a group's dynamic settings.
#[operation(
    method = PUT,
    path = "/api/v2/groups/{groupId}/dynamicsettings",
    output = Json,
    areas = ["groups"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct PutGroupDynamicsettings {
    #[path]
    pub group_id: String,
    #[body]
    pub body: Payload<Map<Json>>,
}

/// List a group's individuals.
#[operation(
    method = GET,
    path = "/api/v2/groups/{groupId}/individuals",
    output = models::UserEntityListing,
    areas = ["groups"],
    scopes = ["groups", "groups:readonly"]
)]
#[derive(Clone)]
pub struct GetGroupIndividuals {
    #[path]
    pub group_id: String,
}

/// Delete a group's members.
#[operation(
    method = DELETE,
    path = "/api/v2/groups/{groupId}/members",
    output = models::Empty,
    status = 202,
    areas = ["groups"],
    scopes = ["groups"],
    inverse(
        members(
            add = "POST /api/v2/groups/{groupId}/members {\"memberIds\":[\"{id}\"]}",
            items = "entities",
            key = ["id"],
            list = "/api/v2/groups/{groupId}/individuals",
            named = ["id=ids"],
            noun = "member",
            remove = "DELETE /api/v2/groups/{groupId}/members?ids={id}"
        )
    )
)]
#[derive(Clone)]
pub struct DeleteGroupMembers {
    #[path]
    pub group_id: String,
    #[query]
    pub ids: String,
}

/// List a group's members.
#[operation(
    method = GET,
    path = "/api/v2/groups/{groupId}/members",
    output = models::UserEntityListing,
    areas = ["groups"],
    scopes = ["groups", "groups:readonly"],
    paging(
        item = models::User,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetGroupMembers {
    #[path]
    pub group_id: String,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = "ASC", values = ["ascending", "descending"])]
    pub sort_order: Option<String>,
    #[query(
        values = ["routingStatus", "presence", "integrationPresence", "conversationSummary", "outOfOffice",
            "geolocation", "station", "authorization", "lasttokenissued", "authorization.unusedRoles", "team",
            "workPlanBidRanks", "externalContactsSettings", "groups", "customAttributes", "profileSkills",
            "certifications", "locations", "skills", "languages", "languagePreference", "employerInfo",
            "biography", "dateLastLogin", "dateWelcomeSent"]
    )]
    pub expand: Option<Vec<String>>,
}

/// Add to a group's members.
#[operation(
    method = POST,
    path = "/api/v2/groups/{groupId}/members",
    output = models::Empty,
    status = 202,
    areas = ["groups"],
    scopes = ["groups"],
    read_before(route = "/api/v2/groups/{groupId}"),
    inverse(
        members(
            add = "POST /api/v2/groups/{groupId}/members {\"memberIds\":[\"{id}\"]}",
            items = "entities",
            key = ["id"],
            list = "/api/v2/groups/{groupId}/individuals",
            named = ["id=body.memberIds[]"],
            noun = "member",
            remove = "DELETE /api/v2/groups/{groupId}/members?ids={id}"
        )
    )
)]
#[derive(Clone)]
pub struct PostGroupMembers {
    #[path]
    pub group_id: String,
    #[body]
    pub body: Payload<models::GroupMembersUpdate>,
}

/// Get a group's profile.
#[operation(
    method = GET,
    path = "/api/v2/groups/{groupId}/profile",
    output = models::GroupProfile,
    areas = ["groups"],
    lifecycle = deprecated,
    scopes = ["groups", "groups:readonly"]
)]
#[derive(Clone)]
pub struct GetGroupProfile {
    #[path]
    pub group_id: String,
    #[query]
    pub fields: Option<String>,
}
