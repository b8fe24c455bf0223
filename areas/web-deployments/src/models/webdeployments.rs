// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct AgentVideoSettings {
    pub allow_camera: Field<bool>,
    pub allow_microphone: Field<bool>,
    pub allow_screen_share: Field<bool>,
    pub background: Field<Open<enums::AgentVideoSettingsBackground>>,
    pub background_image: Field<Box<models::BackgroundImageSettings>>,
}

#[model]
pub struct AuthenticationSettings {
    pub allow_session_upgrade: Field<bool>,
    #[field(required)]
    pub enabled: Field<bool>,
    #[field(required)]
    pub integration_id: Field<String>,
}

#[model]
pub struct AutoStart {
    pub enabled: Field<bool>,
}

#[model]
pub struct BackgroundImageSettings {
    pub url: Field<String>,
}

#[model]
pub struct BotMessengerProfile {
    pub name: Field<String>,
    pub avatar_url: Field<String>,
}

#[model]
pub struct CobrowseSettings {
    pub allow_agent_control: Field<bool>,
    pub allow_agent_navigation: Field<bool>,
    pub allow_draw: Field<bool>,
    pub channels: Field<Vec<Open<enums::CobrowseSettingsChannels>>>,
    pub enabled: Field<bool>,
    pub mask_selectors: Field<Vec<String>>,
    pub pause_criteria: Field<Vec<models::PauseCriteria>>,
    pub readonly_selectors: Field<Vec<String>>,
}

#[model]
pub struct ConversationAppSettings {
    pub auto_start: Field<Box<models::AutoStart>>,
    pub conversation_clear: Field<Box<models::ConversationClearSettings>>,
    pub conversation_disconnect: Field<Box<models::ConversationDisconnectSettings>>,
    pub enabled: Field<bool>,
    pub humanize: Field<Box<models::Humanize>>,
    pub markdown: Field<Box<models::Markdown>>,
    pub notifications: Field<Box<models::NotificationsSettings>>,
    pub session_duration_seconds: Field<i64>,
    pub show_agent_typing_indicator: Field<bool>,
    pub show_user_typing_indicator: Field<bool>,
}

#[model]
pub struct ConversationClearSettings {
    pub enabled: Field<bool>,
}

#[model]
pub struct ConversationDisconnectSettings {
    pub enabled: Field<bool>,
    pub r#type: Field<Open<enums::ConversationDisconnectSettingsType>>,
}

#[model]
pub struct CustomI18nLabels {
    pub language: Field<String>,
    pub localized_labels: Field<Vec<models::LocalizedLabels>>,
}

#[model]
pub struct DeploymentIdentityResolutionConfig {
    pub automerge: Field<Box<models::IdentityResolutionAutomergeConfig>>,
    pub division: Field<Box<models::WritableStarrableDivision>>,
    pub external_source: Field<Box<models::IdentityResolutionExternalSource>>,
    #[field(required)]
    pub resolve_identities: Field<bool>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct ExpandableWebDeployment {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    pub allow_all_domains: Field<bool>,
    pub allowed_domains: Field<Vec<String>>,
    #[field(required)]
    pub configuration: Field<Box<models::WebDeploymentConfigurationVersionResponse>>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    #[field(read_only)]
    pub date_modified: Field<Timestamp>,
    pub description: Field<String>,
    pub flow: Field<Box<models::WebDeploymentFlowEntityRef>>,
    #[field(read_only)]
    pub last_modified_user: Field<Box<models::AddressableEntityRef>>,
    pub push_integrations: Field<Vec<models::PushIntegration>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(read_only)]
    pub snippet: Field<String>,
    pub status: Field<Open<enums::ExpandableWebDeploymentStatus>>,
    pub supported_content: Field<Box<models::SupportedContentReference>>,
}

#[model]
pub struct ExpandableWebDeploymentEntityListing {
    pub entities: Field<Vec<models::ExpandableWebDeployment>>,
    pub next_uri: Field<String>,
    pub previous_uri: Field<String>,
    pub self_uri: Field<String>,
    pub total: Field<i64>,
}

