// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List routing queues.
#[operation(
    method = GET,
    path = "/api/v2/routing/queues",
    output = models::QueueEntityListing,
    areas = ["routing"],
    scopes = ["routing", "routing:readonly"],
    any_permission = ["routing:queue:view"],
    paging(
        item = models::Queue,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetRoutingQueues {
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = "asc", values = ["asc", "desc"])]
    pub sort_order: Option<String>,
    #[query]
    pub name: Option<String>,
    #[query]
    pub id: Option<Vec<String>>,
    #[query]
    pub division_id: Option<Vec<String>>,
    #[query]
    pub peer_id: Option<Vec<String>>,
    #[query]
    pub canned_response_library_id: Option<String>,
    #[query]
    pub has_peer: Option<bool>,
    #[query(values = ["identityresolution"])]
    pub expand: Option<Vec<String>>,
    #[query]
    pub sort_by: Option<String>,
}

/// Create a routing queue.
#[operation(
    method = POST,
    path = "/api/v2/routing/queues",
    output = models::Queue,
    areas = ["routing"],
    scopes = ["routing"],
    any_permission = ["routing:queue:add"]
)]
#[derive(Clone)]
pub struct PostRoutingQueues {
    #[body]
    pub body: Payload<models::CreateQueueRequest>,
}

/// List routing queue division views.
#[operation(
    method = GET,
    path = "/api/v2/routing/queues/divisionviews",
    output = models::QueueEntityListing,
    areas = ["routing"],
    scopes = ["routing", "routing:readonly"],
    all_permissions = ["routing:queue:search"],
    paging(
        item = models::Queue,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetRoutingQueuesDivisionviews {
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = "name", values = ["name", "id", "divisionId"])]
    pub sort_by: Option<String>,
    #[query(default = "asc", values = ["asc", "desc"])]
    pub sort_order: Option<String>,
    #[query]
    pub name: Option<String>,
    #[query]
    pub id: Option<Vec<String>>,
    #[query]
    pub division_id: Option<Vec<String>>,
}

/// List routing queue division view all.
#[operation(
    method = GET,
    path = "/api/v2/routing/queues/divisionviews/all",
    output = models::QueueEntityListing,
    areas = ["routing"],
    scopes = ["routing", "routing:readonly"],
    all_permissions = ["routing:queue:search"],
    paging(
        item = models::Queue,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetRoutingQueuesDivisionviewsAll {
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = "asc", values = ["asc", "desc"])]
    pub sort_order: Option<String>,
    #[query]
    pub sort_by: Option<String>,
}

/// List my routing queues.
#[operation(
    method = GET,
    path = "/api/v2/routing/queues/me",
    output = models::UserQueueEntityListing,
    areas = ["routing"],
    scopes = ["routing", "routing:readonly"],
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
pub struct GetRoutingQueuesMe {
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query]
    pub joined: Option<bool>,
    #[query(default = "asc", values = ["asc", "desc"])]
    pub sort_order: Option<String>,
    #[query]
    pub sort_by: Option<String>,
}

/// Delete a routing queue.
#[operation(
    method = DELETE,
    path = "/api/v2/routing/queues/{queueId}",
    areas = ["routing"],
    scopes = ["routing"],
    all_permissions = ["routing:queue:delete"]
)]
#[derive(Clone)]
pub struct DeleteRoutingQueue {
    #[path]
    pub queue_id: String,
    #[query]
    pub force_delete: Option<bool>,
}

/// Get a routing queue.
#[operation(
    method = GET,
    path = "/api/v2/routing/queues/{queueId}",
    output = models::Queue,
    areas = ["routing"],
    scopes = ["routing", "routing:readonly"],
    all_permissions = ["routing:queue:view"]
)]
#[derive(Clone)]
pub struct GetRoutingQueue {
    #[path]
    pub queue_id: String,
    #[query(values = ["identityresolution"])]
    pub expand: Option<Vec<String>>,
}

