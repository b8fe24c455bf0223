// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Get a voicemail group's mailbox.
#[operation(
    method = GET,
    path = "/api/v2/voicemail/groups/{groupId}/mailbox",
    output = models::VoicemailMailboxInfo,
    areas = ["voicemail"],
    scopes = ["voicemail", "voicemail:readonly"]
)]
#[derive(Clone)]
pub struct GetVoicemailGroupMailbox {
    #[path]
    pub group_id: String,
}

/// List a voicemail group's messages.
#[operation(
    method = GET,
    path = "/api/v2/voicemail/groups/{groupId}/messages",
    output = models::VoicemailMessageEntityListing,
    areas = ["voicemail"],
    scopes = ["voicemail", "voicemail:readonly"],
    paging(
        item = models::VoicemailMessage,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetVoicemailGroupMessages {
    #[path]
    pub group_id: String,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
}

/// Get a voicemail group's policy.
#[operation(
    method = GET,
    path = "/api/v2/voicemail/groups/{groupId}/policy",
    output = models::VoicemailGroupPolicy,
    areas = ["voicemail"],
    scopes = ["voicemail", "voicemail:readonly"],
    any_permission = ["voicemail:groupPolicy:view"]
)]
#[derive(Clone)]
pub struct GetVoicemailGroupPolicy {
    #[path]
    pub group_id: String,
}

/// Update a voicemail group's policy.
#[operation(
    method = PATCH,
    path = "/api/v2/voicemail/groups/{groupId}/policy",
    output = models::VoicemailGroupPolicy,
    areas = ["voicemail"],
    scopes = ["voicemail"],
    any_permission = ["voicemail:groupPolicy:edit"]
)]
#[derive(Clone)]
pub struct PatchVoicemailGroupPolicy {
    #[path]
    pub group_id: String,
    #[body]
    pub body: Payload<models::VoicemailGroupPolicy>,
}

/// Get voicemail mailbox.
#[operation(
    method = GET,
    path = "/api/v2/voicemail/mailbox",
    output = models::VoicemailMailboxInfo,
    areas = ["voicemail"],
    scopes = ["voicemail", "voicemail:readonly"]
)]
#[derive(Clone)]
pub struct GetVoicemailMailbox {}

/// Get my voicemail mailbox.
#[operation(
    method = GET,
    path = "/api/v2/voicemail/me/mailbox",
    output = models::VoicemailMailboxInfo,
    areas = ["voicemail"],
    scopes = ["voicemail", "voicemail:readonly"]
)]
#[derive(Clone)]
pub struct GetVoicemailMeMailbox {}

/// List my voicemail messages.
#[operation(
    method = GET,
    path = "/api/v2/voicemail/me/messages",
    output = models::VoicemailMessageEntityListing,
    areas = ["voicemail"],
    scopes = ["voicemail", "voicemail:readonly"],
    paging(
        item = models::VoicemailMessage,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetVoicemailMeMessages {
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
}

/// Get my voicemail policy.
#[operation(
    method = GET,
    path = "/api/v2/voicemail/me/policy",
    output = models::VoicemailUserPolicy,
    areas = ["voicemail"],
    scopes = ["voicemail", "voicemail:readonly"]
)]
#[derive(Clone)]
pub struct GetVoicemailMePolicy {}

/// Update my voicemail policy.
#[operation(
    method = PATCH,
    path = "/api/v2/voicemail/me/policy",
    output = models::VoicemailUserPolicy,
    areas = ["voicemail"],
    scopes = ["voicemail"]
)]
#[derive(Clone)]
pub struct PatchVoicemailMePolicy {
    #[body]
    pub body: Payload<models::VoicemailUserPolicy>,
}

/// Delete voicemail messages.
#[operation(method = DELETE, path = "/api/v2/voicemail/messages", areas = ["voicemail"], scopes = ["voicemail"])]
#[derive(Clone)]
pub struct DeleteVoicemailMessages {}

/// List voicemail messages.
#[operation(
    method = GET,
    path = "/api/v2/voicemail/messages",
    output = models::VoicemailMessageEntityListing,
    areas = ["voicemail"],
    scopes = ["voicemail", "voicemail:readonly"]
)]
#[derive(Clone)]
pub struct GetVoicemailMessages {
    #[query]
    pub ids: Option<String>,
    #[query(
        values = ["callerUser.routingStatus", "callerUser.primaryPresence", "callerUser.conversationSummary",
            "callerUser.outOfOffice", "callerUser.geolocation", "conversations", "transcription"]
    )]
    pub expand: Option<Vec<String>>,
}

/// Create a voicemail message.
#[operation(
    method = POST,
    path = "/api/v2/voicemail/messages",
    output = models::VoicemailMessage,
    areas = ["voicemail"],
    scopes = ["voicemail"]
)]
#[derive(Clone)]
pub struct PostVoicemailMessages {
    #[body]
    pub body: Option<Payload<models::CopyVoicemailMessage>>,
}

/// Delete a voicemail message.
#[operation(
    method = DELETE,
    path = "/api/v2/voicemail/messages/{messageId}",
    areas = ["voicemail"],
    scopes = ["voicemail"]
)]
#[derive(Clone)]
pub struct DeleteVoicemailMessage {
    #[path]
    pub message_id: String,
}

/// Get a voicemail message.
#[operation(
    method = GET,
    path = "/api/v2/voicemail/messages/{messageId}",
    output = models::VoicemailMessage,
    areas = ["voicemail"],
    scopes = ["voicemail", "voicemail:readonly"]
)]
#[derive(Clone)]
pub struct GetVoicemailMessage {
    #[path]
    pub message_id: String,
    #[query(
        values = ["callerUser.routingStatus", "callerUser.primaryPresence", "callerUser.conversationSummary",
            "callerUser.outOfOffice", "callerUser.geolocation", "conversations", "transcription"]
    )]
    pub expand: Option<Vec<String>>,
}

