// Generated: change the generator or its overrides, never this file.

use cordboard_registry::operation;

use crate::models;

/// List time zones.
#[operation(
    method = GET,
    path = "/api/v2/timezones",
    output = models::TimeZoneEntityListing,
    areas = ["utilities"],
    paging(items = "entities", page_count = "pageCount", param = "pageNumber", size = "pageSize", style = number)
)]
#[derive(Clone)]
pub struct GetTimezones {
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
}