#[model]
pub struct FileUploadMode {
    pub file_types: Field<Vec<Open<enums::FileUploadModeFileTypes>>>,
    #[field(name = "maxFileSizeKB")]
    pub max_file_size_kb: Field<i64>,
}

#[model]
pub struct FileUploadSettings {
    pub enable_attachments: Field<bool>,
    pub modes: Field<Vec<models::FileUploadMode>>,
}

#[model]
pub struct FormsTrackTrigger {
    #[field(required)]
    pub capture_data_on_form_abandon: Field<bool>,
    #[field(required)]
    pub capture_data_on_form_submit: Field<bool>,
    #[field(required)]
    pub form_name: Field<String>,
    #[field(required)]
    pub selector: Field<String>,
}

#[model]
pub struct Humanize {
    pub bot: Field<Box<models::BotMessengerProfile>>,
    pub enabled: Field<bool>,
}

#[model]
pub struct Icon {
    pub url: Field<String>,
}

#[model]
pub struct IdentityResolutionAutomergeConfig {
    pub authenticated_web_messaging: Field<bool>,
    pub web_tracking: Field<bool>,
}

#[model]
pub struct IdleEventTrigger {
    #[field(required)]
    pub event_name: Field<String>,
    pub idle_after_seconds: Field<i64>,
}

#[model]
pub struct IpFilter {
    pub name: Field<String>,
    pub ip_address: Field<String>,
}

#[model]
pub struct JourneyEventsSettings {
    pub click_events: Field<Vec<models::SelectorEventTrigger>>,
    pub enabled: Field<bool>,
    pub excluded_query_parameters: Field<Vec<String>>,
    pub forms_track_events: Field<Vec<models::FormsTrackTrigger>>,
    pub idle_events: Field<Vec<models::IdleEventTrigger>>,
    pub in_viewport_events: Field<Vec<models::SelectorEventTrigger>>,
    pub pageview_config: Field<Open<enums::JourneyEventsSettingsPageviewConfig>>,
    pub scroll_depth_events: Field<Vec<models::ScrollPercentageEventTrigger>>,
    pub search_query_parameters: Field<Vec<String>>,
    pub should_keep_url_fragment: Field<bool>,
    pub tracking_settings: Field<Box<models::TrackingSettings>>,
}

#[model]
pub struct Knowledge {
    pub enabled: Field<bool>,
    pub knowledge_base: Field<Box<models::AddressableEntityRef>>,
}

#[model]
pub struct LauncherButtonSettings {
    pub display_type: Field<Open<enums::LauncherButtonSettingsDisplayType>>,
    pub icon: Field<Box<models::Icon>>,
    pub visibility: Field<Open<enums::LauncherButtonSettingsVisibility>>,
}

#[model]
pub struct LocalizedLabels {
    pub key: Field<Open<enums::LocalizedLabelsKey>>,
    pub value: Field<String>,
}

#[model]
pub struct Markdown {
    pub enabled: Field<bool>,
}

#[model]
pub struct MessengerApps {
    pub conversations: Field<Box<models::ConversationAppSettings>>,
    pub knowledge: Field<Box<models::Knowledge>>,
}

#[model]
pub struct MessengerHomeScreen {
    pub enabled: Field<bool>,
    pub logo_url: Field<String>,
}

#[model]
pub struct MessengerSettings {
    pub apps: Field<Box<models::MessengerApps>>,
    pub enabled: Field<bool>,
    pub file_upload: Field<Box<models::FileUploadSettings>>,
    pub home_screen: Field<Box<models::MessengerHomeScreen>>,
    pub launcher_button: Field<Box<models::LauncherButtonSettings>>,
    pub session_persistence_type: Field<Open<enums::MessengerSettingsSessionPersistenceType>>,
    pub styles: Field<Box<models::MessengerStyles>>,
}

#[model]
pub struct MessengerStyles {
    pub primary_color: Field<String>,
}

#[model]
pub struct NotificationsSettings {
    pub enabled: Field<bool>,
    pub notification_content_type: Field<Open<enums::NotificationsSettingsNotificationContentType>>,
}

#[model]
pub struct PauseCriteria {
    pub condition: Field<Open<enums::PauseCriteriaCondition>>,
    pub url_fragment: Field<String>,
}

