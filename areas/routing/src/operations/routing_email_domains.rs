// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List routing email domains.
#[operation(
    method = GET,
    path = "/api/v2/routing/email/domains",
    output = models::InboundDomainEntityListing,
    areas = ["routing"],
    scopes = ["routing", "routing:readonly"],
    all_permissions = ["routing:email:manage"],
    paging(
        item = models::InboundDomain,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetRoutingEmailDomains {
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = false)]
    pub exclude_status: Option<bool>,
    #[query]
    pub filter: Option<String>,
    #[query(values = ["settings"])]
    pub expand: Option<String>,
}

/// Create a routing email domain.
#[operation(
    method = POST,
    path = "/api/v2/routing/email/domains",
    output = models::InboundDomain,
    areas = ["routing"],
    scopes = ["routing"],
    all_permissions = ["routing:email:manage"]
)]
#[derive(Clone)]
pub struct PostRoutingEmailDomains {
    #[body]
    pub body: Payload<models::InboundDomainCreateRequest>,
}

/// Delete a routing email domain.
#[operation(
    method = DELETE,
    path = "/api/v2/routing/email/domains/{domainId}",
    areas = ["routing"],
    scopes = ["routing"],
    all_permissions = ["routing:email:manage"]
)]
#[derive(Clone)]
pub struct DeleteRoutingEmailDomain {
    #[path]
    pub domain_id: String,
}

/// Get a routing email domain.
#[operation(
    method = GET,
    path = "/api/v2/routing/email/domains/{domainId}",
    output = models::InboundDomain,
    areas = ["routing"],
    scopes = ["routing", "routing:readonly"],
    any_permission = ["routing:email:manage", "routing:email:view"]
)]
#[derive(Clone)]
pub struct GetRoutingEmailDomain {
    #[path]
    pub domain_id: String,
    #[query(values = ["settings"])]
    pub expand: Option<String>,
}

/// Update a routing email domain.
#[operation(
    method = PATCH,
    path = "/api/v2/routing/email/domains/{domainId}",
    output = models::InboundDomain,
    areas = ["routing"],
    scopes = ["routing"],
    all_permissions = ["routing:email:manage"]
)]
#[derive(Clone)]
pub struct PatchRoutingEmailDomain {
    #[path]
    pub domain_id: String,
    #[body]
    pub body: Payload<models::InboundDomainPatchRequest>,
}

/// Get a routing email domain's DKIM.
#[operation(
    method = GET,
    path = "/api/v2/routing/email/domains/{domainId}/dkim",
    output = models::VerificationResult,
    areas = ["routing"],
    scopes = ["routing", "routing:readonly"],
    all_permissions = ["routing:email:manage"]
)]
#[derive(Clone)]
pub struct GetRoutingEmailDomainDkim {
    #[path]
    pub domain_id: String,
}

/// Submit a routing email domain's DKIM.
#[operation(
    method = POST,
    path = "/api/v2/routing/email/domains/{domainId}/dkim",
    output = models::VerificationResult,
    areas = ["routing"],
    scopes = ["routing"],
    all_permissions = ["routing:email:manage"]
)]
#[derive(Clone)]
pub struct PostRoutingEmailDomainDkim {
    #[path]
    pub domain_id: String,
}

/// Get a routing email domain's mail from.
#[operation(
    method = GET,
    path = "/api/v2/routing/email/domains/{domainId}/mailfrom",
    output = models::MailFromResult,
    areas = ["routing"],
    scopes = ["routing", "routing:readonly"],
    all_permissions = ["routing:email:manage"]
)]
#[derive(Clone)]
pub struct GetRoutingEmailDomainMailfrom {
    #[path]
    pub domain_id: String,
}

/// Submit a routing email domain's mail from.
#[operation(
    method = POST,
    path = "/api/v2/routing/email/domains/{domainId}/mailfrom",
    output = models::MailFromResult,
    areas = ["routing"],
    scopes = ["routing"],
    all_permissions = ["routing:email:manage"]
)]
#[derive(Clone)]
pub struct PostRoutingEmailDomainMailfrom {
    #[path]
    pub domain_id: String,
    #[body]
    pub body: Payload<models::MailFromResult>,
}

/// Submit a routing email domain's test connection.
#[operation(
    method = POST,
    path = "/api/v2/routing/email/domains/{domainId}/testconnection",
    output = models::TestMessage,
    areas = ["routing"],
    scopes = ["routing", "routing:readonly"],
    all_permissions = ["routing:email:manage"]
)]
#[derive(Clone)]
pub struct PostRoutingEmailDomainTestconnection {
    #[path]
    pub domain_id: String,
    #[body]
    pub body: Option<Payload<models::TestMessage>>,
}

/// Validate a routing email domain.
#[operation(
    method = PATCH,
    path = "/api/v2/routing/email/domains/{domainId}/validate",
    output = models::InboundDomain,
    areas = ["routing"],
    scopes = ["routing"],
    all_permissions = ["routing:email:manage"]
)]
#[derive(Clone)]
pub struct PatchRoutingEmailDomainValidate {
    #[path]
    pub domain_id: String,
    #[body]
    pub body: Payload<models::InboundDomainPatchRequest>,
}

