// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List notification available topics.
#[operation(
    method = GET,
    path = "/api/v2/notifications/availabletopics",
    output = models::AvailableTopicEntityListing,
    areas = ["notifications"],
    scopes = ["notifications"]
)]
#[derive(Clone)]
pub struct GetNotificationsAvailabletopics {
    #[query(
        values = ["description", "enforced", "schema", "visibility", "transports", "publicApiTemplateUriPaths",
            "requiresPermissions", "permissionDetails", "topicParameters"]
    )]
    pub expand: Option<Vec<String>>,
    #[query(default = true)]
    pub include_preview: Option<bool>,
}

/// List notification channels.
#[operation(
    method = GET,
    path = "/api/v2/notifications/channels",
    output = models::ChannelEntityListing,
    areas = ["notifications"],
    scopes = ["notifications"]
)]
#[derive(Clone)]
pub struct GetNotificationsChannels {
    #[query(default = "token", values = ["token", "oauthclient"])]
    pub includechannels: Option<String>,
}

/// Create a notification channel.
#[operation(
    method = POST,
    path = "/api/v2/notifications/channels",
    output = models::Channel,
    areas = ["notifications"],
    effect = read,
    resend_safe = false,
    scopes = ["notifications"]
)]
#[derive(Clone)]
pub struct PostNotificationsChannels {}

/// Check a notification channel.
#[operation(
    method = HEAD,
    path = "/api/v2/notifications/channels/{channelId}",
    areas = ["notifications"],
    scopes = ["notifications"]
)]
#[derive(Clone)]
pub struct HeadNotificationsChannel {
    #[path]
    pub channel_id: String,
}

/// Delete a notification channel's subscriptions.
#[operation(
    method = DELETE,
    path = "/api/v2/notifications/channels/{channelId}/subscriptions",
    areas = ["notifications"],
    effect = read,
    resend_safe = false,
    scopes = ["notifications"]
)]
#[derive(Clone)]
pub struct DeleteNotificationsChannelSubscriptions {
    #[path]
    pub channel_id: String,
}

/// List a notification channel's subscriptions.
#[operation(
    method = GET,
    path = "/api/v2/notifications/channels/{channelId}/subscriptions",
    output = models::ChannelTopicEntityListing,
    areas = ["notifications"],
    scopes = ["notifications"]
)]
#[derive(Clone)]
pub struct GetNotificationsChannelSubscriptions {
    #[path]
    pub channel_id: String,
}

/// Add to a notification channel's subscriptions.
#[operation(
    method = POST,
    path = "/api/v2/notifications/channels/{channelId}/subscriptions",
    output = models::ChannelTopicEntityListing,
    areas = ["notifications"],
    effect = read,
    resend_safe = false,
    scopes = ["notifications"]
)]
#[derive(Clone)]
pub struct PostNotificationsChannelSubscriptions {
    #[path]
    pub channel_id: String,
    #[body]
    pub body: Payload<Vec<models::ChannelTopic>>,
    #[query(default = false)]
    pub ignore_errors: Option<bool>,
}

/// Replace a notification channel's subscriptions.
#[operation(
    method = PUT,
    path = "/api/v2/notifications/channels/{channelId}/subscriptions",
    output = models::ChannelTopicEntityListing,
    areas = ["notifications"],
    effect = read,
    resend_safe = false,
    scopes = ["notifications"]
)]
#[derive(Clone)]
pub struct PutNotificationsChannelSubscriptions {
    #[path]
    pub channel_id: String,
    #[body]
    pub body: Payload<Vec<models::ChannelTopic>>,
    #[query(default = false)]
    pub ignore_errors: Option<bool>,
}
