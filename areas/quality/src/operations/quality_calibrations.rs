// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, Timestamp, operation};

use crate::models;

/// List quality calibrations.
#[operation(
    method = GET,
    path = "/api/v2/quality/calibrations",
    output = models::CalibrationEntityListing,
    areas = ["quality"],
    scopes = ["quality", "quality:readonly"],
    any_permission = ["quality:calibration:view"],
    paging(
        item = models::Calibration,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetQualityCalibrations {
    #[query]
    pub calibrator_id: String,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query]
    pub sort_by: Option<String>,
    #[query]
    pub expand: Option<Vec<String>>,
    #[query]
    pub next_page: Option<String>,
    #[query]
    pub previous_page: Option<String>,
    #[query]
    pub conversation_id: Option<String>,
    #[query]
    pub start_time: Option<Timestamp>,
    #[query]
    pub end_time: Option<Timestamp>,
}

/// Create a quality calibration.
#[operation(
    method = POST,
    path = "/api/v2/quality/calibrations",
    output = models::Calibration,
    areas = ["quality"],
    scopes = ["quality"],
    any_permission = ["quality:calibration:add"]
)]
#[derive(Clone)]
pub struct PostQualityCalibrations {
    #[body]
    pub body: Payload<models::CalibrationCreate>,
    #[query]
    pub expand: Option<String>,
}

/// Delete a quality calibration.
#[operation(
    method = DELETE,
    path = "/api/v2/quality/calibrations/{calibrationId}",
    output = models::Calibration,
    areas = ["quality"],
    scopes = ["quality"],
    any_permission = ["quality:calibration:delete"]
)]
#[derive(Clone)]
pub struct DeleteQualityCalibration {
    #[path]
    pub calibration_id: String,
    #[query]
    pub calibrator_id: String,
}

/// Get a quality calibration.
#[operation(
    method = GET,
    path = "/api/v2/quality/calibrations/{calibrationId}",
    output = models::Calibration,
    areas = ["quality"],
    scopes = ["quality", "quality:readonly"],
    any_permission = ["quality:calibration:view"]
)]
#[derive(Clone)]
pub struct GetQualityCalibration {
    #[path]
    pub calibration_id: String,
    #[query]
    pub calibrator_id: Option<String>,
    #[query]
    pub conversation_id: Option<String>,
}

/// Replace a quality calibration.
#[operation(
    method = PUT,
    path = "/api/v2/quality/calibrations/{calibrationId}",
    output = models::Calibration,
    areas = ["quality"],
    scopes = ["quality"],
    any_permission = ["quality:calibration:edit"]
)]
#[derive(Clone)]
pub struct PutQualityCalibration {
    #[path]
    pub calibration_id: String,
    #[body]
    pub body: Payload<models::Calibration>,
}