/// Get a routing email domain's verification.
#[operation(
    method = GET,
    path = "/api/v2/routing/email/domains/{domainId}/verification",
    output = models::VerificationResult,
    areas = ["routing"],
    scopes = ["routing", "routing:readonly"],
    all_permissions = ["routing:email:manage"]
)]
#[derive(Clone)]
pub struct GetRoutingEmailDomainVerification {
    #[path]
    pub domain_id: String,
}

/// Submit a routing email domain's verification.
#[operation(
    method = POST,
    path = "/api/v2/routing/email/domains/{domainId}/verification",
    output = models::VerificationResult,
    areas = ["routing"],
    scopes = ["routing"],
    all_permissions = ["routing:email:manage"]
)]
#[derive(Clone)]
pub struct PostRoutingEmailDomainVerification {
    #[path]
    pub domain_id: String,
}

/// List a routing email domain's routes.
#[operation(
    method = GET,
    path = "/api/v2/routing/email/domains/{domainName}/routes",
    output = models::InboundRouteEntityListing,
    areas = ["routing"],
    scopes = ["routing", "routing:readonly"],
    any_permission = ["routing:email:view", "routing:email:manage"],
    paging(
        item = models::InboundRoute,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetRoutingEmailDomainRoutes {
    #[path]
    pub domain_name: String,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query]
    pub pattern: Option<String>,
    #[query(values = ["identityresolution"])]
    pub expand: Option<Vec<String>>,
}

/// Add to a routing email domain's routes.
#[operation(
    method = POST,
    path = "/api/v2/routing/email/domains/{domainName}/routes",
    output = models::InboundRoute,
    areas = ["routing"],
    scopes = ["routing"],
    all_permissions = ["routing:email:manage"]
)]
#[derive(Clone)]
pub struct PostRoutingEmailDomainRoutes {
    #[path]
    pub domain_name: String,
    #[body]
    pub body: Payload<models::InboundRoute>,
}

/// Delete a routing email domain's route.
#[operation(
    method = DELETE,
    path = "/api/v2/routing/email/domains/{domainName}/routes/{routeId}",
    output = Option<models::InboundRoute>,
    status = 202,
    areas = ["routing"],
    scopes = ["routing"],
    all_permissions = ["routing:email:manage"]
)]
#[derive(Clone)]
pub struct DeleteRoutingEmailDomainRoute {
    #[path]
    pub domain_name: String,
    #[path]
    pub route_id: String,
}

/// Get a routing email domain's route.
#[operation(
    method = GET,
    path = "/api/v2/routing/email/domains/{domainName}/routes/{routeId}",
    output = models::InboundRoute,
    areas = ["routing"],
    scopes = ["routing", "routing:readonly"],
    any_permission = ["routing:email:view", "routing:email:manage"]
)]
#[derive(Clone)]
pub struct GetRoutingEmailDomainRoute {
    #[path]
    pub domain_name: String,
    #[path]
    pub route_id: String,
    #[query(values = ["identityresolution"])]
    pub expand: Option<Vec<String>>,
}

/// Replace a routing email domain's route.
#[operation(
    method = PUT,
    path = "/api/v2/routing/email/domains/{domainName}/routes/{routeId}",
    output = models::InboundRoute,
    areas = ["routing"],
    scopes = ["routing"],
    all_permissions = ["routing:email:manage"]
)]
#[derive(Clone)]
pub struct PutRoutingEmailDomainRoute {
    #[path]
    pub domain_name: String,
    #[path]
    pub route_id: String,
    #[body]
    pub body: Payload<models::InboundRoute>,
}

/// Get a route's identity resolution.
#[operation(
    method = GET,
    path = "/api/v2/routing/email/domains/{domainName}/routes/{routeId}/identityresolution",
    output = models::RouteIdentityResolutionConfig,
    areas = ["routing"],
    scopes = ["routing", "routing:readonly"],
    all_permissions = ["routing:email:manage", "routing:identityResolutionEmail:view"]
)]
#[derive(Clone)]
pub struct GetRoutingEmailDomainRouteIdentityresolution {
    #[path]
    pub domain_name: String,
    #[path]
    pub route_id: String,
}

/// Replace a route's identity resolution.
#[operation(
    method = PUT,
    path = "/api/v2/routing/email/domains/{domainName}/routes/{routeId}/identityresolution",
    output = models::RouteIdentityResolutionConfig,
    areas = ["routing"],
    scopes = ["routing"],
    all_permissions = ["routing:email:manage", "routing:identityResolutionEmail:edit"]
)]
#[derive(Clone)]
pub struct PutRoutingEmailDomainRouteIdentityresolution {
    #[path]
    pub domain_name: String,
    #[path]
    pub route_id: String,
    #[body]
    pub body: Payload<models::RouteIdentityResolutionConfig>,
}
