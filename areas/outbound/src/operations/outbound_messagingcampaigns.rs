// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List outbound messaging campaigns.
#[operation(
    method = GET,
    path = "/api/v2/outbound/messagingcampaigns",
    output = models::MessagingCampaignEntityListing,
    areas = ["outbound"],
    scopes = ["outbound", "outbound:readonly"],
    any_permission = ["outbound:messagingCampaign:view", "outbound:emailCampaign:view",
        "outbound:whatsAppCampaign:view"],
    paging(
        item = models::MessagingCampaign,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetOutboundMessagingcampaigns {
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = "name", values = ["campaignStatus", "name", "type"])]
    pub sort_by: Option<String>,
    #[query(default = "ascending", values = ["ascending", "descending"])]
    pub sort_order: Option<String>,
    #[query]
    pub name: Option<String>,
    #[query]
    pub contact_list_id: Option<String>,
    #[query]
    pub division_id: Option<Vec<String>>,
    #[query(values = ["EMAIL", "SMS", "WHATSAPP"])]
    pub r#type: Option<String>,
    #[query]
    pub sender_sms_phone_number: Option<String>,
    #[query]
    pub id: Option<Vec<String>>,
    #[query]
    pub content_template_id: Option<String>,
    #[query(values = ["on", "stopping", "off", "complete", "invalid", "forced_off", "forced_stopping"])]
    pub campaign_status: Option<String>,
    #[query]
    pub rule_set_ids: Option<Vec<String>>,
}

/// Create an outbound messaging campaign.
#[operation(
    method = POST,
    path = "/api/v2/outbound/messagingcampaigns",
    output = models::MessagingCampaign,
    areas = ["outbound"],
    scopes = ["outbound"],
    any_permission = ["outbound:messagingCampaign:add", "outbound:emailCampaign:add",
        "outbound:whatsAppCampaign:add"]
)]
#[derive(Clone)]
pub struct PostOutboundMessagingcampaigns {
    #[body]
    pub body: Payload<models::MessagingCampaign>,
}

/// List outbound messaging campaign division views.
#[operation(
    method = GET,
    path = "/api/v2/outbound/messagingcampaigns/divisionviews",
    output = models::MessagingCampaignDivisionViewEntityListing,
    areas = ["outbound"],
    scopes = ["outbound", "outbound:readonly"],
    any_permission = ["outbound:messagingCampaign:search", "outbound:emailCampaign:search",
        "outbound:whatsAppCampaign:search"],
    paging(
        item = models::MessagingCampaignDivisionView,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetOutboundMessagingcampaignsDivisionviews {
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = "a", values = ["ascending", "descending"])]
    pub sort_order: Option<String>,
    #[query]
    pub name: Option<String>,
    #[query(values = ["EMAIL", "SMS", "WHATSAPP"])]
    pub r#type: Option<String>,
    #[query]
    pub id: Option<Vec<String>>,
    #[query]
    pub sender_sms_phone_number: Option<String>,
    #[query]
    pub content_template_id: Option<String>,
    #[query(values = ["on", "stopping", "off", "complete", "invalid", "forced_off", "forced_stopping"])]
    pub campaign_status: Option<String>,
}

/// Get an outbound messaging campaign division view.
#[operation(
    method = GET,
    path = "/api/v2/outbound/messagingcampaigns/divisionviews/{messagingCampaignId}",
    output = models::MessagingCampaignDivisionView,
    areas = ["outbound"],
    scopes = ["outbound", "outbound:readonly"],
    any_permission = ["outbound:messagingCampaign:search", "outbound:emailCampaign:search",
        "outbound:whatsAppCampaign:search"]
)]
#[derive(Clone)]
pub struct GetOutboundMessagingcampaignsDivisionview {
    #[path]
    pub messaging_campaign_id: String,
}

/// Submit outbound messaging campaign progress.
#[operation(
    method = POST,
    path = "/api/v2/outbound/messagingcampaigns/progress",
    output = Vec<models::CampaignProgress>,
    areas = ["outbound"],
    effect = read,
    resend_safe = true,
    scopes = ["outbound", "outbound:readonly"],
    any_permission = ["outbound:messagingCampaign:view", "outbound:emailCampaign:view",
        "outbound:whatsAppCampaign:view"]
)]
#[derive(Clone)]
pub struct PostOutboundMessagingcampaignsProgress {
    #[body]
    pub body: Payload<Vec<String>>,
}

