// Generated: change the generator or its overrides, never this file.

use cordboard_registry::operation;

use crate::models;

/// Submit a flow's history.
#[operation(
    method = POST,
    path = "/api/v2/flows/{flowId}/history",
    output = models::Operation,
    areas = ["architect"],
    effect = read,
    resend_safe = false,
    scopes = ["architect", "architect:readonly"],
    any_permission = ["architect:flow:view"],
    job(
        failure = ["FAILURE"],
        id = ["id"],
        item = models::HistoryEntry,
        items = "entities",
        poll = "/api/v2/flows/{flowId}/history/{id}",
        state = ["actionStatus"],
        success = ["SUCCESS"]
    )
)]
#[derive(Clone)]
pub struct PostFlowHistory {
    #[path]
    pub flow_id: String,
}

/// Get a flow's history.
#[operation(
    method = GET,
    path = "/api/v2/flows/{flowId}/history/{historyId}",
    output = models::HistoryListing,
    areas = ["architect"],
    scopes = ["architect", "architect:readonly"],
    any_permission = ["architect:flow:view"],
    paging(
        item = models::HistoryEntry,
        items = "entities",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetFlowHistoryHistoryId {
    #[path]
    pub flow_id: String,
    #[path]
    pub history_id: String,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = "desc")]
    pub sort_order: Option<String>,
    #[query(default = "timestamp", values = ["action", "timestamp", "user"])]
    pub sort_by: Option<String>,
    #[query(values = ["checkin", "checkout", "create", "deactivate", "debug", "delete", "publish", "revert", "save"])]
    pub action: Option<Vec<String>>,
}
