// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List outbound campaigns.
#[operation(
    method = GET,
    path = "/api/v2/outbound/campaigns",
    output = models::CampaignEntityListing,
    areas = ["outbound"],
    scopes = ["outbound", "outbound:readonly"],
    any_permission = ["outbound:campaign:view"],
    paging(
        item = models::Campaign,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetOutboundCampaigns {
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(
        default = "Prefix",
        values = ["Equals", "RegEx", "Contains", "Prefix", "LessThan", "LessThanEqualTo", "GreaterThan",
            "GreaterThanEqualTo", "BeginsWith", "EndsWith"]
    )]
    pub filter_type: Option<String>,
    #[query]
    pub name: Option<String>,
    #[query]
    pub id: Option<Vec<String>>,
    #[query]
    pub contact_list_id: Option<String>,
    #[query]
    pub dnc_list_ids: Option<String>,
    #[query]
    pub distribution_queue_id: Option<String>,
    #[query]
    pub edge_group_id: Option<String>,
    #[query]
    pub call_analysis_response_set_id: Option<String>,
    #[query]
    pub division_id: Option<Vec<String>>,
    #[query]
    pub sort_by: Option<String>,
    #[query(default = "a", values = ["ascending", "descending"])]
    pub sort_order: Option<String>,
}

/// Create an outbound campaign.
#[operation(
    method = POST,
    path = "/api/v2/outbound/campaigns",
    output = models::Campaign,
    areas = ["outbound"],
    scopes = ["outbound"],
    any_permission = ["outbound:campaign:add"]
)]
#[derive(Clone)]
pub struct PostOutboundCampaigns {
    #[body]
    pub body: Payload<models::Campaign>,
    #[query]
    pub use_max_calls_per_agent_decimal: Option<bool>,
}

/// List outbound campaign all.
#[operation(
    method = GET,
    path = "/api/v2/outbound/campaigns/all",
    output = models::CommonCampaignEntityListing,
    areas = ["outbound"],
    scopes = ["outbound", "outbound:readonly"],
    any_permission = ["outbound:campaign:view", "outbound:messagingCampaign:view",
        "outbound:emailCampaign:view", "outbound:whatsAppCampaign:view"],
    paging(
        item = models::CommonCampaign,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetOutboundCampaignsAll {
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query]
    pub id: Option<Vec<String>>,
    #[query]
    pub name: Option<String>,
    #[query]
    pub division_id: Option<Vec<String>>,
    #[query(values = ["email", "sms", "voice", "whatsapp"])]
    pub media_type: Option<Vec<String>>,
    #[query(default = "a", values = ["ascending", "descending"])]
    pub sort_order: Option<String>,
}

/// List outbound campaign all division views.
#[operation(
    method = GET,
    path = "/api/v2/outbound/campaigns/all/divisionviews",
    output = models::CommonCampaignDivisionViewEntityListing,
    areas = ["outbound"],
    scopes = ["outbound", "outbound:readonly"],
    any_permission = ["outbound:campaign:search", "outbound:messagingCampaign:search",
        "outbound:emailCampaign:search", "outbound:whatsAppCampaign:search"],
    paging(
        item = models::CommonCampaignDivisionView,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetOutboundCampaignsAllDivisionviews {
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query]
    pub id: Option<Vec<String>>,
    #[query]
    pub name: Option<String>,
    #[query]
    pub division_id: Option<Vec<String>>,
    #[query(values = ["email", "sms", "voice", "whatsapp"])]
    pub media_type: Option<Vec<String>>,
    #[query(default = "a", values = ["ascending", "descending"])]
    pub sort_order: Option<String>,
}

/// List outbound campaign division views.
#[operation(
    method = GET,
    path = "/api/v2/outbound/campaigns/divisionviews",
    output = models::CampaignDivisionViewListing,
    areas = ["outbound"],
    scopes = ["outbound", "outbound:readonly"],
    all_permissions = ["outbound:campaign:search"],
    paging(
        item = models::CampaignDivisionView,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetOutboundCampaignsDivisionviews {
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(
        default = "Prefix",
        values = ["Equals", "RegEx", "Contains", "Prefix", "LessThan", "LessThanEqualTo", "GreaterThan",
            "GreaterThanEqualTo", "BeginsWith", "EndsWith"]
    )]
    pub filter_type: Option<String>,
    #[query]
    pub name: Option<String>,
    #[query]
    pub id: Option<Vec<String>>,
    #[query]
    pub sort_by: Option<String>,
    #[query(default = "a", values = ["ascending", "descending"])]
    pub sort_order: Option<String>,
}

/// Get an outbound campaign division view.
#[operation(
    method = GET,
    path = "/api/v2/outbound/campaigns/divisionviews/{campaignId}",
    output = models::CampaignDivisionView,
    areas = ["outbound"],
    scopes = ["outbound", "outbound:readonly"],
    all_permissions = ["outbound:campaign:search"]
)]
#[derive(Clone)]
pub struct GetOutboundCampaignsDivisionview {
    #[path]
    pub campaign_id: String,
}

