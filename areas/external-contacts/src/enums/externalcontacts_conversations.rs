// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum ConversationAssociationMediaType {
    Call = "CALL",
    Callback = "CALLBACK",
    Chat = "CHAT",
    Cobrowse = "COBROWSE",
    Email = "EMAIL",
    Message = "MESSAGE",
    InternalMessage = "INTERNAL_MESSAGE",
    ScreenMonitoring = "SCREEN_MONITORING",
    SocialExpression = "SOCIAL_EXPRESSION",
    Video = "VIDEO",
    Screenshare = "SCREENSHARE",
}
