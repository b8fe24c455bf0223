// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum AvailableTopicTransports {
    All = "All",
    Websocket = "Websocket",
    EventBridge = "EventBridge",
    ProcessAutomation = "ProcessAutomation",
}

#[model]
pub enum AvailableTopicVisibility {
    Public = "Public",
    Preview = "Preview",
}

#[model]
pub enum ChannelTopicState {
    Permitted = "Permitted",
    Rejected = "Rejected",
}

#[model]
pub enum PermissionDetailsType {
    RequiresCurrentUser = "requiresCurrentUser",
    RequiresPermissions = "requiresPermissions",
    RequiresDivisionPermissions = "requiresDivisionPermissions",
    RequiresAnyDivisionPermissions = "requiresAnyDivisionPermissions",
    RequiresUserBeConversationParticipant = "requiresUserBeConversationParticipant",
}
