// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List web deployment configurations.
#[operation(
    method = GET,
    path = "/api/v2/webdeployments/configurations",
    output = models::WebDeploymentConfigurationVersionEntityListing,
    areas = ["web-deployments"],
    scopes = ["webdeployments", "webdeployments:readonly"],
    all_permissions = ["webDeployments:configuration:view"],
    paging(
        item = models::WebDeploymentConfigurationVersion,
        items = "entities",
        next_uri = "nextUri",
        param = "after",
        size = "pageSize",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetWebdeploymentsConfigurations {
    #[query]
    pub page_size: Option<String>,
    #[query]
    pub before: Option<String>,
    #[query]
    pub after: Option<String>,
    #[query]
    pub show_only_published: Option<bool>,
}

/// Create a web deployment configuration.
#[operation(
    method = POST,
    path = "/api/v2/webdeployments/configurations",
    output = models::WebDeploymentConfigurationVersion,
    areas = ["web-deployments"],
    scopes = ["webdeployments"],
    all_permissions = ["webDeployments:configuration:add"]
)]
#[derive(Clone)]
pub struct PostWebdeploymentsConfigurations {
    #[body(name = "configurationVersion")]
    pub body: Payload<models::WebDeploymentConfigurationVersion>,
}

/// Delete a web deployment configuration.
#[operation(
    method = DELETE,
    path = "/api/v2/webdeployments/configurations/{configurationId}",
    status = 204,
    areas = ["web-deployments"],
    scopes = ["webdeployments"],
    all_permissions = ["webDeployments:configuration:delete"]
)]
#[derive(Clone)]
pub struct DeleteWebdeploymentsConfiguration {
    #[path]
    pub configuration_id: String,
}

/// List a web deployment configuration's versions.
#[operation(
    method = GET,
    path = "/api/v2/webdeployments/configurations/{configurationId}/versions",
    output = models::WebDeploymentConfigurationVersionEntityListing,
    areas = ["web-deployments"],
    scopes = ["webdeployments", "webdeployments:readonly"],
    all_permissions = ["webDeployments:configuration:view"],
    paging(
        item = models::WebDeploymentConfigurationVersion,
        items = "entities",
        next_uri = "nextUri",
        param = "after",
        size = "pageSize",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetWebdeploymentsConfigurationVersions {
    #[path]
    pub configuration_id: String,
    #[query]
    pub page_size: Option<String>,
    #[query]
    pub before: Option<String>,
    #[query]
    pub after: Option<String>,
}

/// Get a web deployment configuration's version draft.
#[operation(
    method = GET,
    path = "/api/v2/webdeployments/configurations/{configurationId}/versions/draft",
    output = models::WebDeploymentConfigurationVersion,
    areas = ["web-deployments"],
    scopes = ["webdeployments", "webdeployments:readonly"],
    all_permissions = ["webDeployments:configuration:view"]
)]
#[derive(Clone)]
pub struct GetWebdeploymentsConfigurationVersionsDraft {
    #[path]
    pub configuration_id: String,
}

/// Replace a web deployment configuration's version draft.
#[operation(
    method = PUT,
    path = "/api/v2/webdeployments/configurations/{configurationId}/versions/draft",
    output = models::WebDeploymentConfigurationVersion,
    areas = ["web-deployments"],
    scopes = ["webdeployments"],
    all_permissions = ["webDeployments:configuration:edit"]
)]
#[derive(Clone)]
pub struct PutWebdeploymentsConfigurationVersionsDraft {
    #[path]
    pub configuration_id: String,
    #[body(name = "configurationVersion")]
    pub body: Payload<models::WebDeploymentConfigurationVersion>,
}

/// Publish a web deployment configuration's version draft.
#[operation(
    method = POST,
    path = "/api/v2/webdeployments/configurations/{configurationId}/versions/draft/publish",
    output = models::WebDeploymentConfigurationVersion,
    areas = ["web-deployments"],
    scopes = ["webdeployments"],
    all_permissions = ["webDeployments:configuration:edit", "webDeployments:configuration:add"]
)]
#[derive(Clone)]
pub struct PostWebdeploymentsConfigurationVersionsDraftPublish {
    #[path]
    pub configuration_id: String,
}

