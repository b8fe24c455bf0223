// Generated: change the generator or its overrides, never this file.

use cordboard_registry::operation;

use crate::models;

/// List telephony provider edge time zones.
#[operation(
    method = GET,
    path = "/api/v2/telephony/providers/edges/timezones",
    output = models::TimeZoneEntityListing,
    areas = ["telephony-providers-edge"],
    scopes = ["telephony", "telephony:readonly"],
    paging(
        item = models::RegionTimeZone,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetTelephonyProvidersEdgesTimezones {
    #[query(default = 1000)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
}
