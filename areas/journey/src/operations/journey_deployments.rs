// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Submit a journey deployment's action event.
#[operation(
    method = POST,
    path = "/api/v2/journey/deployments/{deploymentId}/actionevent",
    status = 204,
    areas = ["journey"],
    auth = none
)]
#[derive(Clone)]
pub struct PostJourneyDeploymentActionevent {
    #[path]
    pub deployment_id: String,
    #[body]
    pub body: Payload<models::ActionEventRequest>,
}

/// Add to a journey deployment's app events.
#[operation(
    method = POST,
    path = "/api/v2/journey/deployments/{deploymentId}/appevents",
    output = models::AppEventResponse,
    areas = ["journey"],
    auth = none
)]
#[derive(Clone)]
pub struct PostJourneyDeploymentAppevents {
    #[path]
    pub deployment_id: String,
    #[body]
    pub body: Option<Payload<models::AppEventRequest>>,
}

/// Get a customer's ping.
#[operation(
    method = GET,
    path = "/api/v2/journey/deployments/{deploymentId}/customers/{customerCookieId}/ping",
    output = models::DeploymentPing,
    areas = ["journey"],
    effect = write,
    resend_safe = false,
    auth = none
)]
#[derive(Clone)]
pub struct GetJourneyDeploymentCustomerPing {
    #[path]
    pub deployment_id: String,
    #[path]
    pub customer_cookie_id: String,
    #[query]
    pub dl: Option<String>,
    #[query]
    pub dt: Option<String>,
    #[query]
    pub app_namespace: Option<String>,
    #[query]
    pub session_id: Option<String>,
    #[query]
    pub since_last_beacon_milliseconds: Option<i64>,
}

/// Add to a journey deployment's web events.
#[operation(
    method = POST,
    path = "/api/v2/journey/deployments/{deploymentId}/webevents",
    output = models::WebEventResponse,
    areas = ["journey"],
    auth = none
)]
#[derive(Clone)]
pub struct PostJourneyDeploymentWebevents {
    #[path]
    pub deployment_id: String,
    #[body]
    pub body: Option<Payload<models::WebEventRequest>>,
}
