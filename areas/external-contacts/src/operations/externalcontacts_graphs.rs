// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Json, Map, Payload, operation};

/// List external contact graph cluster scans.
#[operation(
    method = GET,
    path = "/api/v2/externalcontacts/graphs/clusterscans",
    output = Json,
    areas = ["external-contacts"],
    lifecycle = preview,
    paging(
        cursors = ["cursor", "cursors.after", "after"],
        items = "entities",
        next_uri = "nextUri",
        param = "cursor",
        size = "limit",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetExternalcontactsGraphsClusterscans {
    #[query]
    pub limit: Option<i64>,
    #[query]
    pub cursor: Option<String>,
    #[query]
    pub expand: Option<Vec<String>>,
}

/// Get external contact graph cluster scan latest.
#[operation(
    method = GET,
    path = "/api/v2/externalcontacts/graphs/clusterscans/latest",
    output = Json,
    areas = ["external-contacts"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct GetExternalcontactsGraphsClusterscansLatest {
    #[query]
    pub expand: Option<Vec<String>>,
}

/// Get external contact graph cluster scan latest statistics.
#[operation(
    method = GET,
    path = "/api/v2/externalcontacts/graphs/clusterscans/latest/statistics",
    output = Json,
    areas = ["external-contacts"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct GetExternalcontactsGraphsClusterscansLatestStatistics {}

/// Get an external contact graph cluster scan.
#[operation(
    method = GET,
    path = "/api/v2/externalcontacts/graphs/clusterscans/{scanId}",
    output = Json,
    areas = ["external-contacts"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct GetExternalcontactsGraphsClusterscan {
    #[path]
    pub scan_id: String,
    #[query]
    pub expand: Option<Vec<String>>,
}

/// List an external contact graph cluster scan's clusters.
#[operation(
    method = GET,
    path = "/api/v2/externalcontacts/graphs/clusterscans/{scanId}/clusters",
    output = Json,
    areas = ["external-contacts"],
    lifecycle = preview,
    paging(
        cursors = ["cursor", "cursors.after", "after"],
        items = "entities",
        next_uri = "nextUri",
        param = "cursor",
        size = "limit",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetExternalcontactsGraphsClusterscanClusters {
    #[path]
    pub scan_id: String,
    #[query]
    pub limit: Option<i64>,
    #[query]
    pub cursor: Option<String>,
    #[query]
    pub division_ids: Option<Vec<String>>,
    #[query(name = "mergeInfo.status", aliases = ["mergeInfoStatus"])]
    pub merge_info_status: Option<String>,
}

/// Get an external contact graph cluster scan's cluster.
#[operation(
    method = GET,
    path = "/api/v2/externalcontacts/graphs/clusterscans/{scanId}/clusters/{clusterId}",
    output = Json,
    areas = ["external-contacts"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct GetExternalcontactsGraphsClusterscanCluster {
    #[path]
    pub scan_id: String,
    #[path]
    pub cluster_id: String,
}

/// Merge an external contact graph cluster scan's cluster.
#[operation(
    method = PUT,
    path = "/api/v2/externalcontacts/graphs/clusterscans/{scanId}/clusters/{clusterId}/merge",
    output = Json,
    areas = ["external-contacts"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct PutExternalcontactsGraphsClusterscanClusterMerge {
    #[path]
    pub scan_id: String,
    #[path]
    pub cluster_id: String,
}

/// Get an external contact graph cluster scan's statistics.
#[operation(
    method = GET,
    path = "/api/v2/externalcontacts/graphs/clusterscans/{scanId}/statistics",
    output = Json,
    areas = ["external-contacts"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct GetExternalcontactsGraphsClusterscanStatistics {
    #[path]
    pub scan_id: String,
}

/// Get external contact graph settings.
#[operation(
    method = GET,
    path = "/api/v2/externalcontacts/graphs/settings",
    output = Json,
    areas = ["external-contacts"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct GetExternalcontactsGraphsSettings {}

/// Replace external contact graph settings.
#[operation(
    method = PUT,
    path = "/api/v2/externalcontacts/graphs/settings",
    output = Json,
    areas = ["external-contacts"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct PutExternalcontactsGraphsSettings {
    #[body]
    pub body: Payload<Map<Json>>,
}
