// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List outbound schedule campaigns.
#[operation(
    method = GET,
    path = "/api/v2/outbound/schedules/campaigns",
    output = Vec<models::CampaignSchedule>,
    areas = ["outbound"],
    scopes = ["outbound", "outbound:readonly"],
    any_permission = ["outbound:schedule:view", "outbound:campaign:viewSchedule"]
)]
#[derive(Clone)]
pub struct GetOutboundSchedulesCampaigns {}

/// Delete an outbound schedule campaign.
#[operation(
    method = DELETE,
    path = "/api/v2/outbound/schedules/campaigns/{campaignId}",
    areas = ["outbound"],
    scopes = ["outbound"],
    any_permission = ["outbound:schedule:delete", "outbound:campaign:deleteSchedule"]
)]
#[derive(Clone)]
pub struct DeleteOutboundSchedulesCampaign {
    #[path]
    pub campaign_id: String,
}

/// Get an outbound schedule campaign.
#[operation(
    method = GET,
    path = "/api/v2/outbound/schedules/campaigns/{campaignId}",
    output = models::CampaignSchedule,
    areas = ["outbound"],
    scopes = ["outbound", "outbound:readonly"],
    any_permission = ["outbound:schedule:view", "outbound:campaign:viewSchedule"]
)]
#[derive(Clone)]
pub struct GetOutboundSchedulesCampaign {
    #[path]
    pub campaign_id: String,
}

/// Replace an outbound schedule campaign.
#[operation(
    method = PUT,
    path = "/api/v2/outbound/schedules/campaigns/{campaignId}",
    output = models::CampaignSchedule,
    areas = ["outbound"],
    scopes = ["outbound"],
    any_permission = ["outbound:schedule:edit", "outbound:campaign:editSchedule"]
)]
#[derive(Clone)]
pub struct PutOutboundSchedulesCampaign {
    #[path]
    pub campaign_id: String,
    #[body]
    pub body: Payload<models::CampaignSchedule>,
}

/// List outbound schedule email campaigns.
#[operation(
    method = GET,
    path = "/api/v2/outbound/schedules/emailcampaigns",
    output = models::EmailCampaignScheduleEntityListing,
    areas = ["outbound"],
    scopes = ["outbound", "outbound:readonly"],
    any_permission = ["outbound:emailCampaignSchedule:view", "outbound:emailCampaign:viewSchedule"]
)]
#[derive(Clone)]
pub struct GetOutboundSchedulesEmailcampaigns {}

/// Delete an outbound schedule email campaign.
#[operation(
    method = DELETE,
    path = "/api/v2/outbound/schedules/emailcampaigns/{emailCampaignId}",
    status = 204,
    areas = ["outbound"],
    scopes = ["outbound"],
    any_permission = ["outbound:emailCampaignSchedule:delete", "outbound:emailCampaign:deleteSchedule"]
)]
#[derive(Clone)]
pub struct DeleteOutboundSchedulesEmailcampaign {
    #[path]
    pub email_campaign_id: String,
}

/// Get an outbound schedule email campaign.
#[operation(
    method = GET,
    path = "/api/v2/outbound/schedules/emailcampaigns/{emailCampaignId}",
    output = models::EmailCampaignSchedule,
    areas = ["outbound"],
    scopes = ["outbound", "outbound:readonly"],
    any_permission = ["outbound:emailCampaignSchedule:view", "outbound:emailCampaign:viewSchedule"]
)]
#[derive(Clone)]
pub struct GetOutboundSchedulesEmailcampaign {
    #[path]
    pub email_campaign_id: String,
}

/// Replace an outbound schedule email campaign.
#[operation(
    method = PUT,
    path = "/api/v2/outbound/schedules/emailcampaigns/{emailCampaignId}",
    output = models::EmailCampaignSchedule,
    areas = ["outbound"],
    scopes = ["outbound"],
    any_permission = ["outbound:emailCampaignSchedule:edit", "outbound:emailCampaign:editSchedule"]
)]
#[derive(Clone)]
pub struct PutOutboundSchedulesEmailcampaign {
    #[path]
    pub email_campaign_id: String,
    #[body]
    pub body: Payload<models::EmailCampaignSchedule>,
}

/// List outbound schedule messaging campaigns.
#[operation(
    method = GET,
    path = "/api/v2/outbound/schedules/messagingcampaigns",
    output = models::MessagingCampaignScheduleEntityListing,
    areas = ["outbound"],
    scopes = ["outbound", "outbound:readonly"],
    any_permission = ["outbound:messagingCampaignSchedule:view", "outbound:messagingCampaign:viewSchedule"]
)]
#[derive(Clone)]
pub struct GetOutboundSchedulesMessagingcampaigns {}

/// Delete an outbound schedule messaging campaign.
#[operation(
    method = DELETE,
    path = "/api/v2/outbound/schedules/messagingcampaigns/{messagingCampaignId}",
    status = 204,
    areas = ["outbound"],
    scopes = ["outbound"],
    any_permission = ["outbound:messagingCampaignSchedule:delete", "outbound:messagingCampaign:deleteSchedule"]
)]
#[derive(Clone)]
pub struct DeleteOutboundSchedulesMessagingcampaign {
    #[path]
    pub messaging_campaign_id: String,
}

