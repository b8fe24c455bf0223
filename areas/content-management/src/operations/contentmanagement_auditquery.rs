// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Json, Map, Payload, operation};

/// Submit content management audit query.
#[operation(
    method = POST,
    path = "/api/v2/contentmanagement/auditquery",
    output = Json,
    areas = ["content-management"],
    lifecycle = retired,
    effect = read,
    resend_safe = true
)]
#[derive(Clone)]
pub struct PostContentmanagementAuditquery {
    #[body]
    pub body: Payload<Map<Json>>,
}
