// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List outbound sequences.
#[operation(
    method = GET,
    path = "/api/v2/outbound/sequences",
    output = models::CampaignSequenceEntityListing,
    areas = ["outbound"],
    scopes = ["outbound", "outbound:readonly"],
    any_permission = ["outbound:campaignSequence:view"],
    paging(
        item = models::CampaignSequence,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetOutboundSequences {
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = false)]
    pub allow_empty_result: Option<bool>,
    #[query(
        default = "Prefix",
        values = ["Equals", "RegEx", "Contains", "Prefix", "LessThan", "LessThanEqualTo", "GreaterThan",
            "GreaterThanEqualTo", "BeginsWith", "EndsWith"]
    )]
    pub filter_type: Option<String>,
    #[query]
    pub name: Option<String>,
    #[query]
    pub sort_by: Option<String>,
    #[query(default = "a", values = ["ascending", "descending"])]
    pub sort_order: Option<String>,
}

/// Create an outbound sequence.
#[operation(
    method = POST,
    path = "/api/v2/outbound/sequences",
    output = models::CampaignSequence,
    areas = ["outbound"],
    scopes = ["outbound"],
    any_permission = ["outbound:campaignSequence:add"]
)]
#[derive(Clone)]
pub struct PostOutboundSequences {
    #[body]
    pub body: Payload<models::CampaignSequence>,
}

/// Delete an outbound sequence.
#[operation(
    method = DELETE,
    path = "/api/v2/outbound/sequences/{sequenceId}",
    areas = ["outbound"],
    scopes = ["outbound"],
    any_permission = ["outbound:campaignSequence:delete"]
)]
#[derive(Clone)]
pub struct DeleteOutboundSequence {
    #[path]
    pub sequence_id: String,
}

/// Get an outbound sequence.
#[operation(
    method = GET,
    path = "/api/v2/outbound/sequences/{sequenceId}",
    output = models::CampaignSequence,
    areas = ["outbound"],
    scopes = ["outbound", "outbound:readonly"],
    any_permission = ["outbound:campaignSequence:view"]
)]
#[derive(Clone)]
pub struct GetOutboundSequence {
    #[path]
    pub sequence_id: String,
}

/// Replace an outbound sequence.
#[operation(
    method = PUT,
    path = "/api/v2/outbound/sequences/{sequenceId}",
    output = models::CampaignSequence,
    areas = ["outbound"],
    scopes = ["outbound"],
    any_permission = ["outbound:campaignSequence:edit"]
)]
#[derive(Clone)]
pub struct PutOutboundSequence {
    #[path]
    pub sequence_id: String,
    #[body]
    pub body: Payload<models::CampaignSequence>,
}