/// Get an outbound schedule messaging campaign.
#[operation(
    method = GET,
    path = "/api/v2/outbound/schedules/messagingcampaigns/{messagingCampaignId}",
    output = models::MessagingCampaignSchedule,
    areas = ["outbound"],
    scopes = ["outbound", "outbound:readonly"],
    any_permission = ["outbound:messagingCampaignSchedule:view", "outbound:messagingCampaign:viewSchedule"]
)]
#[derive(Clone)]
pub struct GetOutboundSchedulesMessagingcampaign {
    #[path]
    pub messaging_campaign_id: String,
}

/// Replace an outbound schedule messaging campaign.
#[operation(
    method = PUT,
    path = "/api/v2/outbound/schedules/messagingcampaigns/{messagingCampaignId}",
    output = models::MessagingCampaignSchedule,
    areas = ["outbound"],
    scopes = ["outbound"],
    any_permission = ["outbound:messagingCampaignSchedule:edit", "outbound:messagingCampaign:editSchedule"]
)]
#[derive(Clone)]
pub struct PutOutboundSchedulesMessagingcampaign {
    #[path]
    pub messaging_campaign_id: String,
    #[body]
    pub body: Payload<models::MessagingCampaignSchedule>,
}

/// List outbound schedule sequences.
#[operation(
    method = GET,
    path = "/api/v2/outbound/schedules/sequences",
    output = Vec<models::SequenceSchedule>,
    areas = ["outbound"],
    scopes = ["outbound", "outbound:readonly"],
    any_permission = ["outbound:schedule:view", "outbound:campaignSequenceSchedule:view"]
)]
#[derive(Clone)]
pub struct GetOutboundSchedulesSequences {}

/// Delete an outbound schedule sequence.
#[operation(
    method = DELETE,
    path = "/api/v2/outbound/schedules/sequences/{sequenceId}",
    areas = ["outbound"],
    scopes = ["outbound"],
    any_permission = ["outbound:schedule:delete", "outbound:campaignSequenceSchedule:delete"]
)]
#[derive(Clone)]
pub struct DeleteOutboundSchedulesSequence {
    #[path]
    pub sequence_id: String,
}

/// Get an outbound schedule sequence.
#[operation(
    method = GET,
    path = "/api/v2/outbound/schedules/sequences/{sequenceId}",
    output = models::SequenceSchedule,
    areas = ["outbound"],
    scopes = ["outbound", "outbound:readonly"],
    any_permission = ["outbound:schedule:view", "outbound:campaignSequenceSchedule:view"]
)]
#[derive(Clone)]
pub struct GetOutboundSchedulesSequence {
    #[path]
    pub sequence_id: String,
}

/// Replace an outbound schedule sequence.
#[operation(
    method = PUT,
    path = "/api/v2/outbound/schedules/sequences/{sequenceId}",
    output = models::SequenceSchedule,
    areas = ["outbound"],
    scopes = ["outbound"],
    any_permission = ["outbound:schedule:edit", "outbound:campaignSequenceSchedule:edit"]
)]
#[derive(Clone)]
pub struct PutOutboundSchedulesSequence {
    #[path]
    pub sequence_id: String,
    #[body]
    pub body: Payload<models::SequenceSchedule>,
}

/// List outbound schedule WhatsApp campaigns.
#[operation(
    method = GET,
    path = "/api/v2/outbound/schedules/whatsappcampaigns",
    output = models::WhatsAppCampaignScheduleEntityListing,
    areas = ["outbound"],
    scopes = ["outbound", "outbound:readonly"],
    any_permission = ["outbound:whatsAppCampaignSchedule:view", "outbound:whatsAppCampaign:viewSchedule"]
)]
#[derive(Clone)]
pub struct GetOutboundSchedulesWhatsappcampaigns {}

/// Delete an outbound schedule WhatsApp campaign.
#[operation(
    method = DELETE,
    path = "/api/v2/outbound/schedules/whatsappcampaigns/{whatsAppCampaignId}",
    status = 204,
    areas = ["outbound"],
    scopes = ["outbound"],
    any_permission = ["outbound:whatsAppCampaignSchedule:delete", "outbound:whatsAppCampaign:deleteSchedule"]
)]
#[derive(Clone)]
pub struct DeleteOutboundSchedulesWhatsappcampaign {
    #[path]
    pub whats_app_campaign_id: String,
}

/// Get an outbound schedule WhatsApp campaign.
#[operation(
    method = GET,
    path = "/api/v2/outbound/schedules/whatsappcampaigns/{whatsAppCampaignId}",
    output = models::WhatsAppCampaignSchedule,
    areas = ["outbound"],
    scopes = ["outbound", "outbound:readonly"],
    any_permission = ["outbound:whatsAppCampaignSchedule:view", "outbound:whatsAppCampaign:viewSchedule"]
)]
#[derive(Clone)]
pub struct GetOutboundSchedulesWhatsappcampaign {
    #[path]
    pub whats_app_campaign_id: String,
}

/// Replace an outbound schedule WhatsApp campaign.
#[operation(
    method = PUT,
    path = "/api/v2/outbound/schedules/whatsappcampaigns/{whatsAppCampaignId}",
    output = models::WhatsAppCampaignSchedule,
    areas = ["outbound"],
    scopes = ["outbound"],
    any_permission = ["outbound:whatsAppCampaignSchedule:edit", "outbound:whatsAppCampaign:editSchedule"]
)]
#[derive(Clone)]
pub struct PutOutboundSchedulesWhatsappcampaign {
    #[path]
    pub whats_app_campaign_id: String,
    #[body]
    pub body: Payload<models::WhatsAppCampaignSchedule>,
}
