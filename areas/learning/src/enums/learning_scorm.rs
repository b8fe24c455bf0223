// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum LearningScormResponseStatus {
    UploadPending = "UploadPending",
    Unpacking = "Unpacking",
    Error = "Error",
    Ready = "Ready",
}

#[model]
pub enum LearningScormUploadResponseStatus {
    UploadPending = "UploadPending",
    Unpacking = "Unpacking",
    Error = "Error",
    Ready = "Ready",
}
