// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List a user's queues.
#[operation(
    method = GET,
    path = "/api/v2/users/{userId}/queues",
    output = models::UserQueueEntityListing,
    areas = ["routing", "users"],
    scopes = ["users", "users:readonly"],
    any_permission = ["routing:queue:view"],
    paging(
        item = models::UserQueue,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetUserQueues {
    #[path]
    pub user_id: String,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = true)]
    pub joined: Option<bool>,
    #[query]
    pub division_id: Option<Vec<String>>,
}

/// Update a user's queues.
#[operation(
    method = PATCH,
    path = "/api/v2/users/{userId}/queues",
    output = models::UserQueueEntityListing,
    areas = ["routing", "users"],
    scopes = ["users"],
    any_permission = ["routing:queue:join", "routing:queueMember:manage"]
)]
#[derive(Clone)]
pub struct PatchUserQueues {
    #[path]
    pub user_id: String,
    #[body]
    pub body: Payload<Vec<models::UserQueue>>,
    #[query]
    pub division_id: Option<Vec<String>>,
}

/// Update a user's queue.
#[operation(
    method = PATCH,
    path = "/api/v2/users/{userId}/queues/{queueId}",
    output = models::UserQueue,
    areas = ["routing", "users"],
    scopes = ["users"],
    any_permission = ["routing:queue:join", "routing:queueMember:manage"],
    inverse(
        members(
            add = "POST /api/v2/routing/queues/{queueId}/members [{\"id\":\"{id}\"}]",
            change = set,
            key = ["id"],
            list = "/api/v2/routing/queues/{queueId}/members?memberBy=user",
            named = ["id=userId", "joined=body.joined"],
            noun = "member",
            remove = "DELETE /api/v2/routing/queues/{queueId}/members/{id}",
            set = ["PATCH /api/v2/routing/queues/{queueId}/members/{id} {\"ringNumber\":\"{ringNumber}\"}",
                "PATCH /api/v2/routing/queues/{queueId}/members/{id} {\"joined\":\"{joined}\"}"],
            values = ["ringNumber=1", "joined=true"]
        )
    )
)]
#[derive(Clone)]
pub struct PatchUserQueue {
    #[path]
    pub user_id: String,
    #[path]
    pub queue_id: String,
    #[body]
    pub body: Payload<models::UserQueue>,
}

/// List a user's routing languages.
#[operation(
    method = GET,
    path = "/api/v2/users/{userId}/routinglanguages",
    output = models::UserLanguageEntityListing,
    areas = ["routing", "users"],
    scopes = ["users", "users:readonly"],
    paging(
        item = models::UserRoutingLanguage,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetUserRoutinglanguages {
    #[path]
    pub user_id: String,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = "ASC", values = ["ascending", "descending"])]
    pub sort_order: Option<String>,
}

/// Add to a user's routing languages.
#[operation(
    method = POST,
    path = "/api/v2/users/{userId}/routinglanguages",
    output = models::UserRoutingLanguage,
    areas = ["routing", "users"],
    scopes = ["users"],
    any_permission = ["routing:skill:assign", "routing:language:assign"],
    inverse(
        members(
            add = "POST /api/v2/users/{userId}/routinglanguages {\"id\":\"{id}\",\"proficiency\":\"{proficiency}\"}",
            key = ["id"],
            list = "/api/v2/users/{userId}/routinglanguages",
            named = ["id=body.id", "proficiency=body.proficiency"],
            noun = "language",
            remove = "DELETE /api/v2/users/{userId}/routinglanguages/{id}",
            set = ["PATCH /api/v2/users/{userId}/routinglanguages/{id} {\"proficiency\":\"{proficiency}\"}"],
            values = ["proficiency"]
        )
    )
)]
#[derive(Clone)]
pub struct PostUserRoutinglanguages {
    #[path]
    pub user_id: String,
    #[body]
    pub body: Payload<models::UserRoutingLanguagePost>,
}

/// Update a user's routing languages in bulk.
#[operation(
    method = PATCH,
    path = "/api/v2/users/{userId}/routinglanguages/bulk",
    output = models::UserLanguageEntityListing,
    areas = ["routing", "users"],
    scopes = ["users"],
    any_permission = ["routing:skill:assign", "routing:language:assign"],
    inverse(
        members(
            add = "POST /api/v2/users/{userId}/routinglanguages {\"id\":\"{id}\",\"proficiency\":\"{proficiency}\"}",
            key = ["id"],
            list = "/api/v2/users/{userId}/routinglanguages",
            named = ["id=body[].id", "proficiency=body[].proficiency"],
            noun = "language",
            remove = "DELETE /api/v2/users/{userId}/routinglanguages/{id}",
            set = ["PATCH /api/v2/users/{userId}/routinglanguages/{id} {\"proficiency\":\"{proficiency}\"}"],
            values = ["proficiency"]
        )
    )
)]
#[derive(Clone)]
pub struct PatchUserRoutinglanguagesBulk {
    #[path]
    pub user_id: String,
    #[body]
    pub body: Payload<Vec<models::UserRoutingLanguagePost>>,
}

