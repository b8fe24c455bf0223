// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Add to a language understanding miner's uploads.
#[operation(
    method = POST,
    path = "/api/v2/languageunderstanding/miners/{minerId}/uploads",
    output = models::UploadUrlResponse,
    areas = ["uploads"],
    scopes = ["upload"],
    all_permissions = ["languageUnderstanding:miner:upload"],
    upload(headers = "headers", url = "url")
)]
#[derive(Clone)]
pub struct PostLanguageunderstandingMinerUploads {
    #[path]
    pub miner_id: String,
    #[body]
    pub body: Payload<models::Empty>,
}
