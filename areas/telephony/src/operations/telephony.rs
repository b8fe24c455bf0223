// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Json, Map, Payload, Timestamp, operation};

use crate::models;

/// Get my telephony agent greetings.
#[operation(
    method = GET,
    path = "/api/v2/telephony/agents/greetings/me",
    output = models::SelfAgentGreeting,
    areas = ["telephony"],
    scopes = ["telephony", "telephony:readonly"],
    any_permission = ["telephony:selfAgentGreeting:view"]
)]
#[derive(Clone)]
pub struct GetTelephonyAgentsGreetingsMe {}

/// Replace my telephony agent greetings.
#[operation(
    method = PUT,
    path = "/api/v2/telephony/agents/greetings/me",
    output = models::SelfAgentGreeting,
    areas = ["telephony"],
    scopes = ["telephony"],
    any_permission = ["telephony:selfAgentGreeting:edit"]
)]
#[derive(Clone)]
pub struct PutTelephonyAgentsGreetingsMe {
    #[body]
    pub body: Payload<models::SelfAgentGreeting>,
}

/// Get a telephony agent's greetings.
#[operation(
    method = GET,
    path = "/api/v2/telephony/agents/{agentId}/greetings",
    output = models::AgentGreeting,
    areas = ["telephony"],
    scopes = ["telephony", "telephony:readonly"],
    any_permission = ["telephony:otherAgentGreeting:view"]
)]
#[derive(Clone)]
pub struct GetTelephonyAgentGreetings {
    #[path]
    pub agent_id: String,
}

/// Replace a telephony agent's greetings.
#[operation(
    method = PUT,
    path = "/api/v2/telephony/agents/{agentId}/greetings",
    output = models::AgentGreeting,
    areas = ["telephony"],
    scopes = ["telephony"],
    any_permission = ["telephony:otherAgentGreeting:edit"]
)]
#[derive(Clone)]
pub struct PutTelephonyAgentGreetings {
    #[path]
    pub agent_id: String,
    #[body]
    pub body: Payload<models::AgentGreeting>,
}

/// Get telephony call metrics.
#[operation(
    method = GET,
    path = "/api/v2/telephony/calls/metrics",
    output = models::OrganizationCallMetrics,
    areas = ["telephony"],
    scopes = ["telephony", "telephony:readonly"],
    any_permission = ["telephony:callMetrics:view"]
)]
#[derive(Clone)]
pub struct GetTelephonyCallsMetrics {
    #[query(default = "cloud", values = ["cloud", "premises"])]
    pub metric_type: Option<String>,
}

/// Get telephony media regions.
#[operation(
    method = GET,
    path = "/api/v2/telephony/mediaregions",
    output = models::MediaRegions,
    areas = ["telephony"],
    scopes = ["telephony", "telephony:readonly"],
    any_permission = ["telephony:plugin:all"]
)]
#[derive(Clone)]
pub struct GetTelephonyMediaregions {}

/// List telephony number routing.
#[operation(
    method = GET,
    path = "/api/v2/telephony/numbers/routing",
    output = models::NumberRoutingListing,
    areas = ["telephony"],
    scopes = ["telephony", "telephony:readonly"],
    all_permissions = ["telephony:numberRouting:view"],
    paging(
        item = models::NumberRouting,
        items = "entities",
        next_uri = "nextUri",
        param = "after",
        size = "pageSize",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetTelephonyNumbersRouting {
    #[query]
    pub before: Option<String>,
    #[query]
    pub after: Option<String>,
    #[query]
    pub page_size: Option<String>,
    #[query]
    pub number_id: Option<String>,
    #[query]
    pub active_routing_organization_id: Option<String>,
    #[query]
    pub owner_organization_id: Option<String>,
    #[query(values = ["Normal", "Redirected", "Pending"])]
    pub status: Option<String>,
}

/// Submit telephony number routing.
#[operation(
    method = POST,
    path = "/api/v2/telephony/numbers/routing",
    status = 204,
    areas = ["telephony"],
    scopes = ["telephony"],
    all_permissions = ["telephony:numberRouting:edit"]
)]
#[derive(Clone)]
pub struct PostTelephonyNumbersRouting {
    #[body]
    pub body: Payload<Vec<models::NumberRoutingRequest>>,
}

