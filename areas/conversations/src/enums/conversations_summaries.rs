// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum ConversationSessionSummaryMediaType {
    Email = "Email",
    Call = "Call",
    Chat = "Chat",
    Message = "Message",
    Webmessaging = "Webmessaging",
    Unknown = "Unknown",
}

#[model]
pub enum ConversationSessionSummaryStatus {
    Pending = "Pending",
    Queued = "Queued",
    Started = "Started",
    Completed = "Completed",
    Error = "Error",
    Processing = "Processing",
}

#[model]
pub enum ConversationSummaryMediaType {
    Email = "Email",
    Call = "Call",
    Chat = "Chat",
    Message = "Message",
    Webmessaging = "Webmessaging",
    Unknown = "Unknown",
}

#[model]
pub enum ConversationSummaryStatus {
    Pending = "Pending",
    Queued = "Queued",
    Started = "Started",
    Completed = "Completed",
    Error = "Error",
    Processing = "Processing",
}

#[model]
pub enum EngagementRequestStatus {
    Copied = "Copied",
    NotCopied = "NotCopied",
    Unknown = "Unknown",
}

#[model]
pub enum EngagementRequestVisibility {
    Presented = "Presented",
    NotPresented = "NotPresented",
    Unknown = "Unknown",
}

#[model]
pub enum FeedbackAddRequestRating {
    Positive = "Positive",
    Negative = "Negative",
    Unknown = "Unknown",
}

#[model]
pub enum FeedbackUpdateRequestRating {
    Positive = "Positive",
    Negative = "Negative",
    Unknown = "Unknown",
}
