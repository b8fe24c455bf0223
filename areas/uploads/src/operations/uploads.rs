// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Json, Map, Payload, operation};

use crate::models;

/// Submit upload learning cover art.
#[operation(
    method = POST,
    path = "/api/v2/uploads/learning/coverart",
    output = models::UploadUrlResponse,
    areas = ["uploads"],
    scopes = ["upload"],
    all_permissions = ["learning:coverart:upload"],
    upload(headers = "headers", url = "url")
)]
#[derive(Clone)]
pub struct PostUploadsLearningCoverart {
    #[body]
    pub body: Payload<models::LearningCoverArtUploadUrlRequest>,
}

/// Create an upload public asset image.
#[operation(
    method = POST,
    path = "/api/v2/uploads/publicassets/images",
    output = models::UploadUrlResponse,
    areas = ["uploads"],
    scopes = ["upload"],
    all_permissions = ["uploads:publicasset:upload"],
    upload(headers = "headers", url = "url")
)]
#[derive(Clone)]
pub struct PostUploadsPublicassetsImages {
    #[body]
    pub body: Payload<models::UploadUrlRequest>,
}

/// Create an upload recording.
#[operation(
    method = POST,
    path = "/api/v2/uploads/recordings",
    output = models::UploadUrlResponse,
    areas = ["uploads"],
    scopes = ["upload"],
    all_permissions = ["recording:recording:upload"],
    upload(headers = "headers", url = "url")
)]
#[derive(Clone)]
pub struct PostUploadsRecordings {
    #[body]
    pub body: Payload<models::UploadUrlRequest>,
}

/// Submit upload workforce historical data CSV.
#[operation(
    method = POST,
    path = "/api/v2/uploads/workforcemanagement/historicaldata/csv",
    output = models::UploadUrlResponse,
    areas = ["uploads"],
    scopes = ["upload"],
    all_permissions = ["wfm:historicalData:upload"],
    upload(headers = "headers", url = "url")
)]
#[derive(Clone)]
pub struct PostUploadsWorkforcemanagementHistoricaldataCsv {
    #[body]
    pub body: Payload<models::UploadUrlRequest>,
}

/// Submit upload workforce historical data JSON.
#[operation(
    method = POST,
    path = "/api/v2/uploads/workforcemanagement/historicaldata/json",
    output = Json,
    areas = ["uploads"],
    lifecycle = retired,
    upload(headers = "headers", url = "url")
)]
#[derive(Clone)]
pub struct PostUploadsWorkforcemanagementHistoricaldataJson {
    #[body]
    pub body: Payload<Map<Json>>,
}
