// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum ActionTargetState {
    Active = "active",
    Inactive = "inactive",
    Deleted = "deleted",
}

#[model]
pub enum ActionTargetSupportedMediaTypes {
    Callback = "callback",
    Call = "call",
    Email = "email",
    Generic = "generic",
    Messaging = "messaging",
    Social = "social",
    Webchat = "webchat",
}
