// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List routing skill groups.
#[operation(
    method = GET,
    path = "/api/v2/routing/skillgroups",
    output = models::SkillGroupEntityListing,
    areas = ["routing"],
    scopes = ["routing", "routing:readonly"],
    any_permission = ["routing:skillGroup:view"],
    paging(
        item = models::SkillGroupDefinition,
        items = "entities",
        next_uri = "nextUri",
        param = "after",
        size = "pageSize",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetRoutingSkillgroups {
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query]
    pub name: Option<String>,
    #[query]
    pub after: Option<String>,
    #[query]
    pub before: Option<String>,
}

/// Create a routing skill group.
#[operation(
    method = POST,
    path = "/api/v2/routing/skillgroups",
    output = models::SkillGroupWithMemberDivisions,
    areas = ["routing"],
    scopes = ["routing"],
    all_permissions = ["routing:skillGroup:add"]
)]
#[derive(Clone)]
pub struct PostRoutingSkillgroups {
    #[body]
    pub body: Payload<models::SkillGroupWithMemberDivisions>,
}

/// Delete a routing skill group.
#[operation(
    method = DELETE,
    path = "/api/v2/routing/skillgroups/{skillGroupId}",
    status = 204,
    areas = ["routing"],
    scopes = ["routing"],
    any_permission = ["routing:skillGroup:delete"]
)]
#[derive(Clone)]
pub struct DeleteRoutingSkillgroup {
    #[path]
    pub skill_group_id: String,
}

/// Get a routing skill group.
#[operation(
    method = GET,
    path = "/api/v2/routing/skillgroups/{skillGroupId}",
    output = models::SkillGroup,
    areas = ["routing"],
    scopes = ["routing", "routing:readonly"],
    any_permission = ["routing:skillGroup:view"]
)]
#[derive(Clone)]
pub struct GetRoutingSkillgroup {
    #[path]
    pub skill_group_id: String,
}

/// Update a routing skill group.
#[operation(
    method = PATCH,
    path = "/api/v2/routing/skillgroups/{skillGroupId}",
    output = models::SkillGroup,
    areas = ["routing"],
    scopes = ["routing"],
    any_permission = ["routing:skillGroup:edit"]
)]
#[derive(Clone)]
pub struct PatchRoutingSkillgroup {
    #[path]
    pub skill_group_id: String,
    #[body]
    pub body: Payload<models::SkillGroup>,
}

/// List a routing skill group's members.
#[operation(
    method = GET,
    path = "/api/v2/routing/skillgroups/{skillGroupId}/members",
    output = models::SkillGroupMemberEntityListing,
    areas = ["routing"],
    scopes = ["routing", "routing:readonly"],
    any_permission = ["routing:skillGroup:view"],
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
pub struct GetRoutingSkillgroupMembers {
    #[path]
    pub skill_group_id: String,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query]
    pub after: Option<String>,
    #[query]
    pub before: Option<String>,
    #[query(values = ["entities"])]
    pub expand: Option<String>,
}

/// List a routing skill group's member divisions.
#[operation(
    method = GET,
    path = "/api/v2/routing/skillgroups/{skillGroupId}/members/divisions",
    output = models::SkillGroupMemberDivisionList,
    areas = ["routing"],
    scopes = ["routing", "routing:readonly"],
    any_permission = ["routing:skillGroup:view"]
)]
#[derive(Clone)]
pub struct GetRoutingSkillgroupMembersDivisions {
    #[path]
    pub skill_group_id: String,
    #[query(values = ["entities"])]
    pub expand: Option<String>,
}

/// Add to a routing skill group's member divisions.
#[operation(
    method = POST,
    path = "/api/v2/routing/skillgroups/{skillGroupId}/members/divisions",
    status = 204,
    areas = ["routing"],
    scopes = ["routing", "routing:readonly"],
    all_permissions = ["routing:skillGroup:add"]
)]
#[derive(Clone)]
pub struct PostRoutingSkillgroupMembersDivisions {
    #[path]
    pub skill_group_id: String,
    #[body]
    pub body: Option<Payload<models::SkillGroupMemberDivisions>>,
}