/// Delete a user's routing language.
#[operation(
    method = DELETE,
    path = "/api/v2/users/{userId}/routinglanguages/{languageId}",
    status = 204,
    areas = ["routing", "users"],
    scopes = ["users"],
    any_permission = ["routing:skill:assign", "routing:language:assign"],
    inverse(
        members(
            add = "POST /api/v2/users/{userId}/routinglanguages {\"id\":\"{id}\",\"proficiency\":\"{proficiency}\"}",
            key = ["id"],
            list = "/api/v2/users/{userId}/routinglanguages",
            named = ["id=languageId"],
            noun = "language",
            remove = "DELETE /api/v2/users/{userId}/routinglanguages/{id}",
            set = ["PATCH /api/v2/users/{userId}/routinglanguages/{id} {\"proficiency\":\"{proficiency}\"}"],
            values = ["proficiency"]
        )
    )
)]
#[derive(Clone)]
pub struct DeleteUserRoutinglanguage {
    #[path]
    pub user_id: String,
    #[path]
    pub language_id: String,
}

/// Update a user's routing language.
#[operation(
    method = PATCH,
    path = "/api/v2/users/{userId}/routinglanguages/{languageId}",
    output = models::UserRoutingLanguage,
    areas = ["routing", "users"],
    scopes = ["users"],
    any_permission = ["routing:skill:assign", "routing:language:assign"],
    inverse(
        members(
            add = "POST /api/v2/users/{userId}/routinglanguages {\"id\":\"{id}\",\"proficiency\":\"{proficiency}\"}",
            change = set,
            key = ["id"],
            list = "/api/v2/users/{userId}/routinglanguages",
            named = ["id=languageId", "proficiency=body.proficiency"],
            noun = "language",
            remove = "DELETE /api/v2/users/{userId}/routinglanguages/{id}",
            set = ["PATCH /api/v2/users/{userId}/routinglanguages/{id} {\"proficiency\":\"{proficiency}\"}"],
            values = ["proficiency"]
        )
    )
)]
#[derive(Clone)]
pub struct PatchUserRoutinglanguage {
    #[path]
    pub user_id: String,
    #[path]
    pub language_id: String,
    #[body]
    pub body: Payload<models::UserRoutingLanguage>,
}

/// List a user's routing skills.
#[operation(
    method = GET,
    path = "/api/v2/users/{userId}/routingskills",
    output = models::UserSkillEntityListing,
    areas = ["routing", "users"],
    scopes = ["users", "users:readonly"],
    paging(
        item = models::UserRoutingSkill,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetUserRoutingskills {
    #[path]
    pub user_id: String,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = "ASC", values = ["ascending", "descending"])]
    pub sort_order: Option<String>,
}

/// Add to a user's routing skills.
#[operation(
    method = POST,
    path = "/api/v2/users/{userId}/routingskills",
    output = models::UserRoutingSkill,
    areas = ["routing", "users"],
    scopes = ["users"],
    all_permissions = ["routing:skill:assign"],
    inverse(
        members(
            add = "POST /api/v2/users/{userId}/routingskills {\"id\":\"{id}\",\"proficiency\":\"{proficiency}\"}",
            key = ["id"],
            list = "/api/v2/users/{userId}/routingskills",
            named = ["id=body.id", "proficiency=body.proficiency"],
            noun = "skill",
            remove = "DELETE /api/v2/users/{userId}/routingskills/{id}",
            set = ["PUT /api/v2/users/{userId}/routingskills/{id} {\"proficiency\":\"{proficiency}\"}"],
            values = ["proficiency"]
        )
    )
)]
#[derive(Clone)]
pub struct PostUserRoutingskills {
    #[path]
    pub user_id: String,
    #[body]
    pub body: Payload<models::UserRoutingSkillPost>,
}

