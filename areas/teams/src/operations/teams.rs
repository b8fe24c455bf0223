// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List teams.
#[operation(
    method = GET,
    path = "/api/v2/teams",
    output = models::TeamEntityListing,
    areas = ["teams"],
    scopes = ["groups", "groups:readonly"],
    any_permission = ["groups:team:view"],
    paging(
        item = models::Team,
        items = "entities",
        next_uri = "nextUri",
        param = "after",
        size = "pageSize",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetTeams {
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query]
    pub name: Option<String>,
    #[query]
    pub after: Option<String>,
    #[query]
    pub before: Option<String>,
    #[query(values = ["entities.division"])]
    pub expand: Option<String>,
}

/// Create a team.
#[operation(
    method = POST,
    path = "/api/v2/teams",
    output = models::Team,
    areas = ["teams"],
    scopes = ["groups"],
    any_permission = ["groups:team:add"]
)]
#[derive(Clone)]
pub struct PostTeams {
    #[body]
    pub body: Payload<models::Team>,
}

/// Delete a team.
#[operation(
    method = DELETE,
    path = "/api/v2/teams/{teamId}",
    status = 204,
    areas = ["teams"],
    scopes = ["groups"],
    any_permission = ["groups:team:delete"]
)]
#[derive(Clone)]
pub struct DeleteTeam {
    #[path]
    pub team_id: String,
}

/// Get a team.
#[operation(
    method = GET,
    path = "/api/v2/teams/{teamId}",
    output = models::Team,
    areas = ["teams"],
    scopes = ["groups", "groups:readonly"],
    any_permission = ["groups:team:view"]
)]
#[derive(Clone)]
pub struct GetTeam {
    #[path]
    pub team_id: String,
    #[query(values = ["entities.division"])]
    pub expand: Option<String>,
}

/// Update a team.
#[operation(
    method = PATCH,
    path = "/api/v2/teams/{teamId}",
    output = models::Team,
    areas = ["teams"],
    scopes = ["groups"],
    any_permission = ["groups:team:edit"]
)]
#[derive(Clone)]
pub struct PatchTeam {
    #[path]
    pub team_id: String,
    #[body]
    pub body: Payload<models::Team>,
}

/// Delete a team's members.
#[operation(
    method = DELETE,
    path = "/api/v2/teams/{teamId}/members",
    status = 204,
    areas = ["teams"],
    scopes = ["groups"],
    any_permission = ["groups:team:assign"],
    inverse(
        members(
            add = "POST /api/v2/teams/{teamId}/members {\"memberIds\":[\"{id}\"]}",
            key = ["id"],
            list = "/api/v2/teams/{teamId}/members",
            named = ["id=id"],
            noun = "member",
            remove = "DELETE /api/v2/teams/{teamId}/members?id={id}"
        )
    )
)]
#[derive(Clone)]
pub struct DeleteTeamMembers {
    #[path]
    pub team_id: String,
    #[query]
    pub id: String,
}

/// List a team's members.
#[operation(
    method = GET,
    path = "/api/v2/teams/{teamId}/members",
    output = models::TeamMemberEntityListing,
    areas = ["teams"],
    scopes = ["groups", "groups:readonly"],
    any_permission = ["groups:team:view"],
    paging(
        item = models::UserReferenceWithName,
        items = "entities",
        next_uri = "nextUri",
        param = "after",
        size = "pageSize",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetTeamMembers {
    #[path]
    pub team_id: String,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query]
    pub before: Option<String>,
    #[query]
    pub after: Option<String>,
    #[query(values = ["entities"])]
    pub expand: Option<String>,
}

/// Add to a team's members.
#[operation(
    method = POST,
    path = "/api/v2/teams/{teamId}/members",
    output = models::TeamMemberAddListingResponse,
    areas = ["teams"],
    scopes = ["groups"],
    any_permission = ["groups:team:assign"],
    inverse(
        members(
            add = "POST /api/v2/teams/{teamId}/members {\"memberIds\":[\"{id}\"]}",
            key = ["id"],
            list = "/api/v2/teams/{teamId}/members",
            named = ["id=body.memberIds[]"],
            noun = "member",
            remove = "DELETE /api/v2/teams/{teamId}/members?id={id}"
        )
    )
)]
#[derive(Clone)]
pub struct PostTeamMembers {
    #[path]
    pub team_id: String,
    #[body]
    pub body: Payload<models::TeamMembers>,
}
