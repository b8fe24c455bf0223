// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum ContentReactionReactionType {
    Like = "Like",
    Love = "Love",
    Wow = "Wow",
    Haha = "Haha",
    Sad = "Sad",
    Angry = "Angry",
    Thankful = "Thankful",
    Pride = "Pride",
    Care = "Care",
    Share = "Share",
    Comment = "Comment",
    View = "View",
    Rating = "Rating",
}

#[model]
pub enum OpenDataIngestionRuleResponseStatus {
    Active = "Active",
    Deleted = "Deleted",
    Error = "Error",
    Paused = "Paused",
    Pending = "Pending",
    SystemPaused = "SystemPaused",
}

#[model]
pub enum OpenDataIngestionRuleVersionResponseStatus {
    Active = "Active",
    Deleted = "Deleted",
    Error = "Error",
    Paused = "Paused",
    Pending = "Pending",
    SystemPaused = "SystemPaused",
}

#[model]
pub enum OpenSocialMediaChannelPlatform {
    Open = "Open",
}

#[model]
pub enum OpenSocialMediaChannelType {
    Public = "Public",
}

#[model]
pub enum OpenSocialMediaMessageContentContentType {
    Attachment = "Attachment",
    Reactions = "Reactions",
    Text = "Text",
}

#[model]
pub enum OpenSocialMediaNormalizedMessageType {
    Text = "Text",
}

#[model]
pub enum OpenSocialMediaReactionsChannelPlatform {
    Open = "Open",
}

#[model]
pub enum OpenSocialMediaReactionsChannelType {
    Public = "Public",
}

#[model]
pub enum OpenSocialMediaRecipientIdType {
    Email = "Email",
    Phone = "Phone",
    Opaque = "Opaque",
    Topic = "Topic",
}

#[model]
pub enum OpenSocialMediaRecipientAdditionalIdentifierType {
    Topic = "Topic",
    IngestionRule = "IngestionRule",
    IngestionRuleVersion = "IngestionRuleVersion",
    PhoneNumber = "PhoneNumber",
}
