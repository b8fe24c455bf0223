// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List telephony provider edge groups.
#[operation(
    method = GET,
    path = "/api/v2/telephony/providers/edges/edgegroups",
    output = models::EdgeGroupEntityListing,
    areas = ["telephony-providers-edge"],
    scopes = ["telephony", "telephony:readonly"],
    any_permission = ["telephony:plugin:all"],
    paging(
        item = models::EdgeGroup,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetTelephonyProvidersEdgesEdgegroups {
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query]
    pub name: Option<String>,
    #[query(default = "name")]
    pub sort_by: Option<String>,
    #[query]
    pub managed: Option<bool>,
}

/// Create a telephony provider edge group.
#[operation(
    method = POST,
    path = "/api/v2/telephony/providers/edges/edgegroups",
    output = models::EdgeGroup,
    areas = ["telephony-providers-edge"],
    scopes = ["telephony"],
    any_permission = ["telephony:plugin:all"]
)]
#[derive(Clone)]
pub struct PostTelephonyProvidersEdgesEdgegroups {
    #[body]
    pub body: Payload<models::EdgeGroup>,
}

/// Delete a telephony provider edge group.
#[operation(
    method = DELETE,
    path = "/api/v2/telephony/providers/edges/edgegroups/{edgeGroupId}",
    areas = ["telephony-providers-edge"],
    scopes = ["telephony"],
    any_permission = ["telephony:plugin:all"]
)]
#[derive(Clone)]
pub struct DeleteTelephonyProvidersEdgesEdgegroup {
    #[path]
    pub edge_group_id: String,
}

/// Get a telephony provider edge group.
#[operation(
    method = GET,
    path = "/api/v2/telephony/providers/edges/edgegroups/{edgeGroupId}",
    output = models::EdgeGroup,
    areas = ["telephony-providers-edge"],
    scopes = ["telephony", "telephony:readonly"],
    any_permission = ["telephony:plugin:all"]
)]
#[derive(Clone)]
pub struct GetTelephonyProvidersEdgesEdgegroup {
    #[path]
    pub edge_group_id: String,
    #[query(values = ["phoneTrunkBases", "edgeTrunkBaseAssignment"])]
    pub expand: Option<Vec<String>>,
}

/// Replace a telephony provider edge group.
#[operation(
    method = PUT,
    path = "/api/v2/telephony/providers/edges/edgegroups/{edgeGroupId}",
    output = models::EdgeGroup,
    areas = ["telephony-providers-edge"],
    scopes = ["telephony"],
    any_permission = ["telephony:plugin:all"]
)]
#[derive(Clone)]
pub struct PutTelephonyProvidersEdgesEdgegroup {
    #[path]
    pub edge_group_id: String,
    #[body]
    pub body: Payload<models::EdgeGroup>,
}

/// Get a telephony provider edge group's edge trunk base.
#[operation(
    method = GET,
    path = "/api/v2/telephony/providers/edges/edgegroups/{edgegroupId}/edgetrunkbases/{edgetrunkbaseId}",
    output = models::EdgeTrunkBase,
    areas = ["telephony-providers-edge"],
    scopes = ["telephony", "telephony:readonly"],
    any_permission = ["telephony:plugin:all"]
)]
#[derive(Clone)]
pub struct GetTelephonyProvidersEdgesEdgegroupEdgetrunkbase {
    #[path]
    pub edgegroup_id: String,
    #[path]
    pub edgetrunkbase_id: String,
}

/// Replace a telephony provider edge group's edge trunk base.
#[operation(
    method = PUT,
    path = "/api/v2/telephony/providers/edges/edgegroups/{edgegroupId}/edgetrunkbases/{edgetrunkbaseId}",
    output = models::EdgeTrunkBase,
    areas = ["telephony-providers-edge"],
    scopes = ["telephony"],
    any_permission = ["telephony:plugin:all"]
)]
#[derive(Clone)]
pub struct PutTelephonyProvidersEdgesEdgegroupEdgetrunkbase {
    #[path]
    pub edgegroup_id: String,
    #[path]
    pub edgetrunkbase_id: String,
    #[body]
    pub body: Payload<models::EdgeTrunkBase>,
}
