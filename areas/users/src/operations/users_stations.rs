// Generated: change the generator or its overrides, never this file.

use cordboard_registry::operation;

use crate::models;

/// Get my user stations.
#[operation(
    method = GET,
    path = "/api/v2/users/stations/me",
    output = models::UserStations,
    areas = ["users"],
    scopes = ["users", "users:readonly"],
    any_permission = ["telephony:selfStationAssociation:view"]
)]
#[derive(Clone)]
pub struct GetUsersStationsMe {}

/// Delete my user station associated station.
#[operation(
    method = DELETE,
    path = "/api/v2/users/stations/me/associatedstation",
    status = 204,
    areas = ["users"],
    scopes = ["users"],
    any_permission = ["telephony:station:disassociateSelf"]
)]
#[derive(Clone)]
pub struct DeleteUsersStationsMeAssociatedstation {}

/// Replace a user station associated station.
#[operation(
    method = PUT,
    path = "/api/v2/users/stations/me/associatedstation/{stationId}",
    status = 204,
    areas = ["users"],
    scopes = ["users"],
    any_permission = ["telephony:selfStationAssociation:edit"]
)]
#[derive(Clone)]
pub struct PutUsersStationsMeAssociatedstationStationId {
    #[path]
    pub station_id: String,
}
