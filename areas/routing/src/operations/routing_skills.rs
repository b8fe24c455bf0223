// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List routing skills.
#[operation(
    method = GET,
    path = "/api/v2/routing/skills",
    output = models::SkillEntityListing,
    areas = ["routing"],
    scopes = ["routing", "routing:readonly"],
    any_permission = ["routing:skill:view"],
    paging(
        item = models::RoutingSkill,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetRoutingSkills {
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query]
    pub name: Option<String>,
    #[query]
    pub id: Option<Vec<String>>,
}

/// Create a routing skill.
#[operation(
    method = POST,
    path = "/api/v2/routing/skills",
    output = models::RoutingSkill,
    areas = ["routing"],
    scopes = ["routing"],
    any_permission = ["routing:skill:manage", "routing:skill:create"]
)]
#[derive(Clone)]
pub struct PostRoutingSkills {
    #[body]
    pub body: Payload<models::CreateRoutingSkill>,
}

/// Delete a routing skill.
#[operation(
    method = DELETE,
    path = "/api/v2/routing/skills/{skillId}",
    areas = ["routing"],
    scopes = ["routing"],
    any_permission = ["routing:skill:manage", "routing:skill:delete"]
)]
#[derive(Clone)]
pub struct DeleteRoutingSkill {
    #[path]
    pub skill_id: String,
}

/// Get a routing skill.
#[operation(
    method = GET,
    path = "/api/v2/routing/skills/{skillId}",
    output = models::RoutingSkill,
    areas = ["routing"],
    scopes = ["routing", "routing:readonly"],
    any_permission = ["routing:skill:view"]
)]
#[derive(Clone)]
pub struct GetRoutingSkill {
    #[path]
    pub skill_id: String,
}

/// Update a routing skill.
#[operation(
    method = PATCH,
    path = "/api/v2/routing/skills/{skillId}",
    output = models::RoutingSkill,
    areas = ["routing"],
    scopes = ["routing"],
    any_permission = ["routing:skill:update"]
)]
#[derive(Clone)]
pub struct PatchRoutingSkill {
    #[path]
    pub skill_id: String,
    #[body]
    pub body: Payload<models::UpdateSkillDivisionRequest>,
}