/// Get a web deployment configuration's version.
#[operation(
    method = GET,
    path = "/api/v2/webdeployments/configurations/{configurationId}/versions/{versionId}",
    output = models::WebDeploymentConfigurationVersion,
    areas = ["web-deployments"],
    scopes = ["webdeployments", "webdeployments:readonly"],
    all_permissions = ["webDeployments:configuration:view"]
)]
#[derive(Clone)]
pub struct GetWebdeploymentsConfigurationVersion {
    #[path]
    pub configuration_id: String,
    #[path]
    pub version_id: String,
}

/// List web deployments.
#[operation(
    method = GET,
    path = "/api/v2/webdeployments/deployments",
    output = models::ExpandableWebDeploymentEntityListing,
    areas = ["web-deployments"],
    scopes = ["webdeployments", "webdeployments:readonly"],
    all_permissions = ["webDeployments:deployment:view"],
    paging(
        item = models::ExpandableWebDeployment,
        items = "entities",
        next_uri = "nextUri",
        param = "after",
        size = "pageSize",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetWebdeploymentsDeployments {
    #[query]
    pub page_size: Option<String>,
    #[query]
    pub before: Option<String>,
    #[query]
    pub after: Option<String>,
    #[query(values = ["Configuration", "SupportedContent", "identityresolution"])]
    pub expand: Option<Vec<String>>,
}

/// Create a web deployment.
#[operation(
    method = POST,
    path = "/api/v2/webdeployments/deployments",
    output = models::WebDeployment,
    areas = ["web-deployments"],
    scopes = ["webdeployments"],
    all_permissions = ["webDeployments:deployment:add"]
)]
#[derive(Clone)]
pub struct PostWebdeploymentsDeployments {
    #[body(name = "deployment")]
    pub body: Payload<models::WebDeployment>,
}

/// Delete a web deployment.
#[operation(
    method = DELETE,
    path = "/api/v2/webdeployments/deployments/{deploymentId}",
    status = 204,
    areas = ["web-deployments"],
    scopes = ["webdeployments"],
    all_permissions = ["webDeployments:deployment:delete"]
)]
#[derive(Clone)]
pub struct DeleteWebdeploymentsDeployment {
    #[path]
    pub deployment_id: String,
}

/// Get a web deployment.
#[operation(
    method = GET,
    path = "/api/v2/webdeployments/deployments/{deploymentId}",
    output = models::WebDeployment,
    areas = ["web-deployments"],
    scopes = ["webdeployments", "webdeployments:readonly"],
    all_permissions = ["webDeployments:deployment:view"]
)]
#[derive(Clone)]
pub struct GetWebdeploymentsDeployment {
    #[path]
    pub deployment_id: String,
    #[query(values = ["supportedContent", "flowDetails"])]
    pub expand: Option<Vec<String>>,
}

/// Replace a web deployment.
#[operation(
    method = PUT,
    path = "/api/v2/webdeployments/deployments/{deploymentId}",
    output = models::WebDeployment,
    areas = ["web-deployments"],
    scopes = ["webdeployments"],
    all_permissions = ["webDeployments:deployment:edit"]
)]
#[derive(Clone)]
pub struct PutWebdeploymentsDeployment {
    #[path]
    pub deployment_id: String,
    #[body(name = "deployment")]
    pub body: Payload<models::WebDeployment>,
}

/// Delete a web deployment's cobrowse.
#[operation(
    method = DELETE,
    path = "/api/v2/webdeployments/deployments/{deploymentId}/cobrowse/{sessionId}",
    output = Option<models::Empty>,
    areas = ["web-deployments"],
    auth = none
)]
#[derive(Clone)]
pub struct DeleteWebdeploymentsDeploymentCobrowseSessionId {
    #[path]
    pub deployment_id: String,
    #[path]
    pub session_id: String,
}