/// Submit telephony number routing all.
#[operation(
    method = POST,
    path = "/api/v2/telephony/numbers/routing/all",
    status = 204,
    areas = ["telephony"],
    scopes = ["telephony"],
    all_permissions = ["telephony:numberRouting:edit"]
)]
#[derive(Clone)]
pub struct PostTelephonyNumbersRoutingAll {
    #[body]
    pub body: Payload<models::DisasterRecoveryAllRoutingRequest>,
}

/// Reset telephony number routing.
#[operation(
    method = POST,
    path = "/api/v2/telephony/numbers/routing/reset",
    status = 204,
    areas = ["telephony"],
    scopes = ["telephony"],
    all_permissions = ["telephony:numberRouting:edit"]
)]
#[derive(Clone)]
pub struct PostTelephonyNumbersRoutingReset {
    #[body]
    pub body: Payload<models::NumberRoutingResetOrganizationRequest>,
}

/// List telephony organization link.
#[operation(
    method = GET,
    path = "/api/v2/telephony/organization/link",
    output = Vec<models::OrganizationLinkResponse>,
    areas = ["telephony"],
    scopes = ["telephony", "telephony:readonly"],
    all_permissions = ["telephony:organizationLink:view"]
)]
#[derive(Clone)]
pub struct GetTelephonyOrganizationLink {}

/// Submit telephony organization link.
#[operation(
    method = POST,
    path = "/api/v2/telephony/organization/link",
    output = models::OrganizationLink,
    areas = ["telephony"],
    scopes = ["telephony"],
    all_permissions = ["telephony:organizationLink:add"]
)]
#[derive(Clone)]
pub struct PostTelephonyOrganizationLink {
    #[body]
    pub body: Payload<models::CreateOrganizationLink>,
}

/// Update a telephony organization link approve.
#[operation(
    method = PATCH,
    path = "/api/v2/telephony/organization/link/approve/{requestingOrganizationId}",
    status = 204,
    areas = ["telephony"],
    scopes = ["telephony"],
    all_permissions = ["telephony:organizationLink:edit"]
)]
#[derive(Clone)]
pub struct PatchTelephonyOrganizationLinkApproveRequestingOrganizationId {
    #[path]
    pub requesting_organization_id: String,
    #[body]
    pub body: Payload<models::OrganizationLinkApprovalRequest>,
}

/// List telephony organization link regions.
#[operation(
    method = GET,
    path = "/api/v2/telephony/organization/link/regions",
    output = Vec<models::RegionResponse>,
    areas = ["telephony"],
    scopes = ["telephony", "telephony:readonly"],
    all_permissions = ["telephony:organizationLink:view"]
)]
#[derive(Clone)]
pub struct GetTelephonyOrganizationLinkRegions {}

/// Delete a telephony organization link.
#[operation(
    method = DELETE,
    path = "/api/v2/telephony/organization/link/{targetOrganizationId}",
    status = 204,
    areas = ["telephony"],
    scopes = ["telephony"],
    all_permissions = ["telephony:organizationLink:delete"]
)]
#[derive(Clone)]
pub struct DeleteTelephonyOrganizationLinkTargetOrganizationId {
    #[path]
    pub target_organization_id: String,
}

