// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Submit learning SCORM.
#[operation(
    method = POST,
    path = "/api/v2/learning/scorm",
    output = models::LearningScormUploadResponse,
    status = 201,
    areas = ["learning"],
    scopes = ["learning"],
    any_permission = ["learning:scorm:add"],
    job(
        failure = ["Error"],
        id = ["id"],
        item = models::LearningScormResponse,
        poll = "/api/v2/learning/scorm/{id}",
        state = ["status"],
        success = ["Ready"]
    ),
    upload(headers = "headers", url = "uploadUrl")
)]
#[derive(Clone)]
pub struct PostLearningScorm {
    #[body]
    pub body: Option<Payload<models::LearningScormUploadRequest>>,
}

/// Get a learning SCORM.
#[operation(
    method = GET,
    path = "/api/v2/learning/scorm/{scormId}",
    output = models::LearningScormResponse,
    areas = ["learning"],
    scopes = ["learning", "learning:readonly"],
    any_permission = ["learning:scorm:view"]
)]
#[derive(Clone)]
pub struct GetLearningScormScormId {
    #[path]
    pub scorm_id: String,
}
