// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List widget deployments.
#[operation(
    method = GET,
    path = "/api/v2/widgets/deployments",
    output = models::WidgetDeploymentEntityListing,
    areas = ["widgets"],
    lifecycle = deprecated,
    scopes = ["widgets", "widgets:readonly"],
    any_permission = ["widgets:deployment:view", "webchat:deployment:read"]
)]
#[derive(Clone)]
pub struct GetWidgetsDeployments {}

/// Create a widget deployment.
#[operation(
    method = POST,
    path = "/api/v2/widgets/deployments",
    output = models::WidgetDeployment,
    areas = ["widgets"],
    lifecycle = deprecated,
    scopes = ["widgets"],
    any_permission = ["widgets:deployment:add", "webchat:deployment:create"]
)]
#[derive(Clone)]
pub struct PostWidgetsDeployments {
    #[body]
    pub body: Payload<models::WidgetDeployment>,
}

/// Delete a widget deployment.
#[operation(
    method = DELETE,
    path = "/api/v2/widgets/deployments/{deploymentId}",
    status = 204,
    areas = ["widgets"],
    lifecycle = deprecated,
    scopes = ["widgets"],
    any_permission = ["widgets:deployment:delete", "webchat:deployment:delete"]
)]
#[derive(Clone)]
pub struct DeleteWidgetsDeployment {
    #[path]
    pub deployment_id: String,
}

/// Get a widget deployment.
#[operation(
    method = GET,
    path = "/api/v2/widgets/deployments/{deploymentId}",
    output = models::WidgetDeployment,
    areas = ["widgets"],
    lifecycle = deprecated,
    scopes = ["widgets", "widgets:readonly"],
    any_permission = ["widgets:deployment:view", "webchat:deployment:read"]
)]
#[derive(Clone)]
pub struct GetWidgetsDeployment {
    #[path]
    pub deployment_id: String,
}

/// Replace a widget deployment.
#[operation(
    method = PUT,
    path = "/api/v2/widgets/deployments/{deploymentId}",
    output = models::WidgetDeployment,
    areas = ["widgets"],
    lifecycle = deprecated,
    scopes = ["widgets"],
    any_permission = ["widgets:deployment:edit", "webchat:deployment:update"]
)]
#[derive(Clone)]
pub struct PutWidgetsDeployment {
    #[path]
    pub deployment_id: String,
    #[body]
    pub body: Payload<models::WidgetDeployment>,
}
