// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List gamification contests.
#[operation(
    method = GET,
    path = "/api/v2/gamification/contests",
    output = models::GetContestsEssentialsListing,
    areas = ["gamification"],
    scopes = ["gamification", "gamification:readonly"],
    any_permission = ["gamification:contest:viewAll"],
    paging(
        item = models::ContestsEssentials,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetGamificationContests {
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(format = "date")]
    pub date_start: Option<String>,
    #[query(format = "date")]
    pub date_end: Option<String>,
    #[query(values = ["Upcoming", "Ongoing", "Pending", "RecentlyCompleted", "Completed", "Cancelled"])]
    pub status: Option<Vec<String>>,
    #[query(
        default = "dateStart",
        values = ["title", "dateStart", "dateEnd", "dateFinalized", "status", "profile", "participantCount"]
    )]
    pub sort_by: Option<String>,
    #[query(default = "desc", values = ["asc", "desc"])]
    pub sort_order: Option<String>,
}

/// Create a gamification contest.
#[operation(
    method = POST,
    path = "/api/v2/gamification/contests",
    output = models::ContestsResponse,
    areas = ["gamification"],
    scopes = ["gamification"],
    any_permission = ["gamification:contest:add"]
)]
#[derive(Clone)]
pub struct PostGamificationContests {
    #[body]
    pub body: Payload<models::ContestsCreateRequest>,
}

/// List my gamification contests.
#[operation(
    method = GET,
    path = "/api/v2/gamification/contests/me",
    output = models::GetContestsEssentialsListing,
    areas = ["gamification"],
    scopes = ["gamification", "gamification:readonly"],
    all_permissions = ["gamification:contest:view"],
    paging(
        item = models::ContestsEssentials,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetGamificationContestsMe {
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(format = "date")]
    pub date_start: Option<String>,
    #[query(format = "date")]
    pub date_end: Option<String>,
    #[query(values = ["Upcoming", "Ongoing", "Pending", "RecentlyCompleted", "Completed", "Cancelled"])]
    pub status: Option<Vec<String>>,
    #[query(
        default = "dateStart",
        values = ["title", "dateStart", "dateEnd", "dateFinalized", "status", "profile", "participantCount"]
    )]
    pub sort_by: Option<String>,
    #[query(default = "desc", values = ["asc", "desc"])]
    pub sort_order: Option<String>,
    #[query(default = "participant", values = ["participant", "creator"])]
    pub view: Option<String>,
}

/// Create a gamification contest upload prize image.
#[operation(
    method = POST,
    path = "/api/v2/gamification/contests/uploads/prizeimages",
    output = models::UploadUrlResponse,
    areas = ["gamification", "uploads"],
    scopes = ["gamification"],
    all_permissions = ["gamification:contestPrizeImage:upload"],
    upload(headers = "headers", url = "url")
)]
#[derive(Clone)]
pub struct PostGamificationContestsUploadsPrizeimages {
    #[body]
    pub body: Payload<models::GamificationContestPrizeImageUploadUrlRequest>,
}

/// Delete a gamification contest.
#[operation(
    method = DELETE,
    path = "/api/v2/gamification/contests/{contestId}",
    status = 204,
    areas = ["gamification"],
    scopes = ["gamification"],
    any_permission = ["gamification:contest:delete", "gamification:contest:deleteAll"]
)]
#[derive(Clone)]
pub struct DeleteGamificationContest {
    #[path]
    pub contest_id: String,
}

/// Get a gamification contest.
#[operation(
    method = GET,
    path = "/api/v2/gamification/contests/{contestId}",
    output = models::ContestsResponse,
    areas = ["gamification"],
    scopes = ["gamification", "gamification:readonly"],
    any_permission = ["gamification:contest:view"]
)]
#[derive(Clone)]
pub struct GetGamificationContest {
    #[path]
    pub contest_id: String,
}