#[model]
pub struct PositionSettings {
    pub alignment: Field<Open<enums::PositionSettingsAlignment>>,
    pub bottom_space: Field<i64>,
    pub side_space: Field<i64>,
}

#[model]
pub struct PushIntegration {
    pub id: Field<String>,
    pub provider: Field<Open<enums::PushIntegrationProvider>>,
}

#[model]
pub struct ScrollPercentageEventTrigger {
    #[field(required)]
    pub event_name: Field<String>,
    #[field(required)]
    pub percentage: Field<i64>,
}

#[model]
pub struct SelectorEventTrigger {
    #[field(required)]
    pub event_name: Field<String>,
    #[field(required)]
    pub selector: Field<String>,
}

#[model]
pub struct SupportCenterCategory {
    #[field(pattern = "^[0-9a-f]{8}-[0-9a-f]{4}-[1-5][0-9a-f]{3}-[89ab][0-9a-f]{3}-[0-9a-f]{12}$")]
    pub id: Field<String>,
    pub image: Field<Box<models::SupportCenterImage>>,
    #[field(format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct SupportCenterCompactCategoryModuleTemplate {
    #[field(required)]
    pub active: Field<bool>,
}

#[model]
pub struct SupportCenterCustomMessage {
    #[field(required, min_length = 0, max_length = 300)]
    pub default_value: Field<String>,
    #[field(required)]
    pub r#type: Field<Open<enums::SupportCenterCustomMessageType>>,
}

#[model]
pub struct SupportCenterDetailedCategoryModuleSidebar {
    #[field(required)]
    pub enabled: Field<bool>,
}

#[model]
pub struct SupportCenterDetailedCategoryModuleTemplate {
    #[field(required)]
    pub active: Field<bool>,
    #[field(required)]
    pub sidebar: Field<Box<models::SupportCenterDetailedCategoryModuleSidebar>>,
}

#[model]
pub struct SupportCenterFeedbackSettings {
    #[field(required)]
    pub enabled: Field<bool>,
}

#[model]
pub struct SupportCenterGlobalStyle {
    #[field(required, pattern = "^#([A-Fa-f0-9]{6}|[A-Fa-f0-9]{3})$")]
    pub background_color: Field<String>,
    #[field(required)]
    pub font_family: Field<String>,
    #[field(required, pattern = "^#([A-Fa-f0-9]{6}|[A-Fa-f0-9]{3})$")]
    pub primary_color: Field<String>,
    #[field(required, pattern = "^#([A-Fa-f0-9]{6}|[A-Fa-f0-9]{3})$")]
    pub primary_color_dark: Field<String>,
    #[field(required, pattern = "^#([A-Fa-f0-9]{6}|[A-Fa-f0-9]{3})$")]
    pub primary_color_light: Field<String>,
    #[field(required, pattern = "^#([A-Fa-f0-9]{6}|[A-Fa-f0-9]{3})$")]
    pub text_color: Field<String>,
}

#[model]
pub struct SupportCenterHeroStyle {
    #[field(required, pattern = "^#([A-Fa-f0-9]{6}|[A-Fa-f0-9]{3})$")]
    pub background_color: Field<String>,
    pub image: Field<Box<models::SupportCenterImage>>,
    #[field(required, pattern = "^#([A-Fa-f0-9]{6}|[A-Fa-f0-9]{3})$")]
    pub text_color: Field<String>,
}

#[model]
pub struct SupportCenterImage {
    #[field(required)]
    pub source: Field<Box<models::SupportCenterImageSource>>,
}

#[model]
pub struct SupportCenterImageSource {
    #[field(required)]
    pub default_url: Field<String>,
}

#[model]
pub struct SupportCenterLabelFilter {
    pub labels: Field<Vec<models::AddressableEntityRef>>,
}

#[model]
pub struct SupportCenterModuleSetting {
    pub compact_category_module_template: Field<Box<models::SupportCenterCompactCategoryModuleTemplate>>,
    pub detailed_category_module_template: Field<Box<models::SupportCenterDetailedCategoryModuleTemplate>>,
    #[field(required)]
    pub enabled: Field<bool>,
    #[field(required)]
    pub r#type: Field<Open<enums::SupportCenterModuleSettingType>>,
}

