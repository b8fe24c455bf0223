// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Get organization authentication settings.
#[operation(
    method = GET,
    path = "/api/v2/organizations/authentication/settings",
    output = models::OrgAuthSettings,
    areas = ["organization"],
    scopes = ["organization", "organization:readonly"],
    any_permission = ["directory:organization:admin"]
)]
#[derive(Clone)]
pub struct GetOrganizationsAuthenticationSettings {}

/// Update organization authentication settings.
#[operation(
    method = PATCH,
    path = "/api/v2/organizations/authentication/settings",
    output = models::OrgAuthSettings,
    areas = ["organization"],
    scopes = ["organization"],
    any_permission = ["directory:organization:admin"]
)]
#[derive(Clone)]
pub struct PatchOrganizationsAuthenticationSettings {
    #[body]
    pub body: Payload<models::OrgAuthSettings>,
}

/// Get organization embedded integration.
#[operation(
    method = GET,
    path = "/api/v2/organizations/embeddedintegration",
    output = models::EmbeddedIntegration,
    areas = ["organization"],
    lifecycle = deprecated,
    scopes = ["organization", "organization:readonly"]
)]
#[derive(Clone)]
pub struct GetOrganizationsEmbeddedintegration {}

/// Replace organization embedded integration.
#[operation(
    method = PUT,
    path = "/api/v2/organizations/embeddedintegration",
    output = models::EmbeddedIntegration,
    areas = ["organization"],
    lifecycle = deprecated,
    scopes = ["organization"],
    any_permission = ["directory:organization:admin"]
)]
#[derive(Clone)]
pub struct PutOrganizationsEmbeddedintegration {
    #[body]
    pub body: Payload<models::EmbeddedIntegration>,
}

/// Update an organization feature.
#[operation(
    method = PATCH,
    path = "/api/v2/organizations/features/{featureName}",
    output = models::OrganizationFeatures,
    areas = ["organization"],
    scopes = ["organization"],
    any_permission = ["directory:organization:admin"]
)]
#[derive(Clone)]
pub struct PatchOrganizationsFeature {
    #[path(
        values = ["realtimeCIC", "purecloud", "hipaa", "ucEnabled", "pci", "purecloudVoice", "xmppFederation",
            "chat", "informalPhotos", "directory", "contactCenter", "unifiedCommunications", "custserv"]
    )]
    pub feature_name: String,
    #[body(name = "enabled")]
    pub body: Payload<models::FeatureState>,
}

/// Get organization IP address authentication.
#[operation(
    method = GET,
    path = "/api/v2/organizations/ipaddressauthentication",
    output = models::IpAddressAuthentication,
    areas = ["organization"],
    lifecycle = deprecated,
    scopes = ["organization", "organization:readonly"],
    any_permission = ["directory:organization:admin"]
)]
#[derive(Clone)]
pub struct GetOrganizationsIpaddressauthentication {}

/// Replace organization IP address authentication.
#[operation(
    method = PUT,
    path = "/api/v2/organizations/ipaddressauthentication",
    output = models::IpAddressAuthentication,
    areas = ["organization"],
    lifecycle = deprecated,
    scopes = ["organization"],
    any_permission = ["directory:organization:admin"]
)]
#[derive(Clone)]
pub struct PutOrganizationsIpaddressauthentication {
    #[body]
    pub body: Payload<models::IpAddressAuthentication>,
}

/// List organization limit change requests.
#[operation(
    method = GET,
    path = "/api/v2/organizations/limits/changerequests",
    output = models::LimitChangeRequestsEntityListing,
    areas = ["organization"],
    scopes = ["organization", "organization:readonly"],
    any_permission = ["limits:organization:view"],
    paging(
        item = models::LimitChangeRequestDetails,
        items = "entities",
        next_uri = "nextUri",
        param = "after",
        size = "pageSize",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetOrganizationsLimitsChangerequests {
    #[query]
    pub after: Option<i64>,
    #[query]
    pub before: Option<i64>,
    #[query(
        values = ["Approved", "Rejected", "Rollback", "Pending", "Open", "SecondaryApprovalNamespacesAdded",
            "ReviewerApproved", "ReviewerRejected", "ReviewerRollback", "ImplementingChange", "ChangeImplemented",
            "ImplementingRollback", "RollbackImplemented"]
    )]
    pub status: Option<String>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(values = ["statusHistory"])]
    pub expand: Option<Vec<String>>,
}

