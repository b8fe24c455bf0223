// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum AgentVideoSettingsBackground {
    Blur = "BLUR",
    None = "NONE",
    Image = "IMAGE",
}

#[model]
pub enum CobrowseSettingsChannels {
    Webmessaging = "Webmessaging",
    Voice = "Voice",
}

#[model]
pub enum ConversationDisconnectSettingsType {
    Send = "Send",
    ReadOnly = "ReadOnly",
}

#[model]
pub enum ExpandableWebDeploymentStatus {
    Pending = "Pending",
    Active = "Active",
    Inactive = "Inactive",
    Error = "Error",
    Deleting = "Deleting",
}

#[model]
pub enum FileUploadModeFileTypes {
    ImageJpeg = "image/jpeg",
    ImageGif = "image/gif",
    ImagePng = "image/png",
}

#[model]
pub enum JourneyEventsSettingsPageviewConfig {
    Auto = "Auto",
    Once = "Once",
    Off = "Off",
}

#[model]
pub enum LauncherButtonSettingsDisplayType {
    IconAndText = "IconAndText",
    Icon = "Icon",
    Text = "Text",
}

#[model]
pub enum LauncherButtonSettingsVisibility {
    On = "On",
    Off = "Off",
    OnDemand = "OnDemand",
}

#[model]
pub enum LocalizedLabelsKey {
    MessengerHomeHeaderTitle = "MessengerHomeHeaderTitle",
    MessengerHomeHeaderSubTitle = "MessengerHomeHeaderSubTitle",
    PushNotificationTitle = "PushNotificationTitle",
    PushNotificationBody = "PushNotificationBody",
    MessengerLauncherButtonText = "MessengerLauncherButtonText",
}

#[model]
pub enum MessengerSettingsSessionPersistenceType {
    AcrossSubdomains = "AcrossSubdomains",
    DomainOrSubdomainOnly = "DomainOrSubdomainOnly",
}

#[model]
pub enum NotificationsSettingsNotificationContentType {
    IncludeMessagesContent = "IncludeMessagesContent",
    ExcludeMessagesContent = "ExcludeMessagesContent",
}

#[model]
pub enum PauseCriteriaCondition {
    Includes = "Includes",
    DoesNotInclude = "DoesNotInclude",
    StartsWith = "StartsWith",
    EndsWith = "EndsWith",
    Equals = "Equals",
}

#[model]
pub enum PositionSettingsAlignment {
    Auto = "Auto",
    Left = "Left",
    Right = "Right",
}

#[model]
pub enum PushIntegrationProvider {
    Apns = "APNS",
    Fcm = "FCM",
}

#[model]
pub enum SupportCenterCustomMessageType {
    Welcome = "Welcome",
    Fallback = "Fallback",
}

#[model]
pub enum SupportCenterModuleSettingType {
    Search = "Search",
    Categories = "Categories",
    Faq = "FAQ",
    Contact = "Contact",
    Results = "Results",
    Article = "Article",
    TopViewedArticles = "TopViewedArticles",
}

#[model]
pub enum SupportCenterScreenType {
    Home = "Home",
    Category = "Category",
    SearchResults = "SearchResults",
    Article = "Article",
}

#[model]
pub enum SupportCenterSettingsRouterType {
    Hash = "Hash",
    Browser = "Browser",
}

#[model]
pub enum VideoSettingsChannels {
    Webmessaging = "Webmessaging",
    Voice = "Voice",
}

#[model]
pub enum WebDeploymentStatus {
    Pending = "Pending",
    Active = "Active",
    Inactive = "Inactive",
    Error = "Error",
    Deleting = "Deleting",
}

#[model]
pub enum WebDeploymentConfigurationVersionStatus {
    Pending = "Pending",
    Active = "Active",
    Inactive = "Inactive",
    Error = "Error",
    Deleting = "Deleting",
}

#[model]
pub enum WebDeploymentConfigurationVersionResponseStatus {
    Pending = "Pending",
    Active = "Active",
    Inactive = "Inactive",
    Error = "Error",
    Deleting = "Deleting",
}
