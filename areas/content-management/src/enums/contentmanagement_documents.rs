// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum DocumentSharingStatus {
    None = "NONE",
    Limited = "LIMITED",
    Public = "PUBLIC",
}

#[model]
pub enum DocumentSystemType {
    Document = "DOCUMENT",
    Fax = "FAX",
    Recording = "RECORDING",
}

#[model]
pub enum DocumentUploadMethod {
    SinglePut = "SINGLE_PUT",
    MultipartPost = "MULTIPART_POST",
}

#[model]
pub enum LockInfoAction {
    Update = "UPDATE",
    Delete = "DELETE",
    Copy = "COPY",
    Move = "MOVE",
    Replace = "REPLACE",
    Thumbnail = "THUMBNAIL",
    TextExtraction = "TEXT_EXTRACTION",
}

#[model]
pub enum ReplaceResponseUploadMethod {
    SinglePut = "SINGLE_PUT",
    MultipartPost = "MULTIPART_POST",
}
