// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Create a knowledge document upload.
#[operation(
    method = POST,
    path = "/api/v2/knowledge/documentuploads",
    output = models::UploadUrlResponse,
    areas = ["knowledge", "uploads"],
    scopes = ["upload"],
    all_permissions = ["knowledge:document:upload"],
    upload(headers = "headers", url = "url")
)]
#[derive(Clone)]
pub struct PostKnowledgeDocumentuploads {
    #[body]
    pub body: Payload<models::UploadUrlRequest>,
}