/// Query outbound campaign performance.
#[operation(
    method = POST,
    path = "/api/v2/outbound/campaigns/performance/query",
    output = models::CampaignPerformanceDataListing,
    areas = ["outbound"],
    effect = read,
    resend_safe = true,
    scopes = ["outbound", "outbound:readonly"],
    any_permission = ["outbound:performance:view", "outbound:campaign:view"]
)]
#[derive(Clone)]
pub struct PostOutboundCampaignsPerformanceQuery {
    #[body]
    pub body: Payload<Vec<String>>,
}

/// Submit outbound campaign progress.
#[operation(
    method = POST,
    path = "/api/v2/outbound/campaigns/progress",
    output = Vec<models::CampaignProgress>,
    areas = ["outbound"],
    effect = read,
    resend_safe = true,
    scopes = ["outbound", "outbound:readonly"],
    any_permission = ["outbound:campaign:view"]
)]
#[derive(Clone)]
pub struct PostOutboundCampaignsProgress {
    #[body]
    pub body: Payload<Vec<String>>,
}

/// Delete an outbound campaign.
#[operation(
    method = DELETE,
    path = "/api/v2/outbound/campaigns/{campaignId}",
    output = models::Campaign,
    areas = ["outbound"],
    scopes = ["outbound"],
    any_permission = ["outbound:campaign:delete"]
)]
#[derive(Clone)]
pub struct DeleteOutboundCampaign {
    #[path]
    pub campaign_id: String,
}

/// Get an outbound campaign.
#[operation(
    method = GET,
    path = "/api/v2/outbound/campaigns/{campaignId}",
    output = models::Campaign,
    areas = ["outbound"],
    scopes = ["outbound", "outbound:readonly"],
    any_permission = ["outbound:campaign:view"]
)]
#[derive(Clone)]
pub struct GetOutboundCampaign {
    #[path]
    pub campaign_id: String,
}

/// Update an outbound campaign.
#[operation(
    method = PATCH,
    path = "/api/v2/outbound/campaigns/{campaignId}",
    status = 204,
    areas = ["outbound"],
    scopes = ["outbound"],
    all_permissions = ["outbound:campaign:edit"]
)]
#[derive(Clone)]
pub struct PatchOutboundCampaign {
    #[path]
    pub campaign_id: String,
    #[body]
    pub body: Payload<models::CampaignPatchRequest>,
}

/// Replace an outbound campaign.
#[operation(
    method = PUT,
    path = "/api/v2/outbound/campaigns/{campaignId}",
    output = models::Campaign,
    areas = ["outbound"],
    scopes = ["outbound"],
    all_permissions = ["outbound:campaign:edit"]
)]
#[derive(Clone)]
pub struct PutOutboundCampaign {
    #[path]
    pub campaign_id: String,
    #[body]
    pub body: Payload<models::Campaign>,
    #[query]
    pub use_max_calls_per_agent_decimal: Option<bool>,
}

/// Submit an outbound campaign's agent owned mapping preview.
#[operation(
    method = POST,
    path = "/api/v2/outbound/campaigns/{campaignId}/agentownedmappingpreview",
    output = Option<models::Empty>,
    areas = ["outbound"],
    scopes = ["outbound", "outbound:readonly"],
    all_permissions = ["outbound:campaign:view", "outbound:contact:view", "directory:user:view"]
)]
#[derive(Clone)]
pub struct PostOutboundCampaignAgentownedmappingpreview {
    #[path]
    pub campaign_id: String,
}

/// List an outbound campaign's agent owned mapping preview results.
#[operation(
    method = GET,
    path = "/api/v2/outbound/campaigns/{campaignId}/agentownedmappingpreview/results",
    output = Option<models::AgentOwnedMappingPreviewListing>,
    areas = ["outbound"],
    scopes = ["outbound", "outbound:readonly"],
    all_permissions = ["outbound:campaign:view", "outbound:contact:view", "routing:queue:view"]
)]
#[derive(Clone)]
pub struct GetOutboundCampaignAgentownedmappingpreviewResults {
    #[path]
    pub campaign_id: String,
}

/// Replace an outbound campaign's agent.
#[operation(
    method = PUT,
    path = "/api/v2/outbound/campaigns/{campaignId}/agents/{userId}",
    output = String,
    areas = ["outbound"],
    scopes = ["outbound"]
)]
#[derive(Clone)]
pub struct PutOutboundCampaignAgent {
    #[path]
    pub campaign_id: String,
    #[path]
    pub user_id: String,
    #[body]
    pub body: Payload<models::Agent>,
}