/// Replace a routing queue.
#[operation(
    method = PUT,
    path = "/api/v2/routing/queues/{queueId}",
    output = models::Queue,
    areas = ["routing"],
    scopes = ["routing"],
    any_permission = ["routing:queue:edit"]
)]
#[derive(Clone)]
pub struct PutRoutingQueue {
    #[path]
    pub queue_id: String,
    #[body]
    pub body: Payload<models::QueueRequest>,
}

/// Get a routing queue's assistant.
#[operation(
    method = GET,
    path = "/api/v2/routing/queues/{queueId}/assistant",
    output = models::AssistantQueue,
    areas = ["routing"],
    scopes = ["assistants", "assistants:readonly"],
    all_permissions = ["assistants:queue:view"]
)]
#[derive(Clone)]
pub struct GetRoutingQueueAssistant {
    #[path]
    pub queue_id: String,
    #[query(values = ["assistant", "copilot"])]
    pub expand: Option<Vec<String>>,
    #[query]
    pub language_variation: Option<String>,
    #[query]
    pub fallback_to_primary_assistant: Option<bool>,
}

/// List a routing queue's comparison periods.
#[operation(
    method = GET,
    path = "/api/v2/routing/queues/{queueId}/comparisonperiods",
    output = models::ComparisonPeriodListing,
    areas = ["routing"],
    scopes = ["routing", "routing:readonly"],
    all_permissions = ["routing:comparisonPeriod:view", "routing:queue:view"]
)]
#[derive(Clone)]
pub struct GetRoutingQueueComparisonperiods {
    #[path]
    pub queue_id: String,
}

/// Get a routing queue's comparison period.
#[operation(
    method = GET,
    path = "/api/v2/routing/queues/{queueId}/comparisonperiods/{comparisonPeriodId}",
    output = models::ComparisonPeriod,
    areas = ["routing"],
    scopes = ["routing", "routing:readonly"],
    all_permissions = ["routing:comparisonPeriod:view", "routing:queue:view"]
)]
#[derive(Clone)]
pub struct GetRoutingQueueComparisonperiod {
    #[path]
    pub queue_id: String,
    #[path]
    pub comparison_period_id: String,
}

/// Get a routing queue's estimated wait time.
#[operation(
    method = GET,
    path = "/api/v2/routing/queues/{queueId}/estimatedwaittime",
    output = models::EstimatedWaitTimePredictions,
    areas = ["routing"],
    scopes = ["routing", "routing:readonly"],
    all_permissions = ["routing:queue:view"]
)]
#[derive(Clone)]
pub struct GetRoutingQueueEstimatedwaittime {
    #[path]
    pub queue_id: String,
    #[query]
    pub conversation_id: Option<String>,
}

/// Get a routing queue's identity resolution.
#[operation(
    method = GET,
    path = "/api/v2/routing/queues/{queueId}/identityresolution",
    output = models::IdentityResolutionQueueConfig,
    areas = ["routing"],
    scopes = ["routing", "routing:readonly"],
    all_permissions = ["routing:queue:view", "queue:identityResolution:view"]
)]
#[derive(Clone)]
pub struct GetRoutingQueueIdentityresolution {
    #[path]
    pub queue_id: String,
}

/// Replace a routing queue's identity resolution.
#[operation(
    method = PUT,
    path = "/api/v2/routing/queues/{queueId}/identityresolution",
    output = models::IdentityResolutionQueueConfig,
    areas = ["routing"],
    scopes = ["routing"],
    all_permissions = ["routing:queue:edit", "queue:identityResolution:edit"]
)]
#[derive(Clone)]
pub struct PutRoutingQueueIdentityresolution {
    #[path]
    pub queue_id: String,
    #[body]
    pub body: Payload<models::IdentityResolutionQueueConfig>,
}

/// Get a media type's estimated wait time.
#[operation(
    method = GET,
    path = "/api/v2/routing/queues/{queueId}/mediatypes/{mediaType}/estimatedwaittime",
    output = models::EstimatedWaitTimePredictions,
    areas = ["routing"],
    scopes = ["routing", "routing:readonly"],
    all_permissions = ["routing:queue:view"]
)]
#[derive(Clone)]
pub struct GetRoutingQueueMediatypeEstimatedwaittime {
    #[path]
    pub queue_id: String,
    #[path(values = ["all", "call", "chat", "callback", "email", "videoComm", "message"])]
    pub media_type: String,
    #[query]
    pub label_id: Option<String>,
}

