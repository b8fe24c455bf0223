// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Create an org authorization trustor audit.
#[operation(
    method = POST,
    path = "/api/v2/orgauthorization/trustor/audits",
    output = models::AuditQueryResponse,
    areas = ["organization-authorization"],
    effect = read,
    resend_safe = true,
    scopes = ["organization-authorization", "organization-authorization:readonly"],
    any_permission = ["authorization:audit:view"]
)]
#[derive(Clone)]
pub struct PostOrgauthorizationTrustorAudits {
    #[body]
    pub body: Payload<models::TrustorAuditQueryRequest>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = "timestamp")]
    pub sort_by: Option<String>,
    #[query(default = "descending")]
    pub sort_order: Option<String>,
}