/// Submit an outbound campaign's callback schedule.
#[operation(
    method = POST,
    path = "/api/v2/outbound/campaigns/{campaignId}/callback/schedule",
    output = models::ContactCallbackRequest,
    areas = ["outbound"],
    lifecycle = deprecated,
    scopes = ["outbound"]
)]
#[derive(Clone)]
pub struct PostOutboundCampaignCallbackSchedule {
    #[path]
    pub campaign_id: String,
    #[body]
    pub body: Payload<models::ContactCallbackRequest>,
}

/// Get an outbound campaign's diagnostics.
#[operation(
    method = GET,
    path = "/api/v2/outbound/campaigns/{campaignId}/diagnostics",
    output = models::CampaignDiagnostics,
    areas = ["outbound"],
    scopes = ["outbound", "outbound:readonly"],
    any_permission = ["outbound:campaign:view"]
)]
#[derive(Clone)]
pub struct GetOutboundCampaignDiagnostics {
    #[path]
    pub campaign_id: String,
}

/// Get an outbound campaign's interactions.
#[operation(
    method = GET,
    path = "/api/v2/outbound/campaigns/{campaignId}/interactions",
    output = models::CampaignInteractions,
    areas = ["outbound"],
    scopes = ["outbound", "outbound:readonly"],
    any_permission = ["outbound:campaign:view"]
)]
#[derive(Clone)]
pub struct GetOutboundCampaignInteractions {
    #[path]
    pub campaign_id: String,
}

/// Get an outbound campaign's line distribution.
#[operation(
    method = GET,
    path = "/api/v2/outbound/campaigns/{campaignId}/linedistribution",
    output = models::CampaignOutboundLinesDistribution,
    areas = ["outbound"],
    scopes = ["outbound", "outbound:readonly"],
    any_permission = ["outbound:lineDistribution:view"]
)]
#[derive(Clone)]
pub struct GetOutboundCampaignLinedistribution {
    #[path]
    pub campaign_id: String,
    #[query(default = true)]
    pub include_only_active_campaigns: Option<bool>,
    #[query]
    pub edge_group_id: Option<String>,
    #[query]
    pub site_id: Option<String>,
    #[query]
    pub use_weight: Option<bool>,
    #[query]
    pub relative_weight: Option<i64>,
    #[query]
    pub outbound_line_count: Option<i64>,
}

/// Delete an outbound campaign's progress.
#[operation(
    method = DELETE,
    path = "/api/v2/outbound/campaigns/{campaignId}/progress",
    status = 202,
    areas = ["outbound"],
    scopes = ["outbound"],
    any_permission = ["outbound:campaign:edit", "outbound:campaign:recycle"]
)]
#[derive(Clone)]
pub struct DeleteOutboundCampaignProgress {
    #[path]
    pub campaign_id: String,
}

/// Get an outbound campaign's progress.
#[operation(
    method = GET,
    path = "/api/v2/outbound/campaigns/{campaignId}/progress",
    output = models::CampaignProgress,
    areas = ["outbound"],
    scopes = ["outbound", "outbound:readonly"],
    any_permission = ["outbound:campaign:view"]
)]
#[derive(Clone)]
pub struct GetOutboundCampaignProgress {
    #[path]
    pub campaign_id: String,
}

/// List an outbound campaign's skill combinations.
#[operation(
    method = GET,
    path = "/api/v2/outbound/campaigns/{campaignId}/skillcombinations",
    output = models::PagedSkillCombinationListing,
    areas = ["outbound"],
    scopes = ["outbound", "outbound:readonly"],
    any_permission = ["outbound:campaign:view"],
    paging(
        item = models::SkillCombinationInfo,
        items = "entities",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetOutboundCampaignSkillcombinations {
    #[path]
    pub campaign_id: String,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
}

/// Start an outbound campaign.
#[operation(
    method = POST,
    path = "/api/v2/outbound/campaigns/{campaignId}/start",
    status = 204,
    areas = ["outbound"],
    scopes = ["outbound"],
    any_permission = ["outbound:campaign:start"]
)]
#[derive(Clone)]
pub struct PostOutboundCampaignStart {
    #[path]
    pub campaign_id: String,
}

/// Get an outbound campaign's stats.
#[operation(
    method = GET,
    path = "/api/v2/outbound/campaigns/{campaignId}/stats",
    output = models::CampaignStats,
    areas = ["outbound"],
    scopes = ["outbound", "outbound:readonly"],
    any_permission = ["outbound:campaign:view"]
)]
#[derive(Clone)]
pub struct GetOutboundCampaignStats {
    #[path]
    pub campaign_id: String,
}

/// Stop an outbound campaign.
#[operation(
    method = POST,
    path = "/api/v2/outbound/campaigns/{campaignId}/stop",
    status = 204,
    areas = ["outbound"],
    scopes = ["outbound"],
    any_permission = ["outbound:campaign:stop"]
)]
#[derive(Clone)]
pub struct PostOutboundCampaignStop {
    #[path]
    pub campaign_id: String,
}
