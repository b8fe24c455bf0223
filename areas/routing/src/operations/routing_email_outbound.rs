// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List routing email outbound domains.
#[operation(
    method = GET,
    path = "/api/v2/routing/email/outbound/domains",
    output = models::OutboundDomainEntityListing,
    areas = ["routing"],
    scopes = ["routing", "routing:readonly"],
    all_permissions = ["routing:email:manage"],
    paging(
        item = models::OutboundDomain,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetRoutingEmailOutboundDomains {
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query]
    pub filter: Option<String>,
    #[query(values = ["settings"])]
    pub expand: Option<String>,
}

/// Create a routing email outbound domain.
#[operation(
    method = POST,
    path = "/api/v2/routing/email/outbound/domains",
    output = models::EmailOutboundDomainResult,
    status = 202,
    areas = ["routing"],
    scopes = ["routing"],
    all_permissions = ["routing:email:manage"]
)]
#[derive(Clone)]
pub struct PostRoutingEmailOutboundDomains {
    #[body]
    pub body: Payload<models::OutboundDomainCreateRequest>,
}

/// Submit routing email outbound domain simulated.
#[operation(
    method = POST,
    path = "/api/v2/routing/email/outbound/domains/simulated",
    output = models::EmailOutboundDomainResult,
    status = 202,
    areas = ["routing"],
    scopes = ["routing"],
    all_permissions = ["routing:email:manage"]
)]
#[derive(Clone)]
pub struct PostRoutingEmailOutboundDomainsSimulated {
    #[body]
    pub body: Payload<models::OutboundDomainCreateRequest>,
}

/// Delete a routing email outbound domain.
#[operation(
    method = DELETE,
    path = "/api/v2/routing/email/outbound/domains/{domainId}",
    status = 204,
    areas = ["routing"],
    scopes = ["routing"],
    all_permissions = ["routing:email:manage"]
)]
#[derive(Clone)]
pub struct DeleteRoutingEmailOutboundDomain {
    #[path]
    pub domain_id: String,
}

/// Get a routing email outbound domain.
#[operation(
    method = GET,
    path = "/api/v2/routing/email/outbound/domains/{domainId}",
    output = models::OutboundDomain,
    areas = ["routing"],
    scopes = ["routing", "routing:readonly"],
    any_permission = ["routing:email:manage", "routing:email:view"]
)]
#[derive(Clone)]
pub struct GetRoutingEmailOutboundDomain {
    #[path]
    pub domain_id: String,
    #[query(values = ["settings"])]
    pub expand: Option<String>,
}

/// Update a routing email outbound domain.
#[operation(
    method = PATCH,
    path = "/api/v2/routing/email/outbound/domains/{domainId}",
    output = models::OutboundDomain,
    areas = ["routing"],
    scopes = ["routing"],
    all_permissions = ["routing:email:manage"]
)]
#[derive(Clone)]
pub struct PatchRoutingEmailOutboundDomain {
    #[path]
    pub domain_id: String,
    #[body]
    pub body: Payload<models::OutboundDomainPatchRequest>,
}

/// Get a routing email outbound domain's activation.
#[operation(
    method = GET,
    path = "/api/v2/routing/email/outbound/domains/{domainId}/activation",
    output = models::EmailOutboundDomainResult,
    areas = ["routing"],
    scopes = ["routing", "routing:readonly"],
    all_permissions = ["routing:email:manage"]
)]
#[derive(Clone)]
pub struct GetRoutingEmailOutboundDomainActivation {
    #[path]
    pub domain_id: String,
}

/// Replace a routing email outbound domain's activation.
#[operation(
    method = PUT,
    path = "/api/v2/routing/email/outbound/domains/{domainId}/activation",
    output = models::EmailOutboundDomainResult,
    areas = ["routing"],
    scopes = ["routing"],
    all_permissions = ["routing:email:manage"]
)]
#[derive(Clone)]
pub struct PutRoutingEmailOutboundDomainActivation {
    #[path]
    pub domain_id: String,
}

/// Submit a routing email outbound domain's test connection.
#[operation(
    method = POST,
    path = "/api/v2/routing/email/outbound/domains/{domainId}/testconnection",
    output = models::TestMessage,
    areas = ["routing"],
    scopes = ["routing", "routing:readonly"],
    all_permissions = ["routing:email:manage"]
)]
#[derive(Clone)]
pub struct PostRoutingEmailOutboundDomainTestconnection {
    #[path]
    pub domain_id: String,
    #[body]
    pub body: Option<Payload<models::TestMessage>>,
}
