// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Delete a web messaging deployment's push device.
#[operation(
    method = DELETE,
    path = "/api/v2/webmessaging/deployments/{deploymentId}/pushdevices/{tokenId}",
    status = 204,
    areas = ["webmessaging"],
    auth = none
)]
#[derive(Clone)]
pub struct DeleteWebmessagingDeploymentPushdevice {
    #[path]
    pub deployment_id: String,
    #[path]
    pub token_id: String,
}

/// Update a web messaging deployment's push device.
#[operation(
    method = PATCH,
    path = "/api/v2/webmessaging/deployments/{deploymentId}/pushdevices/{tokenId}",
    status = 204,
    areas = ["webmessaging"],
    auth = none
)]
#[derive(Clone)]
pub struct PatchWebmessagingDeploymentPushdevice {
    #[path]
    pub deployment_id: String,
    #[path]
    pub token_id: String,
    #[body]
    pub body: Payload<models::PushDeviceUpdateRequest>,
}

/// Submit a web messaging deployment's push device.
#[operation(
    method = POST,
    path = "/api/v2/webmessaging/deployments/{deploymentId}/pushdevices/{tokenId}",
    status = 204,
    areas = ["webmessaging"],
    auth = none
)]
#[derive(Clone)]
pub struct PostWebmessagingDeploymentPushdevice {
    #[path]
    pub deployment_id: String,
    #[path]
    pub token_id: String,
    #[body]
    pub body: Payload<models::PushDeviceInsertRequest>,
}

/// List web messaging messages.
#[operation(
    method = GET,
    path = "/api/v2/webmessaging/messages",
    output = models::WebMessagingMessageEntityList,
    areas = ["webmessaging"],
    auth = guest,
    paging(
        item = models::WebMessagingMessage,
        items = "entities",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetWebmessagingMessages {
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
}
