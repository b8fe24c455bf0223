// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum AppleInvitationTemplateType {
    WithImage = "WithImage",
    WithoutImage = "WithoutImage",
}

#[model]
pub enum ButtonType {
    QuickReply = "QuickReply",
    PhoneNumber = "PhoneNumber",
    Url = "Url",
}

#[model]
pub enum CardBodyTextContentType {
    TextPlain = "text/plain",
}

#[model]
pub enum FooterTemplateApplicableResources {
    Campaign = "Campaign",
}

#[model]
pub enum FooterTemplateType {
    Signature = "Signature",
}

#[model]
pub enum LibraryResponseType {
    MessagingTemplate = "MessagingTemplate",
    CampaignSmsTemplate = "CampaignSmsTemplate",
    CampaignEmailTemplate = "CampaignEmailTemplate",
    Footer = "Footer",
    Form = "Form",
    AppleInvitation = "AppleInvitation",
}

#[model]
pub enum MessageFooterType {
    Text = "Text",
}

#[model]
pub enum MessageHeaderType {
    Text = "Text",
    Image = "Image",
    Video = "Video",
    Document = "Document",
}

#[model]
pub enum QueryCriteriaItemKey {
    Name = "Name",
    DivisionId = "DivisionId",
    Id = "Id",
    CreatedBy = "CreatedBy",
}

#[model]
pub enum QueryCriteriaItemOperator {
    In = "IN",
    Equals = "EQUALS",
    Notequals = "NOTEQUALS",
    BeginsWith = "BEGINS_WITH",
    EndsWith = "ENDS_WITH",
    Contains = "CONTAINS",
}

#[model]
pub enum ResponseInteractionType {
    Chat = "chat",
    Email = "email",
    Twitter = "twitter",
}

#[model]
pub enum ResponseResponseType {
    MessagingTemplate = "MessagingTemplate",
    CampaignSmsTemplate = "CampaignSmsTemplate",
    CampaignEmailTemplate = "CampaignEmailTemplate",
    Footer = "Footer",
    Form = "Form",
    AppleInvitation = "AppleInvitation",
}

#[model]
pub enum ResponseAssetBulkRequestSortOrder {
    Asc = "asc",
    Desc = "desc",
}

#[model]
pub enum ResponseAssetFilterType {
    Term = "TERM",
    Terms = "TERMS",
    StartsWith = "STARTS_WITH",
    Range = "RANGE",
    GreaterThanEqualTo = "GREATER_THAN_EQUAL_TO",
    LessThanEqualTo = "LESS_THAN_EQUAL_TO",
    DateRange = "DATE_RANGE",
}

#[model]
pub enum ResponseAssetSearchRequestSortOrder {
    Asc = "ASC",
    Desc = "DESC",
}

#[model]
pub enum ResponseAssetStatusStatus {
    InProgress = "InProgress",
    Uploaded = "Uploaded",
    Failed = "Failed",
}

#[model]
pub enum ResponseFilterOperator {
    In = "IN",
    Equals = "EQUALS",
    Notequals = "NOTEQUALS",
    BeginsWith = "BEGINS_WITH",
    EndsWith = "ENDS_WITH",
    Contains = "CONTAINS",
}

#[model]
pub enum ResponseTextContentType {
    TextPlain = "text/plain",
    TextHtml = "text/html",
}

#[model]
pub enum ResponseTextType {
    Body = "body",
    Subject = "subject",
}

#[model]
pub enum RmsAssetAddressableRefAssetUsage {
    FileAttachments = "FileAttachments",
}

#[model]
pub enum WhatsAppDefinitionCategory {
    Marketing = "marketing",
}
