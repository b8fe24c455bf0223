// Generated: change the generator or its overrides, never this file.

use cordboard_registry::operation;

use crate::models;

/// List profile groups.
#[operation(
    method = GET,
    path = "/api/v2/profiles/groups",
    output = models::GroupProfileEntityListing,
    areas = ["groups"],
    lifecycle = deprecated,
    scopes = ["groups", "groups:readonly"],
    paging(
        item = models::GroupProfile,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetProfilesGroups {
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query]
    pub id: Option<Vec<String>>,
    #[query]
    pub jabber_id: Option<Vec<String>>,
    #[query(default = "ASC", values = ["ascending", "descending"])]
    pub sort_order: Option<String>,
}