/// List a routing queue's members.
#[operation(
    method = GET,
    path = "/api/v2/routing/queues/{queueId}/members",
    output = models::QueueMemberEntityListing,
    areas = ["routing"],
    scopes = ["routing", "routing:readonly"],
    any_permission = ["routing:queue:view", "routing:queue:edit", "routing:queue:readonly",
        "routing:queueMember:manage"],
    paging(
        item = models::QueueMember,
        items = "entities",
        next_uri = "nextUri",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetRoutingQueueMembers {
    #[path]
    pub queue_id: String,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = "asc", values = ["asc", "desc"])]
    pub sort_order: Option<String>,
    #[query(
        values = ["routingStatus", "presence", "integrationPresence", "conversationSummary", "outOfOffice",
            "geolocation", "station", "authorization", "lasttokenissued", "authorization.unusedRoles", "team",
            "workPlanBidRanks", "externalContactsSettings", "groups", "customAttributes", "profileSkills",
            "certifications", "locations", "skills", "languages", "languagePreference", "employerInfo",
            "biography", "dateLastLogin", "dateWelcomeSent"]
    )]
    pub expand: Option<Vec<String>>,
    #[query]
    pub name: Option<String>,
    #[query]
    pub profile_skills: Option<Vec<String>>,
    #[query]
    pub skills: Option<Vec<String>>,
    #[query]
    pub languages: Option<Vec<String>>,
    #[query]
    pub routing_status: Option<Vec<String>>,
    #[query]
    pub presence: Option<Vec<String>>,
    #[query(values = ["user", "group"])]
    pub member_by: Option<String>,
    #[query]
    pub joined: Option<bool>,
    #[query]
    pub sort_by: Option<String>,
}

/// Update a routing queue's members.
#[operation(
    method = PATCH,
    path = "/api/v2/routing/queues/{queueId}/members",
    output = models::QueueMemberEntityListing,
    areas = ["routing"],
    scopes = ["routing"],
    any_permission = ["routing:queue:edit", "routing:queueMember:manage"],
    inverse(
        members(
            add = "POST /api/v2/routing/queues/{queueId}/members [{\"id\":\"{id}\"}]",
            change = set,
            key = ["id"],
            list = "/api/v2/routing/queues/{queueId}/members?memberBy=user",
            named = ["id=body[].id", "joined=body[].joined"],
            noun = "member",
            remove = "DELETE /api/v2/routing/queues/{queueId}/members/{id}",
            set = ["PATCH /api/v2/routing/queues/{queueId}/members/{id} {\"ringNumber\":\"{ringNumber}\"}",
                "PATCH /api/v2/routing/queues/{queueId}/members/{id} {\"joined\":\"{joined}\"}"],
            values = ["ringNumber=1", "joined=true"]
        )
    )
)]
#[derive(Clone)]
pub struct PatchRoutingQueueMembers {
    #[path]
    pub queue_id: String,
    #[body]
    pub body: Payload<Vec<models::QueueMember>>,
}

/// Add to a routing queue's members.
#[operation(
    method = POST,
    path = "/api/v2/routing/queues/{queueId}/members",
    areas = ["routing"],
    effect_when(effect = delete, param = "delete"),
    scopes = ["routing"],
    any_permission = ["routing:queue:edit", "routing:queueMember:manage"],
    inverse(
        members(
            add = "POST /api/v2/routing/queues/{queueId}/members [{\"id\":\"{id}\"}]",
            key = ["id"],
            list = "/api/v2/routing/queues/{queueId}/members?memberBy=user",
            named = ["id=body[].id"],
            noun = "member",
            remove = "DELETE /api/v2/routing/queues/{queueId}/members/{id}",
            set = ["PATCH /api/v2/routing/queues/{queueId}/members/{id} {\"ringNumber\":\"{ringNumber}\"}",
                "PATCH /api/v2/routing/queues/{queueId}/members/{id} {\"joined\":\"{joined}\"}"],
            values = ["ringNumber=1", "joined=true"]
        )
    )
)]
#[derive(Clone)]
pub struct PostRoutingQueueMembers {
    #[path]
    pub queue_id: String,
    #[body]
    pub body: Payload<Vec<models::WritableEntity>>,
    #[query(default = false)]
    pub delete: Option<bool>,
}