/// Get an organization limit change request.
#[operation(
    method = GET,
    path = "/api/v2/organizations/limits/changerequests/{requestId}",
    output = models::LimitChangeRequestDetails,
    areas = ["organization"],
    scopes = ["organization", "organization:readonly"],
    any_permission = ["limits:organization:view"]
)]
#[derive(Clone)]
pub struct GetOrganizationsLimitsChangerequest {
    #[path]
    pub request_id: String,
}

/// Get organization limit docs.
#[operation(
    method = GET,
    path = "/api/v2/organizations/limits/docs",
    output = models::LimitDocumentation,
    areas = ["organization"],
    scopes = ["organization", "organization:readonly"]
)]
#[derive(Clone)]
pub struct GetOrganizationsLimitsDocs {}

/// Get organization limit doc free trial.
#[operation(
    method = GET,
    path = "/api/v2/organizations/limits/docs/freetrial",
    output = models::FreeTrialLimitDocs,
    areas = ["organization"],
    scopes = ["organization", "organization:readonly"]
)]
#[derive(Clone)]
pub struct GetOrganizationsLimitsDocsFreetrial {}

/// Get organization limit namespaces.
#[operation(
    method = GET,
    path = "/api/v2/organizations/limits/namespaces",
    output = models::PagedNamespaceListing,
    areas = ["organization"],
    scopes = ["organization", "organization:readonly"]
)]
#[derive(Clone)]
pub struct GetOrganizationsLimitsNamespaces {
    #[query(default = 100)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
}

/// Get an organization limit namespace.
#[operation(
    method = GET,
    path = "/api/v2/organizations/limits/namespaces/{namespaceName}",
    output = models::LimitsEntityListing,
    areas = ["organization"],
    scopes = ["organization", "organization:readonly"]
)]
#[derive(Clone)]
pub struct GetOrganizationsLimitsNamespace {
    #[path]
    pub namespace_name: String,
}

/// List an organization limit namespace's defaults.
#[operation(
    method = GET,
    path = "/api/v2/organizations/limits/namespaces/{namespaceName}/defaults",
    output = models::LimitsEntityListing,
    areas = ["organization"],
    scopes = ["organization", "organization:readonly"]
)]
#[derive(Clone)]
pub struct GetOrganizationsLimitsNamespaceDefaults {
    #[path]
    pub namespace_name: String,
}

/// Get my organization.
#[operation(
    method = GET,
    path = "/api/v2/organizations/me",
    output = models::Organization,
    areas = ["organization"],
    scopes = ["organization", "organization:readonly"]
)]
#[derive(Clone)]
pub struct GetOrganizationsMe {}

/// Replace my organization.
#[operation(
    method = PUT,
    path = "/api/v2/organizations/me",
    output = models::Organization,
    areas = ["organization"],
    scopes = ["organization"],
    any_permission = ["directory:organization:admin"]
)]
#[derive(Clone)]
pub struct PutOrganizationsMe {
    #[body]
    pub body: Option<Payload<models::Organization>>,
}

/// Get organization whitelist.
#[operation(
    method = GET,
    path = "/api/v2/organizations/whitelist",
    output = models::OrgWhitelistSettings,
    areas = ["organization"],
    lifecycle = deprecated,
    scopes = ["organization", "organization:readonly"]
)]
#[derive(Clone)]
pub struct GetOrganizationsWhitelist {}

/// Replace organization whitelist.
#[operation(
    method = PUT,
    path = "/api/v2/organizations/whitelist",
    output = models::OrgWhitelistSettings,
    areas = ["organization"],
    lifecycle = deprecated,
    scopes = ["organization"],
    any_permission = ["directory:organization:admin"]
)]
#[derive(Clone)]
pub struct PutOrganizationsWhitelist {
    #[body]
    pub body: Payload<models::OrgWhitelistSettings>,
}
