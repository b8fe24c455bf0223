// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List workforce notifications.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/notifications",
    output = models::NotificationsResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementNotifications {}

/// Update workforce notifications.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/notifications/update",
    output = models::UpdateNotificationsResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management"]
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementNotificationsUpdate {
    #[body]
    pub body: Payload<models::UpdateNotificationsRequest>,
}
