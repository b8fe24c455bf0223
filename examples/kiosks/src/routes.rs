//! Operations with a route, over types that only derive `serde` and `schemars`.

use cordboard_registry::operation;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// A kiosk. What is `None` is left out, so the same type serves as a change to one.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Kiosk {
    /// Set by the platform.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(extend("readOnly" = true))]
    pub id: Option<String>,
    /// What people call it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// Whether customers can use it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub state: Option<State>,
    /// The id of the user who answers its calls.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub attendant_id: Option<String>,
}

/// Whether customers can use a kiosk.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum State {
    /// They can.
    Open,
    /// They cannot.
    Closed,
}

/// One page of kiosks.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
pub struct KioskPage {
    /// The kiosks on this page.
    pub entities: Vec<Kiosk>,
    /// How many pages there are.
    pub page_count: i64,
}

/// List kiosks.
#[operation(
    method = GET,
    path = "/api/v2/kiosks",
    output = KioskPage,
    any_permission = ["kiosks:kiosk:view"],
    paging(style = number, param = "pageNumber", size = "pageSize", items = "entities", item = Kiosk, page_count = "pageCount")
)]
pub struct GetKiosks {
    /// Only those whose name starts so.
    #[query]
    pub name: Option<String>,
    /// The page to get, from 1.
    #[query]
    pub page_number: Option<i64>,
    /// How many kiosks a page has.
    #[query(default = 25, maximum = 100)]
    pub page_size: Option<i64>,
}

/// Get a kiosk.
#[operation(method = GET, path = "/api/v2/kiosks/{kioskId}", output = Kiosk, any_permission = ["kiosks:kiosk:view"])]
pub struct GetKiosk {
    /// The kiosk. `lookup` gives it a picker in the explorer, and `name:Lobby` everywhere.
    #[path(lookup(route = "/api/v2/kiosks", filter = "name"))]
    pub kiosk_id: String,
}

/// Create a kiosk.
#[operation(method = POST, path = "/api/v2/kiosks", output = Kiosk, any_permission = ["kiosks:kiosk:add"])]
pub struct PostKiosks {
    /// The new kiosk.
    #[body]
    pub body: Kiosk,
}

/// Update a kiosk.
#[operation(method = PATCH, path = "/api/v2/kiosks/{kioskId}", output = Kiosk, any_permission = ["kiosks:kiosk:edit"])]
pub struct PatchKiosk {
    /// The kiosk.
    #[path(lookup(route = "/api/v2/kiosks", filter = "name"))]
    pub kiosk_id: String,
    /// The fields to change.
    #[body]
    pub body: Kiosk,
}

/// Delete a kiosk.
#[operation(method = DELETE, path = "/api/v2/kiosks/{kioskId}", status = 204, any_permission = ["kiosks:kiosk:delete"])]
pub struct DeleteKiosk {
    /// The kiosk.
    #[path(lookup(route = "/api/v2/kiosks", filter = "name"))]
    pub kiosk_id: String,
}
