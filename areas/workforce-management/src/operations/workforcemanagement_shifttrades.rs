// Generated: change the generator or its overrides, never this file.

use cordboard_registry::operation;

use crate::models;

/// List workforce shift trades.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/shifttrades",
    output = models::ShiftTradeListResponse,
    areas = ["workforce-management"],
    lifecycle = deprecated,
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:shiftTradeRequest:edit", "wfm:shiftTradeRequest:view",
        "wfm:agentShiftTradeRequest:participate"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementShifttrades {}