#[model]
pub struct SupportCenterScreen {
    #[field(required)]
    pub module_settings: Field<Vec<models::SupportCenterModuleSetting>>,
    #[field(required)]
    pub r#type: Field<Open<enums::SupportCenterScreenType>>,
}

#[model]
pub struct SupportCenterSettings {
    pub custom_messages: Field<Vec<models::SupportCenterCustomMessage>>,
    #[field(required)]
    pub enabled: Field<bool>,
    #[field(required)]
    pub enabled_categories: Field<Vec<models::SupportCenterCategory>>,
    pub feedback: Field<Box<models::SupportCenterFeedbackSettings>>,
    #[field(required)]
    pub knowledge_base: Field<Box<models::AddressableEntityRef>>,
    pub label_filter: Field<Box<models::SupportCenterLabelFilter>>,
    pub router_type: Field<Open<enums::SupportCenterSettingsRouterType>>,
    #[field(required)]
    pub screens: Field<Vec<models::SupportCenterScreen>>,
    #[field(required)]
    pub style_setting: Field<Box<models::SupportCenterStyleSetting>>,
}

#[model]
pub struct SupportCenterStyleSetting {
    #[field(required)]
    pub global_style: Field<Box<models::SupportCenterGlobalStyle>>,
    #[field(required)]
    pub hero_style: Field<Box<models::SupportCenterHeroStyle>>,
}

#[model]
pub struct TrackingSettings {
    pub excluded_query_parameters: Field<Vec<String>>,
    pub ip_filters: Field<Vec<models::IpFilter>>,
    pub search_query_parameters: Field<Vec<String>>,
    pub should_keep_url_fragment: Field<bool>,
}

#[model]
pub struct UserVideoSettings {
    pub allow_camera: Field<bool>,
    pub allow_microphone: Field<bool>,
    pub allow_screen_share: Field<bool>,
}

#[model]
pub struct VideoSettings {
    pub agent: Field<Box<models::AgentVideoSettings>>,
    pub channels: Field<Vec<Open<enums::VideoSettingsChannels>>>,
    pub enabled: Field<bool>,
    pub user: Field<Box<models::UserVideoSettings>>,
}

#[model]
pub struct WebDeployment {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    pub allow_all_domains: Field<bool>,
    pub allowed_domains: Field<Vec<String>>,
    #[field(required)]
    pub configuration: Field<Box<models::WebDeploymentConfigurationVersionEntityRef>>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    #[field(read_only)]
    pub date_modified: Field<Timestamp>,
    pub description: Field<String>,
    pub flow: Field<Box<models::WebDeploymentFlowEntityRef>>,
    #[field(read_only)]
    pub last_modified_user: Field<Box<models::AddressableEntityRef>>,
    pub push_integrations: Field<Vec<models::PushIntegration>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(read_only)]
    pub snippet: Field<String>,
    pub status: Field<Open<enums::WebDeploymentStatus>>,
    pub supported_content: Field<Box<models::SupportedContentReference>>,
}

#[model]
pub struct WebDeploymentActiveConfigurationOnDeployment {
    pub configuration_version: Field<Box<models::WebDeploymentConfigurationVersion>>,
    pub deployment: Field<Box<models::WebDeployment>>,
}

#[model]
pub struct WebDeploymentConfigurationVersion {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    pub authentication_settings: Field<Box<models::AuthenticationSettings>>,
    pub cobrowse: Field<Box<models::CobrowseSettings>>,
    #[field(read_only)]
    pub created_user: Field<Box<models::AddressableEntityRef>>,
    pub custom_i18n_labels: Field<Vec<models::CustomI18nLabels>>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    #[field(read_only)]
    pub date_modified: Field<Timestamp>,
    #[field(read_only)]
    pub date_published: Field<Timestamp>,
    pub default_language: Field<String>,
    pub description: Field<String>,
    pub headless_mode: Field<Box<models::WebDeploymentHeadlessMode>>,
    pub journey_events: Field<Box<models::JourneyEventsSettings>>,
    pub languages: Field<Vec<String>>,
    #[field(read_only)]
    pub last_modified_user: Field<Box<models::AddressableEntityRef>>,
    pub messenger: Field<Box<models::MessengerSettings>>,
    pub position: Field<Box<models::PositionSettings>>,
    #[field(read_only)]
    pub published_user: Field<Box<models::AddressableEntityRef>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub status: Field<Open<enums::WebDeploymentConfigurationVersionStatus>>,
    pub support_center: Field<Box<models::SupportCenterSettings>>,
    #[field(read_only)]
    pub version: Field<String>,
    pub video: Field<Box<models::VideoSettings>>,
}