/// Delete a routing queue's member.
#[operation(
    method = DELETE,
    path = "/api/v2/routing/queues/{queueId}/members/{memberId}",
    status = 204,
    areas = ["routing"],
    scopes = ["routing"],
    any_permission = ["routing:queue:edit", "routing:queueMember:manage"],
    inverse(
        members(
            add = "POST /api/v2/routing/queues/{queueId}/members [{\"id\":\"{id}\"}]",
            key = ["id"],
            list = "/api/v2/routing/queues/{queueId}/members?memberBy=user",
            named = ["id=memberId"],
            noun = "member",
            remove = "DELETE /api/v2/routing/queues/{queueId}/members/{id}",
            set = ["PATCH /api/v2/routing/queues/{queueId}/members/{id} {\"ringNumber\":\"{ringNumber}\"}",
                "PATCH /api/v2/routing/queues/{queueId}/members/{id} {\"joined\":\"{joined}\"}"],
            values = ["ringNumber=1", "joined=true"]
        )
    )
)]
#[derive(Clone)]
pub struct DeleteRoutingQueueMember {
    #[path]
    pub queue_id: String,
    #[path]
    pub member_id: String,
}

/// Update a routing queue's member.
#[operation(
    method = PATCH,
    path = "/api/v2/routing/queues/{queueId}/members/{memberId}",
    status = 202,
    areas = ["routing"],
    scopes = ["routing"],
    any_permission = ["routing:queue:edit", "routing:queueMember:manage"],
    inverse(
        members(
            add = "POST /api/v2/routing/queues/{queueId}/members [{\"id\":\"{id}\"}]",
            change = set,
            key = ["id"],
            list = "/api/v2/routing/queues/{queueId}/members?memberBy=user",
            named = ["id=memberId", "ringNumber=body.ringNumber", "joined=body.joined"],
            noun = "member",
            remove = "DELETE /api/v2/routing/queues/{queueId}/members/{id}",
            set = ["PATCH /api/v2/routing/queues/{queueId}/members/{id} {\"ringNumber\":\"{ringNumber}\"}",
                "PATCH /api/v2/routing/queues/{queueId}/members/{id} {\"joined\":\"{joined}\"}"],
            values = ["ringNumber=1", "joined=true"]
        )
    )
)]
#[derive(Clone)]
pub struct PatchRoutingQueueMember {
    #[path]
    pub queue_id: String,
    #[path]
    pub member_id: String,
    #[body]
    pub body: Payload<models::QueueMember>,
}

/// List a routing queue's users.
#[operation(
    method = GET,
    path = "/api/v2/routing/queues/{queueId}/users",
    output = models::QueueMemberEntityListingV1,
    areas = ["routing"],
    lifecycle = deprecated,
    scopes = ["routing", "routing:readonly"],
    any_permission = ["routing:queue:view", "routing:queueMember:manage"],
    paging(
        item = models::QueueMember,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetRoutingQueueUsers {
    #[path]
    pub queue_id: String,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = "asc", values = ["asc", "desc"])]
    pub sort_order: Option<String>,
    #[query(
        values = ["routingStatus", "presence", "integrationPresence", "conversationSummary", "outOfOffice",
            "geolocation", "station", "authorization", "lasttokenissued", "authorization.unusedRoles", "team",
            "workPlanBidRanks", "externalContactsSettings", "groups", "customAttributes", "profileSkills",
            "certifications", "locations", "skills", "languages", "languagePreference", "employerInfo",
            "biography", "dateLastLogin", "dateWelcomeSent"]
    )]
    pub expand: Option<Vec<String>>,
    #[query]
    pub joined: Option<bool>,
    #[query]
    pub name: Option<String>,
    #[query]
    pub profile_skills: Option<Vec<String>>,
    #[query]
    pub skills: Option<Vec<String>>,
    #[query]
    pub languages: Option<Vec<String>>,
    #[query]
    pub routing_status: Option<Vec<String>>,
    #[query]
    pub presence: Option<Vec<String>>,
    #[query]
    pub sort_by: Option<String>,
}

