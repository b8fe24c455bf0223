// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum HistoryEntryAction {
    Checkin = "CHECKIN",
    Checkout = "CHECKOUT",
    Create = "CREATE",
    Deactivate = "DEACTIVATE",
    Debug = "DEBUG",
    Delete = "DELETE",
    Publish = "PUBLISH",
    Revert = "REVERT",
    Save = "SAVE",
    Transcode = "TRANSCODE",
    Update = "UPDATE",
    Upload = "UPLOAD",
}

#[model]
pub enum HistoryListingActionName {
    Create = "CREATE",
    Checkin = "CHECKIN",
    Checkout = "CHECKOUT",
    Debug = "DEBUG",
    Delete = "DELETE",
    History = "HISTORY",
    Publish = "PUBLISH",
    Revert = "REVERT",
    Save = "SAVE",
    StateChange = "STATE_CHANGE",
    Update = "UPDATE",
    Validate = "VALIDATE",
}

#[model]
pub enum HistoryListingActionStatus {
    Locked = "LOCKED",
    Unlocked = "UNLOCKED",
    Started = "STARTED",
    PendingGeneration = "PENDING_GENERATION",
    PendingBackendNotification = "PENDING_BACKEND_NOTIFICATION",
    Success = "SUCCESS",
    Failure = "FAILURE",
}

#[model]
pub enum PromptAssetCreateUploadStatus {
    Created = "created",
    Uploaded = "uploaded",
    Transcoded = "transcoded",
    TranscodeFailed = "transcodeFailed",
}