/// Update a user's routing skills in bulk.
#[operation(
    method = PATCH,
    path = "/api/v2/users/{userId}/routingskills/bulk",
    output = models::UserSkillEntityListing,
    areas = ["routing", "users"],
    scopes = ["users"],
    any_permission = ["routing:skill:assign"],
    inverse(
        members(
            add = "POST /api/v2/users/{userId}/routingskills {\"id\":\"{id}\",\"proficiency\":\"{proficiency}\"}",
            key = ["id"],
            list = "/api/v2/users/{userId}/routingskills",
            named = ["id=body[].id", "proficiency=body[].proficiency"],
            noun = "skill",
            remove = "DELETE /api/v2/users/{userId}/routingskills/{id}",
            set = ["PUT /api/v2/users/{userId}/routingskills/{id} {\"proficiency\":\"{proficiency}\"}"],
            values = ["proficiency"]
        )
    )
)]
#[derive(Clone)]
pub struct PatchUserRoutingskillsBulk {
    #[path]
    pub user_id: String,
    #[body]
    pub body: Payload<Vec<models::UserRoutingSkillPost>>,
}

/// Replace a user's routing skills in bulk.
#[operation(
    method = PUT,
    path = "/api/v2/users/{userId}/routingskills/bulk",
    output = models::UserSkillEntityListing,
    areas = ["routing", "users"],
    scopes = ["users"],
    any_permission = ["routing:skill:assign"],
    inverse(
        members(
            add = "POST /api/v2/users/{userId}/routingskills {\"id\":\"{id}\",\"proficiency\":\"{proficiency}\"}",
            change = replace,
            key = ["id"],
            list = "/api/v2/users/{userId}/routingskills",
            named = ["id=body[].id", "proficiency=body[].proficiency"],
            noun = "skill",
            remove = "DELETE /api/v2/users/{userId}/routingskills/{id}",
            set = ["PUT /api/v2/users/{userId}/routingskills/{id} {\"proficiency\":\"{proficiency}\"}"],
            values = ["proficiency"]
        )
    )
)]
#[derive(Clone)]
pub struct PutUserRoutingskillsBulk {
    #[path]
    pub user_id: String,
    #[body]
    pub body: Payload<Vec<models::UserRoutingSkillPost>>,
}

/// Delete a user's routing skill.
#[operation(
    method = DELETE,
    path = "/api/v2/users/{userId}/routingskills/{skillId}",
    areas = ["routing", "users"],
    scopes = ["users"],
    all_permissions = ["routing:skill:assign"],
    inverse(
        members(
            add = "POST /api/v2/users/{userId}/routingskills {\"id\":\"{id}\",\"proficiency\":\"{proficiency}\"}",
            key = ["id"],
            list = "/api/v2/users/{userId}/routingskills",
            named = ["id=skillId"],
            noun = "skill",
            remove = "DELETE /api/v2/users/{userId}/routingskills/{id}",
            set = ["PUT /api/v2/users/{userId}/routingskills/{id} {\"proficiency\":\"{proficiency}\"}"],
            values = ["proficiency"]
        )
    )
)]
#[derive(Clone)]
pub struct DeleteUserRoutingskill {
    #[path]
    pub user_id: String,
    #[path]
    pub skill_id: String,
}

/// Replace a user's routing skill.
#[operation(
    method = PUT,
    path = "/api/v2/users/{userId}/routingskills/{skillId}",
    output = models::UserRoutingSkill,
    areas = ["routing", "users"],
    scopes = ["users"],
    all_permissions = ["routing:skill:assign"],
    inverse(
        members(
            add = "POST /api/v2/users/{userId}/routingskills {\"id\":\"{id}\",\"proficiency\":\"{proficiency}\"}",
            change = set,
            key = ["id"],
            list = "/api/v2/users/{userId}/routingskills",
            named = ["id=skillId", "proficiency=body.proficiency"],
            noun = "skill",
            remove = "DELETE /api/v2/users/{userId}/routingskills/{id}",
            set = ["PUT /api/v2/users/{userId}/routingskills/{id} {\"proficiency\":\"{proficiency}\"}"],
            values = ["proficiency"]
        )
    )
)]
#[derive(Clone)]
pub struct PutUserRoutingskill {
    #[path]
    pub user_id: String,
    #[path]
    pub skill_id: String,
    #[body]
    pub body: Payload<models::UserRoutingSkill>,
}

/// List a user's skill groups.
#[operation(
    method = GET,
    path = "/api/v2/users/{userId}/skillgroups",
    output = models::UserSkillGroupEntityListing,
    areas = ["routing", "users"],
    scopes = ["routing", "routing:readonly"],
    any_permission = ["routing:skillGroup:view"],
    paging(
        item = models::SkillGroup,
        items = "entities",
        next_uri = "nextUri",
        param = "after",
        size = "pageSize",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetUserSkillgroups {
    #[path]
    pub user_id: String,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query]
    pub after: Option<String>,
    #[query]
    pub before: Option<String>,
}
