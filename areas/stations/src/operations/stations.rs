// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Json, Map, Payload, operation};

use crate::models;

/// List stations.
#[operation(
    method = GET,
    path = "/api/v2/stations",
    output = models::StationEntityListing,
    areas = ["stations"],
    scopes = ["stations", "stations:readonly"],
    paging(
        item = models::Station,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetStations {
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = "name")]
    pub sort_by: Option<String>,
    #[query]
    pub name: Option<String>,
    #[query]
    pub user_selectable: Option<String>,
    #[query]
    pub web_rtc_user_id: Option<String>,
    #[query]
    pub id: Option<String>,
    #[query]
    pub line_appearance_id: Option<String>,
}

/// Get station settings.
#[operation(
    method = GET,
    path = "/api/v2/stations/settings",
    output = Json,
    areas = ["stations"],
    lifecycle = retired
)]
#[derive(Clone)]
pub struct GetStationsSettings {}

/// Update station settings.
#[operation(
    method = PATCH,
    path = "/api/v2/stations/settings",
    output = Json,
    areas = ["stations"],
    lifecycle = retired
)]
#[derive(Clone)]
pub struct PatchStationsSettings {
    #[body]
    pub body: Payload<Map<Json>>,
}

/// Get a station.
#[operation(
    method = GET,
    path = "/api/v2/stations/{stationId}",
    output = models::Station,
    areas = ["stations"],
    scopes = ["stations", "stations:readonly"]
)]
#[derive(Clone)]
pub struct GetStation {
    #[path]
    pub station_id: String,
}

/// Delete a station's associated user.
#[operation(
    method = DELETE,
    path = "/api/v2/stations/{stationId}/associateduser",
    areas = ["stations"],
    scopes = ["stations"],
    any_permission = ["telephony:station:disassociate"]
)]
#[derive(Clone)]
pub struct DeleteStationAssociateduser {
    #[path]
    pub station_id: String,
}