/// List telephony prefixes.
#[operation(
    method = GET,
    path = "/api/v2/telephony/prefixes",
    output = Json,
    areas = ["telephony"],
    lifecycle = preview,
    paging(
        cursors = ["cursor", "cursors.after", "after"],
        items = "entities",
        next_uri = "nextUri",
        param = "after",
        size = "pageSize",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetTelephonyPrefixes {
    #[query]
    pub r#type: String,
    #[query]
    pub before: Option<String>,
    #[query]
    pub after: Option<String>,
    #[query]
    pub page_size: Option<String>,
    #[query]
    pub prefix: Option<String>,
}

/// Create a telephony prefix in bulk.
#[operation(
    method = POST,
    path = "/api/v2/telephony/prefixes/bulk",
    output = Json,
    areas = ["telephony"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct PostTelephonyPrefixesBulk {
    #[body]
    pub body: Payload<Map<Json>>,
}

/// Get telephony prefix simulate call.
#[operation(
    method = GET,
    path = "/api/v2/telephony/prefixes/simulate/call",
    output = Json,
    areas = ["telephony"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct GetTelephonyPrefixesSimulateCall {
    #[query]
    pub number: String,
}

/// Get telephony settings.
#[operation(
    method = GET,
    path = "/api/v2/telephony/settings",
    output = models::TelephonySettings,
    areas = ["telephony"],
    scopes = ["telephony", "telephony:readonly"],
    any_permission = ["telephony:settings:view"]
)]
#[derive(Clone)]
pub struct GetTelephonySettings {}

/// Replace telephony settings.
#[operation(
    method = PUT,
    path = "/api/v2/telephony/settings",
    output = models::TelephonySettings,
    areas = ["telephony"],
    scopes = ["telephony"],
    any_permission = ["telephony:settings:edit"]
)]
#[derive(Clone)]
pub struct PutTelephonySettings {
    #[body]
    pub body: Payload<models::TelephonySettings>,
}

/// Get a telephony SIP message conversation.
#[operation(
    method = GET,
    path = "/api/v2/telephony/sipmessages/conversations/{conversationId}",
    output = models::Callmessage,
    areas = ["telephony"],
    scopes = ["telephony", "telephony:readonly"],
    all_permissions = ["telephony:pcap:view"]
)]
#[derive(Clone)]
pub struct GetTelephonySipmessagesConversation {
    #[path]
    pub conversation_id: String,
}

/// Get a telephony SIP message conversation's headers.
#[operation(
    method = GET,
    path = "/api/v2/telephony/sipmessages/conversations/{conversationId}/headers",
    output = models::Callheader,
    areas = ["telephony"],
    scopes = ["telephony", "telephony:readonly"],
    all_permissions = ["telephony:pcap:view"]
)]
#[derive(Clone)]
pub struct GetTelephonySipmessagesConversationHeaders {
    #[path]
    pub conversation_id: String,
    #[query]
    pub keys: Option<Vec<String>>,
}

/// Get telephony SIP traces.
#[operation(
    method = GET,
    path = "/api/v2/telephony/siptraces",
    output = models::SipSearchResult,
    areas = ["telephony"],
    scopes = ["telephony", "telephony:readonly"],
    all_permissions = ["telephony:pcap:view"]
)]
#[derive(Clone)]
pub struct GetTelephonySiptraces {
    #[query]
    pub date_start: Timestamp,
    #[query]
    pub date_end: Timestamp,
    #[query]
    pub call_id: Option<String>,
    #[query]
    pub to_user: Option<String>,
    #[query]
    pub from_user: Option<String>,
    #[query]
    pub conversation_id: Option<String>,
}

/// Submit telephony SIP trace download.
#[operation(
    method = POST,
    path = "/api/v2/telephony/siptraces/download",
    output = models::SipDownloadResponse,
    areas = ["telephony"],
    effect = read,
    resend_safe = false,
    scopes = ["telephony"],
    all_permissions = ["telephony:pcap:add"]
)]
#[derive(Clone)]
pub struct PostTelephonySiptracesDownload {
    #[body(name = "SIPSearchPublicRequest", aliases = ["sIPSearchPublicRequest"])]
    pub body: Payload<models::SIPSearchPublicRequest>,
}

/// Get a telephony SIP trace download.
#[operation(
    method = GET,
    path = "/api/v2/telephony/siptraces/download/{downloadId}",
    output = models::SignedUrlResponse,
    areas = ["telephony"],
    scopes = ["telephony", "telephony:readonly"],
    all_permissions = ["telephony:pcap:view"]
)]
#[derive(Clone)]
pub struct GetTelephonySiptracesDownloadDownloadId {
    #[path]
    pub download_id: String,
}
