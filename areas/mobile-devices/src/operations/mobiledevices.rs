// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List mobile devices.
#[operation(
    method = GET,
    path = "/api/v2/mobiledevices",
    output = models::DirectoryUserDevicesListing,
    areas = ["mobile-devices"],
    scopes = ["devices", "devices:readonly"],
    paging(
        item = models::UserDevice,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetMobiledevices {
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = "ascending", values = ["ascending", "descending"])]
    pub sort_order: Option<String>,
}

/// Create a mobile device.
#[operation(
    method = POST,
    path = "/api/v2/mobiledevices",
    output = models::UserDevice,
    areas = ["mobile-devices"],
    scopes = ["devices"]
)]
#[derive(Clone)]
pub struct PostMobiledevices {
    #[body]
    pub body: Payload<models::UserDevice>,
}

/// Delete a mobile device.
#[operation(
    method = DELETE,
    path = "/api/v2/mobiledevices/{deviceId}",
    status = 204,
    areas = ["mobile-devices"],
    scopes = ["devices"]
)]
#[derive(Clone)]
pub struct DeleteMobiledevice {
    #[path]
    pub device_id: String,
}

/// Get a mobile device.
#[operation(
    method = GET,
    path = "/api/v2/mobiledevices/{deviceId}",
    output = models::UserDevice,
    areas = ["mobile-devices"],
    scopes = ["devices", "devices:readonly"]
)]
#[derive(Clone)]
pub struct GetMobiledevice {
    #[path]
    pub device_id: String,
}

/// Replace a mobile device.
#[operation(
    method = PUT,
    path = "/api/v2/mobiledevices/{deviceId}",
    output = models::UserDevice,
    areas = ["mobile-devices"],
    scopes = ["devices"]
)]
#[derive(Clone)]
pub struct PutMobiledevice {
    #[path]
    pub device_id: String,
    #[body]
    pub body: Option<Payload<models::UserDevice>>,
}