/// Get a web deployment's cobrowse.
#[operation(
    method = GET,
    path = "/api/v2/webdeployments/deployments/{deploymentId}/cobrowse/{sessionId}",
    output = models::CobrowseWebMessagingSession,
    areas = ["web-deployments"],
    auth = none
)]
#[derive(Clone)]
pub struct GetWebdeploymentsDeploymentCobrowseSessionId {
    #[path]
    pub deployment_id: String,
    #[path]
    pub session_id: String,
}

/// Get a web deployment's configurations.
#[operation(
    method = GET,
    path = "/api/v2/webdeployments/deployments/{deploymentId}/configurations",
    output = models::WebDeploymentActiveConfigurationOnDeployment,
    areas = ["web-deployments"],
    scopes = ["webdeployments", "webdeployments:readonly"]
)]
#[derive(Clone)]
pub struct GetWebdeploymentsDeploymentConfigurations {
    #[path]
    pub deployment_id: String,
    #[query]
    pub r#type: Option<String>,
    #[query(values = ["supportedContent"])]
    pub expand: Option<Vec<String>>,
}

/// Get a web deployment's identity resolution.
#[operation(
    method = GET,
    path = "/api/v2/webdeployments/deployments/{deploymentId}/identityresolution",
    output = models::DeploymentIdentityResolutionConfig,
    areas = ["web-deployments"],
    scopes = ["webdeployments", "webdeployments:readonly"],
    all_permissions = ["webDeployments:deployment:view", "webDeployments:identityResolution:view"]
)]
#[derive(Clone)]
pub struct GetWebdeploymentsDeploymentIdentityresolution {
    #[path]
    pub deployment_id: String,
}

/// Replace a web deployment's identity resolution.
#[operation(
    method = PUT,
    path = "/api/v2/webdeployments/deployments/{deploymentId}/identityresolution",
    output = models::DeploymentIdentityResolutionConfig,
    areas = ["web-deployments"],
    scopes = ["webdeployments"],
    all_permissions = ["webDeployments:deployment:edit", "webDeployments:identityResolution:edit"]
)]
#[derive(Clone)]
pub struct PutWebdeploymentsDeploymentIdentityresolution {
    #[path]
    pub deployment_id: String,
    #[body]
    pub body: Payload<models::DeploymentIdentityResolutionConfig>,
}

/// Submit web deployment token OAuth code grant jwt exchange.
#[operation(
    method = POST,
    path = "/api/v2/webdeployments/token/oauthcodegrantjwtexchange",
    output = models::WebDeploymentsAuthorizationResponse,
    areas = ["web-deployments"],
    auth = none
)]
#[derive(Clone)]
pub struct PostWebdeploymentsTokenOauthcodegrantjwtexchange {
    #[body]
    pub body: Payload<models::WebDeploymentsOAuthExchangeRequest>,
}

/// Refresh web deployment token.
#[operation(
    method = POST,
    path = "/api/v2/webdeployments/token/refresh",
    output = models::SignedData,
    areas = ["web-deployments"],
    auth = none
)]
#[derive(Clone)]
pub struct PostWebdeploymentsTokenRefresh {
    #[body]
    pub body: Option<Payload<models::WebDeploymentsRefreshJWTRequest>>,
}

/// Delete web deployment token revoke.
#[operation(
    method = DELETE,
    path = "/api/v2/webdeployments/token/revoke",
    status = 204,
    areas = ["web-deployments"],
    auth = guest
)]
#[derive(Clone)]
pub struct DeleteWebdeploymentsTokenRevoke {
    #[header(name = "X-Journey-Session-Id", aliases = ["xJourneySessionId"])]
    pub x_journey_session_id: Option<String>,
    #[header(name = "X-Journey-Session-Type", aliases = ["xJourneySessionType"])]
    pub x_journey_session_type: Option<String>,
}
