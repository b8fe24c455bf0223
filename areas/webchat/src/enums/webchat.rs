// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum WebChatConfigWebChatSkin {
    Basic = "basic",
    ModernCaretSkin = "modern-caret-skin",
}

#[model]
pub enum WebChatGuestMediaRequestState {
    Pending = "PENDING",
    Accepted = "ACCEPTED",
    Declined = "DECLINED",
    Timedout = "TIMEDOUT",
    Cancelled = "CANCELLED",
    Errored = "ERRORED",
}

#[model]
pub enum WebChatGuestMediaRequestTypes {
    Cobrowse = "COBROWSE",
    Screenshare = "SCREENSHARE",
}

#[model]
pub enum WebChatRoutingTargetTargetType {
    Queue = "QUEUE",
}