/// Update a routing queue's users.
#[operation(
    method = PATCH,
    path = "/api/v2/routing/queues/{queueId}/users",
    output = models::QueueMemberEntityListingV1,
    areas = ["routing"],
    lifecycle = deprecated,
    scopes = ["routing"],
    any_permission = ["routing:queue:edit", "routing:queueMember:manage"],
    inverse(
        members(
            add = "POST /api/v2/routing/queues/{queueId}/members [{\"id\":\"{id}\"}]",
            change = set,
            key = ["id"],
            list = "/api/v2/routing/queues/{queueId}/members?memberBy=user",
            named = ["id=body[].id", "joined=body[].joined"],
            noun = "member",
            remove = "DELETE /api/v2/routing/queues/{queueId}/members/{id}",
            set = ["PATCH /api/v2/routing/queues/{queueId}/members/{id} {\"ringNumber\":\"{ringNumber}\"}",
                "PATCH /api/v2/routing/queues/{queueId}/members/{id} {\"joined\":\"{joined}\"}"],
            values = ["ringNumber=1", "joined=true"]
        )
    )
)]
#[derive(Clone)]
pub struct PatchRoutingQueueUsers {
    #[path]
    pub queue_id: String,
    #[body]
    pub body: Payload<Vec<models::QueueMember>>,
}

/// Add to a routing queue's users.
#[operation(
    method = POST,
    path = "/api/v2/routing/queues/{queueId}/users",
    areas = ["routing"],
    lifecycle = deprecated,
    effect_when(effect = delete, param = "delete"),
    scopes = ["routing"],
    any_permission = ["routing:queue:edit", "routing:queueMember:manage"],
    inverse(
        members(
            add = "POST /api/v2/routing/queues/{queueId}/members [{\"id\":\"{id}\"}]",
            key = ["id"],
            list = "/api/v2/routing/queues/{queueId}/members?memberBy=user",
            named = ["id=body[].id"],
            noun = "member",
            remove = "DELETE /api/v2/routing/queues/{queueId}/members/{id}",
            set = ["PATCH /api/v2/routing/queues/{queueId}/members/{id} {\"ringNumber\":\"{ringNumber}\"}",
                "PATCH /api/v2/routing/queues/{queueId}/members/{id} {\"joined\":\"{joined}\"}"],
            values = ["ringNumber=1", "joined=true"]
        )
    )
)]
#[derive(Clone)]
pub struct PostRoutingQueueUsers {
    #[path]
    pub queue_id: String,
    #[body]
    pub body: Payload<Vec<models::WritableEntity>>,
    #[query(default = false)]
    pub delete: Option<bool>,
}

/// Delete a routing queue's user.
#[operation(
    method = DELETE,
    path = "/api/v2/routing/queues/{queueId}/users/{memberId}",
    areas = ["routing"],
    lifecycle = deprecated,
    scopes = ["routing"],
    any_permission = ["routing:queue:edit", "routing:queueMember:manage"],
    inverse(
        members(
            add = "POST /api/v2/routing/queues/{queueId}/members [{\"id\":\"{id}\"}]",
            key = ["id"],
            list = "/api/v2/routing/queues/{queueId}/members?memberBy=user",
            named = ["id=memberId"],
            noun = "member",
            remove = "DELETE /api/v2/routing/queues/{queueId}/members/{id}",
            set = ["PATCH /api/v2/routing/queues/{queueId}/members/{id} {\"ringNumber\":\"{ringNumber}\"}",
                "PATCH /api/v2/routing/queues/{queueId}/members/{id} {\"joined\":\"{joined}\"}"],
            values = ["ringNumber=1", "joined=true"]
        )
    )
)]
#[derive(Clone)]
pub struct DeleteRoutingQueueUser {
    #[path]
    pub queue_id: String,
    #[path]
    pub member_id: String,
}

