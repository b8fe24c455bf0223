// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List journey segments.
#[operation(
    method = GET,
    path = "/api/v2/journey/segments",
    output = models::SegmentListing,
    areas = ["journey"],
    scopes = ["journey", "journey:readonly"],
    any_permission = ["journey:segment:view"],
    paging(
        item = models::JourneySegment,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetJourneySegments {
    #[query]
    pub sort_by: Option<String>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query]
    pub is_active: Option<bool>,
    #[query]
    pub segment_ids: Option<Vec<String>>,
    #[query]
    pub query_fields: Option<Vec<String>>,
    #[query]
    pub query_value: Option<String>,
}

/// Create a journey segment.
#[operation(
    method = POST,
    path = "/api/v2/journey/segments",
    output = models::JourneySegment,
    areas = ["journey"],
    scopes = ["journey"],
    any_permission = ["journey:segment:add"]
)]
#[derive(Clone)]
pub struct PostJourneySegments {
    #[body]
    pub body: Option<Payload<models::JourneySegmentRequest>>,
}

/// Delete a journey segment.
#[operation(
    method = DELETE,
    path = "/api/v2/journey/segments/{segmentId}",
    status = 204,
    areas = ["journey"],
    scopes = ["journey"],
    any_permission = ["journey:segment:delete"]
)]
#[derive(Clone)]
pub struct DeleteJourneySegment {
    #[path]
    pub segment_id: String,
}

/// Get a journey segment.
#[operation(
    method = GET,
    path = "/api/v2/journey/segments/{segmentId}",
    output = models::JourneySegment,
    areas = ["journey"],
    scopes = ["journey", "journey:readonly"],
    any_permission = ["journey:segment:view"]
)]
#[derive(Clone)]
pub struct GetJourneySegment {
    #[path]
    pub segment_id: String,
}

/// Update a journey segment.
#[operation(
    method = PATCH,
    path = "/api/v2/journey/segments/{segmentId}",
    output = models::JourneySegment,
    areas = ["journey"],
    scopes = ["journey"],
    any_permission = ["journey:segment:edit"]
)]
#[derive(Clone)]
pub struct PatchJourneySegment {
    #[path]
    pub segment_id: String,
    #[body]
    pub body: Option<Payload<models::PatchSegment>>,
}