#[model]
pub struct WebDeploymentConfigurationVersionEntityListing {
    pub entities: Field<Vec<models::WebDeploymentConfigurationVersion>>,
    pub next_uri: Field<String>,
    pub previous_uri: Field<String>,
    pub self_uri: Field<String>,
    pub total: Field<i64>,
}

#[model]
pub struct WebDeploymentConfigurationVersionEntityRef {
    #[field(required)]
    pub id: Field<String>,
    pub name: Field<String>,
    #[field(format = "uri")]
    pub self_uri: Field<String>,
    #[field(required)]
    pub version: Field<String>,
}

#[model]
pub struct WebDeploymentConfigurationVersionResponse {
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    pub authentication_settings: Field<Box<models::AuthenticationSettings>>,
    pub cobrowse: Field<Box<models::CobrowseSettings>>,
    #[field(read_only)]
    pub created_user: Field<Box<models::AddressableEntityRef>>,
    pub custom_i18n_labels: Field<Vec<models::CustomI18nLabels>>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    #[field(read_only)]
    pub date_modified: Field<Timestamp>,
    #[field(read_only)]
    pub date_published: Field<Timestamp>,
    pub default_language: Field<String>,
    pub description: Field<String>,
    pub headless_mode: Field<Box<models::WebDeploymentHeadlessMode>>,
    pub journey_events: Field<Box<models::JourneyEventsSettings>>,
    pub languages: Field<Vec<String>>,
    #[field(read_only)]
    pub last_modified_user: Field<Box<models::AddressableEntityRef>>,
    pub messenger: Field<Box<models::MessengerSettings>>,
    pub position: Field<Box<models::PositionSettings>>,
    #[field(read_only)]
    pub published_user: Field<Box<models::AddressableEntityRef>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub status: Field<Open<enums::WebDeploymentConfigurationVersionResponseStatus>>,
    pub support_center: Field<Box<models::SupportCenterSettings>>,
    pub version: Field<String>,
    pub video: Field<Box<models::VideoSettings>>,
}

#[model]
pub struct WebDeploymentFlowEntityRef {
    #[field(required)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub flow_description: Field<String>,
    pub publish_version: Field<Box<models::FlowVersion>>,
    #[field(format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct WebDeploymentHeadlessMode {
    pub enabled: Field<bool>,
}

#[model]
pub struct WebDeploymentsAuthorizationResponse {
    pub jwt: Field<String>,
    pub refresh_token: Field<String>,
}

#[model]
pub struct WebDeploymentsJourneyContext {
    pub customer: Field<Box<models::JourneyCustomer>>,
    pub customer_session: Field<Box<models::JourneyCustomerSession>>,
    pub journey_action: Field<Box<models::JourneyAction>>,
}

#[model]
pub struct WebDeploymentsOAuthExchangeRequest {
    #[field(required)]
    pub deployment_id: Field<String>,
    pub journey_context: Field<Box<models::WebDeploymentsJourneyContext>>,
    pub oauth: Field<Box<models::WebDeploymentsOAuthRequestParameters>>,
}

#[model]
pub struct WebDeploymentsOAuthRequestParameters {
    #[field(secret)]
    pub code: Field<String>,
    pub code_verifier: Field<String>,
    pub id_token: Field<String>,
    pub iss: Field<String>,
    pub max_age: Field<i64>,
    pub nonce: Field<String>,
    #[field(required)]
    pub redirect_uri: Field<String>,
}

#[model]
pub struct WebDeploymentsRefreshJWTRequest {
    #[field(required)]
    pub deployment_id: Field<String>,
    #[field(required)]
    pub refresh_token: Field<String>,
}