/// Update a routing queue's user.
#[operation(
    method = PATCH,
    path = "/api/v2/routing/queues/{queueId}/users/{memberId}",
    status = 202,
    areas = ["routing"],
    lifecycle = deprecated,
    scopes = ["routing"],
    any_permission = ["routing:queue:edit", "routing:queueMember:manage"],
    inverse(
        members(
            add = "POST /api/v2/routing/queues/{queueId}/members [{\"id\":\"{id}\"}]",
            change = set,
            key = ["id"],
            list = "/api/v2/routing/queues/{queueId}/members?memberBy=user",
            named = ["id=memberId", "ringNumber=body.ringNumber", "joined=body.joined"],
            noun = "member",
            remove = "DELETE /api/v2/routing/queues/{queueId}/members/{id}",
            set = ["PATCH /api/v2/routing/queues/{queueId}/members/{id} {\"ringNumber\":\"{ringNumber}\"}",
                "PATCH /api/v2/routing/queues/{queueId}/members/{id} {\"joined\":\"{joined}\"}"],
            values = ["ringNumber=1", "joined=true"]
        )
    )
)]
#[derive(Clone)]
pub struct PatchRoutingQueueUser {
    #[path]
    pub queue_id: String,
    #[path]
    pub member_id: String,
    #[body]
    pub body: Payload<models::QueueMember>,
}

/// List a routing queue's wrap-up codes.
#[operation(
    method = GET,
    path = "/api/v2/routing/queues/{queueId}/wrapupcodes",
    output = models::WrapupCodeEntityListing,
    areas = ["routing"],
    scopes = ["routing", "routing:readonly"],
    all_permissions = ["routing:queue:view"],
    paging(
        item = models::WrapupCode,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetRoutingQueueWrapupcodes {
    #[path]
    pub queue_id: String,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query]
    pub name: Option<String>,
}

/// Add to a routing queue's wrap-up codes.
#[operation(
    method = POST,
    path = "/api/v2/routing/queues/{queueId}/wrapupcodes",
    output = Vec<models::WrapupCode>,
    areas = ["routing"],
    scopes = ["routing"],
    all_permissions = ["routing:queue:edit"],
    inverse(
        members(
            add = "POST /api/v2/routing/queues/{queueId}/wrapupcodes [{\"id\":\"{id}\"}]",
            key = ["id"],
            list = "/api/v2/routing/queues/{queueId}/wrapupcodes",
            named = ["id=body[].id"],
            noun = "wrap-up code",
            remove = "DELETE /api/v2/routing/queues/{queueId}/wrapupcodes/{id}"
        )
    )
)]
#[derive(Clone)]
pub struct PostRoutingQueueWrapupcodes {
    #[path]
    pub queue_id: String,
    #[body]
    pub body: Payload<Vec<models::WrapUpCodeReference>>,
}

/// Delete a routing queue's wrap-up code.
#[operation(
    method = DELETE,
    path = "/api/v2/routing/queues/{queueId}/wrapupcodes/{codeId}",
    areas = ["routing"],
    scopes = ["routing"],
    all_permissions = ["routing:queue:edit"],
    inverse(
        members(
            add = "POST /api/v2/routing/queues/{queueId}/wrapupcodes [{\"id\":\"{id}\"}]",
            key = ["id"],
            list = "/api/v2/routing/queues/{queueId}/wrapupcodes",
            named = ["id=codeId"],
            noun = "wrap-up code",
            remove = "DELETE /api/v2/routing/queues/{queueId}/wrapupcodes/{id}"
        )
    )
)]
#[derive(Clone)]
pub struct DeleteRoutingQueueWrapupcode {
    #[path]
    pub queue_id: String,
    #[path]
    pub code_id: String,
}