/// Update a gamification contest.
#[operation(
    method = PATCH,
    path = "/api/v2/gamification/contests/{contestId}",
    output = models::ContestsResponse,
    areas = ["gamification"],
    scopes = ["gamification"],
    any_permission = ["gamification:contestStatus:edit", "gamification:contestStatus:editAll"]
)]
#[derive(Clone)]
pub struct PatchGamificationContest {
    #[path]
    pub contest_id: String,
    #[body]
    pub body: Payload<models::ContestsFinalizeRequest>,
}

/// Replace a gamification contest.
#[operation(
    method = PUT,
    path = "/api/v2/gamification/contests/{contestId}",
    output = models::ContestsResponse,
    areas = ["gamification"],
    scopes = ["gamification"],
    any_permission = ["gamification:contest:edit", "gamification:contest:editAll"]
)]
#[derive(Clone)]
pub struct PutGamificationContest {
    #[path]
    pub contest_id: String,
    #[body]
    pub body: Payload<models::ContestsCreateRequest>,
}

/// List a gamification contest's agent scores.
#[operation(
    method = GET,
    path = "/api/v2/gamification/contests/{contestId}/agents/scores",
    output = models::ContestScoresAgentsPagedList,
    areas = ["gamification"],
    scopes = ["gamification", "gamification:readonly"],
    any_permission = ["gamification:contest:viewAll"],
    paging(
        item = models::ContestScoresAgents,
        items = "entities",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetGamificationContestAgentsScores {
    #[path]
    pub contest_id: String,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(format = "date")]
    pub workday: Option<String>,
    #[query(default = "All", values = ["All", "TopAndBottom"])]
    pub returns_view: Option<String>,
}

/// List a gamification contest's agent scores.
#[operation(
    method = GET,
    path = "/api/v2/gamification/contests/{contestId}/agents/scores/me",
    output = models::ContestScoresAgentsPagedList,
    areas = ["gamification"],
    scopes = ["gamification", "gamification:readonly"],
    all_permissions = ["gamification:contest:view"],
    paging(
        item = models::ContestScoresAgents,
        items = "entities",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetGamificationContestAgentsScoresMe {
    #[path]
    pub contest_id: String,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(format = "date")]
    pub workday: Option<String>,
    #[query(default = "All", values = ["All", "TopAndBottom"])]
    pub returns_view: Option<String>,
}

/// List a gamification contest's agent score trends.
#[operation(
    method = GET,
    path = "/api/v2/gamification/contests/{contestId}/agents/scores/trends",
    output = models::ContestScoresGroupTrendList,
    areas = ["gamification"],
    scopes = ["gamification", "gamification:readonly"],
    any_permission = ["gamification:contest:view"]
)]
#[derive(Clone)]
pub struct GetGamificationContestAgentsScoresTrends {
    #[path]
    pub contest_id: String,
}

/// List a gamification contest's agent score trends.
#[operation(
    method = GET,
    path = "/api/v2/gamification/contests/{contestId}/agents/scores/trends/me",
    output = models::ContestScoresAgentTrendList,
    areas = ["gamification"],
    scopes = ["gamification", "gamification:readonly"],
    any_permission = ["gamification:contest:view"]
)]
#[derive(Clone)]
pub struct GetGamificationContestAgentsScoresTrendsMe {
    #[path]
    pub contest_id: String,
}

/// Get a gamification contest's prize image.
#[operation(
    method = GET,
    path = "/api/v2/gamification/contests/{contestId}/prizeimages/{prizeImageId}",
    output = models::PrizeImages,
    areas = ["gamification"],
    scopes = ["gamification", "gamification:readonly"],
    any_permission = ["gamification:contest:view", "gamification:contest:viewAll"]
)]
#[derive(Clone)]
pub struct GetGamificationContestPrizeimage {
    #[path]
    pub contest_id: String,
    #[path]
    pub prize_image_id: String,
}
