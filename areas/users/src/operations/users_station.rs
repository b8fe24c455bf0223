// Generated: change the generator or its overrides, never this file.

use cordboard_registry::operation;

use crate::models;

/// Get a user's station.
#[operation(
    method = GET,
    path = "/api/v2/users/{userId}/station",
    output = models::UserStations,
    areas = ["users"],
    scopes = ["users", "users:readonly"],
    any_permission = ["telephony:otherStationAssociation:view"]
)]
#[derive(Clone)]
pub struct GetUserStation {
    #[path]
    pub user_id: String,
}

/// Delete a user's station associated station.
#[operation(
    method = DELETE,
    path = "/api/v2/users/{userId}/station/associatedstation",
    status = 202,
    areas = ["users"],
    scopes = ["users"],
    any_permission = ["telephony:station:disassociate"]
)]
#[derive(Clone)]
pub struct DeleteUserStationAssociatedstation {
    #[path]
    pub user_id: String,
}

/// Replace a user's station associated station.
#[operation(
    method = PUT,
    path = "/api/v2/users/{userId}/station/associatedstation/{stationId}",
    status = 202,
    areas = ["users"],
    scopes = ["users"],
    any_permission = ["telephony:otherStationAssociation:edit"]
)]
#[derive(Clone)]
pub struct PutUserStationAssociatedstationStationId {
    #[path]
    pub user_id: String,
    #[path]
    pub station_id: String,
}

/// Delete a user's station default station.
#[operation(
    method = DELETE,
    path = "/api/v2/users/{userId}/station/defaultstation",
    status = 202,
    areas = ["users"],
    scopes = ["users"],
    any_permission = ["telephony:plugin:all", "telephony:phone:assign"]
)]
#[derive(Clone)]
pub struct DeleteUserStationDefaultstation {
    #[path]
    pub user_id: String,
}

/// Replace a user's station default station.
#[operation(
    method = PUT,
    path = "/api/v2/users/{userId}/station/defaultstation/{stationId}",
    status = 202,
    areas = ["users"],
    scopes = ["users"],
    any_permission = ["telephony:plugin:all", "telephony:phone:assign"]
)]
#[derive(Clone)]
pub struct PutUserStationDefaultstationStationId {
    #[path]
    pub user_id: String,
    #[path]
    pub station_id: String,
}
