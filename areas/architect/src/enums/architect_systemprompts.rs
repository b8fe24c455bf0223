// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum SystemPromptAssetUploadStatus {
    Created = "created",
    Uploaded = "uploaded",
    Transcoded = "transcoded",
    TranscodeFailed = "transcodeFailed",
}