/// Update a voicemail message.
#[operation(
    method = PATCH,
    path = "/api/v2/voicemail/messages/{messageId}",
    output = models::VoicemailMessage,
    areas = ["voicemail"],
    scopes = ["voicemail"]
)]
#[derive(Clone)]
pub struct PatchVoicemailMessage {
    #[path]
    pub message_id: String,
    #[body]
    pub body: Payload<models::VoicemailMessage>,
}

/// Replace a voicemail message.
#[operation(
    method = PUT,
    path = "/api/v2/voicemail/messages/{messageId}",
    output = models::VoicemailMessage,
    areas = ["voicemail"],
    scopes = ["voicemail"]
)]
#[derive(Clone)]
pub struct PutVoicemailMessage {
    #[path]
    pub message_id: String,
    #[body]
    pub body: Payload<models::VoicemailMessage>,
}

/// Get a voicemail message's media.
#[operation(
    method = GET,
    path = "/api/v2/voicemail/messages/{messageId}/media",
    output = models::VoicemailMediaInfo,
    areas = ["voicemail"],
    scopes = ["voicemail", "voicemail:readonly"]
)]
#[derive(Clone)]
pub struct GetVoicemailMessageMedia {
    #[path]
    pub message_id: String,
    #[query(default = "WEBM", values = ["WAV", "WEBM", "WAV_ULAW", "OGG_VORBIS", "OGG_OPUS", "MP3", "NONE"])]
    pub format_id: Option<String>,
}

/// Get voicemail policy.
#[operation(
    method = GET,
    path = "/api/v2/voicemail/policy",
    output = models::VoicemailOrganizationPolicy,
    areas = ["voicemail"],
    scopes = ["voicemail", "voicemail:readonly"],
    all_permissions = ["telephony:plugin:all"]
)]
#[derive(Clone)]
pub struct GetVoicemailPolicy {}

/// Replace voicemail policy.
#[operation(
    method = PUT,
    path = "/api/v2/voicemail/policy",
    output = models::VoicemailOrganizationPolicy,
    areas = ["voicemail"],
    scopes = ["voicemail"],
    all_permissions = ["telephony:plugin:all"]
)]
#[derive(Clone)]
pub struct PutVoicemailPolicy {
    #[body]
    pub body: Payload<models::VoicemailOrganizationPolicy>,
}

/// List a voicemail queue's messages.
#[operation(
    method = GET,
    path = "/api/v2/voicemail/queues/{queueId}/messages",
    output = models::VoicemailMessageEntityListing,
    areas = ["voicemail"],
    scopes = ["voicemail", "voicemail:readonly"],
    any_permission = ["voicemail:acdvoicemail:view"],
    paging(
        item = models::VoicemailMessage,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetVoicemailQueueMessages {
    #[path]
    pub queue_id: String,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
}

/// Get a voicemail user policy.
#[operation(
    method = GET,
    path = "/api/v2/voicemail/userpolicies/{userId}",
    output = models::VoicemailUserPolicy,
    areas = ["voicemail"],
    scopes = ["voicemail", "voicemail:readonly"],
    any_permission = ["telephony:plugin:all", "voicemail:userPolicy:viewOther"]
)]
#[derive(Clone)]
pub struct GetVoicemailUserpolicy {
    #[path]
    pub user_id: String,
}

/// Update a voicemail user policy.
#[operation(
    method = PATCH,
    path = "/api/v2/voicemail/userpolicies/{userId}",
    output = models::VoicemailUserPolicy,
    areas = ["voicemail"],
    scopes = ["voicemail"],
    any_permission = ["telephony:plugin:all", "voicemail:userPolicy:viewOther"]
)]
#[derive(Clone)]
pub struct PatchVoicemailUserpolicy {
    #[path]
    pub user_id: String,
    #[body]
    pub body: Payload<models::VoicemailUserPolicy>,
}

/// Replace a voicemail user policy.
#[operation(
    method = PUT,
    path = "/api/v2/voicemail/userpolicies/{userId}",
    output = models::VoicemailUserPolicy,
    areas = ["voicemail"],
    scopes = ["voicemail"],
    any_permission = ["telephony:plugin:all", "voicemail:userPolicy:viewOther"]
)]
#[derive(Clone)]
pub struct PutVoicemailUserpolicy {
    #[path]
    pub user_id: String,
    #[body]
    pub body: Payload<models::VoicemailUserPolicy>,
}

/// Get a voicemail user's mailbox.
#[operation(
    method = GET,
    path = "/api/v2/voicemail/users/{userId}/mailbox",
    output = models::VoicemailMailboxInfo,
    areas = ["voicemail"],
    scopes = ["voicemail", "voicemail:readonly"],
    any_permission = ["voicemail:mailbox:viewOther"]
)]
#[derive(Clone)]
pub struct GetVoicemailUserMailbox {
    #[path]
    pub user_id: String,
}

/// List a voicemail user's messages.
#[operation(
    method = GET,
    path = "/api/v2/voicemail/users/{userId}/messages",
    output = models::VoicemailMessageEntityListing,
    areas = ["voicemail"],
    scopes = ["voicemail", "voicemail:readonly"],
    any_permission = ["voicemail:voicemail:viewOther"],
    paging(
        item = models::VoicemailMessage,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetVoicemailUserMessages {
    #[path]
    pub user_id: String,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
}