/// Delete an outbound messaging campaign.
#[operation(
    method = DELETE,
    path = "/api/v2/outbound/messagingcampaigns/{messagingCampaignId}",
    output = Option<models::MessagingCampaign>,
    areas = ["outbound"],
    scopes = ["outbound"],
    any_permission = ["outbound:messagingCampaign:delete", "outbound:emailCampaign:delete",
        "outbound:whatsAppCampaign:delete"]
)]
#[derive(Clone)]
pub struct DeleteOutboundMessagingcampaign {
    #[path]
    pub messaging_campaign_id: String,
}

/// Get an outbound messaging campaign.
#[operation(
    method = GET,
    path = "/api/v2/outbound/messagingcampaigns/{messagingCampaignId}",
    output = models::MessagingCampaign,
    areas = ["outbound"],
    scopes = ["outbound", "outbound:readonly"],
    any_permission = ["outbound:messagingCampaign:view", "outbound:emailCampaign:view",
        "outbound:whatsAppCampaign:view"]
)]
#[derive(Clone)]
pub struct GetOutboundMessagingcampaign {
    #[path]
    pub messaging_campaign_id: String,
}

/// Replace an outbound messaging campaign.
#[operation(
    method = PUT,
    path = "/api/v2/outbound/messagingcampaigns/{messagingCampaignId}",
    output = models::MessagingCampaign,
    areas = ["outbound"],
    scopes = ["outbound"],
    any_permission = ["outbound:messagingCampaign:edit", "outbound:emailCampaign:edit",
        "outbound:whatsAppCampaign:edit"]
)]
#[derive(Clone)]
pub struct PutOutboundMessagingcampaign {
    #[path]
    pub messaging_campaign_id: String,
    #[body]
    pub body: Payload<models::MessagingCampaign>,
}

/// Get an outbound messaging campaign's diagnostics.
#[operation(
    method = GET,
    path = "/api/v2/outbound/messagingcampaigns/{messagingCampaignId}/diagnostics",
    output = models::MessagingCampaignDiagnostics,
    areas = ["outbound"],
    scopes = ["outbound", "outbound:readonly"],
    any_permission = ["outbound:messagingCampaign:view", "outbound:emailCampaign:view",
        "outbound:whatsAppCampaign:view"]
)]
#[derive(Clone)]
pub struct GetOutboundMessagingcampaignDiagnostics {
    #[path]
    pub messaging_campaign_id: String,
}

/// Delete an outbound messaging campaign's progress.
#[operation(
    method = DELETE,
    path = "/api/v2/outbound/messagingcampaigns/{messagingCampaignId}/progress",
    status = 204,
    areas = ["outbound"],
    scopes = ["outbound"],
    any_permission = ["outbound:messagingCampaign:edit", "outbound:messagingCampaign:recycle",
        "outbound:emailCampaign:edit", "outbound:emailCampaign:recycle", "outbound:whatsAppCampaign:edit",
        "outbound:whatsAppCampaign:recycle"]
)]
#[derive(Clone)]
pub struct DeleteOutboundMessagingcampaignProgress {
    #[path]
    pub messaging_campaign_id: String,
}

/// Get an outbound messaging campaign's progress.
#[operation(
    method = GET,
    path = "/api/v2/outbound/messagingcampaigns/{messagingCampaignId}/progress",
    output = models::CampaignProgress,
    areas = ["outbound"],
    scopes = ["outbound", "outbound:readonly"],
    any_permission = ["outbound:messagingCampaign:view", "outbound:emailCampaign:view",
        "outbound:whatsAppCampaign:view"]
)]
#[derive(Clone)]
pub struct GetOutboundMessagingcampaignProgress {
    #[path]
    pub messaging_campaign_id: String,
}

/// Start an outbound messaging campaign.
#[operation(
    method = POST,
    path = "/api/v2/outbound/messagingcampaigns/{messagingCampaignId}/start",
    status = 204,
    areas = ["outbound"],
    scopes = ["outbound"],
    any_permission = ["outbound:messagingCampaign:start", "outbound:emailCampaign:start",
        "outbound:whatsAppCampaign:start"]
)]
#[derive(Clone)]
pub struct PostOutboundMessagingcampaignStart {
    #[path]
    pub messaging_campaign_id: String,
}

/// Stop an outbound messaging campaign.
#[operation(
    method = POST,
    path = "/api/v2/outbound/messagingcampaigns/{messagingCampaignId}/stop",
    status = 204,
    areas = ["outbound"],
    scopes = ["outbound"],
    any_permission = ["outbound:messagingCampaign:stop", "outbound:emailCampaign:stop",
        "outbound:whatsAppCampaign:stop"]
)]
#[derive(Clone)]
pub struct PostOutboundMessagingcampaignStop {
    #[path]
    pub messaging_campaign_id: String,
}
