// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Json, Map, Payload, operation};

use crate::models;

/// List routing predictors.
#[operation(
    method = GET,
    path = "/api/v2/routing/predictors",
    output = models::PredictorListing,
    areas = ["routing"],
    scopes = ["routing", "routing:readonly"],
    any_permission = ["routing:predictor:view", "routing:queue:view"],
    paging(
        item = models::Predictor,
        items = "entities",
        next_uri = "nextUri",
        param = "after",
        size = "pageSize",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetRoutingPredictors {
    #[query]
    pub before: Option<String>,
    #[query]
    pub after: Option<String>,
    #[query]
    pub limit: Option<String>,
    #[query]
    pub page_size: Option<String>,
    #[query]
    pub queue_id: Option<Vec<String>>,
    #[query]
    pub kpi_id: Option<String>,
    #[query(values = ["Created", "Error", "Active"])]
    pub state: Option<String>,
}

/// Create a routing predictor.
#[operation(
    method = POST,
    path = "/api/v2/routing/predictors",
    output = models::Predictor,
    areas = ["routing"],
    scopes = ["routing"],
    all_permissions = ["routing:predictor:add", "routing:queue:edit"]
)]
#[derive(Clone)]
pub struct PostRoutingPredictors {
    #[body]
    pub body: Option<Payload<models::CreatePredictorRequest>>,
}

/// List routing predictor key performance indicators.
#[operation(
    method = GET,
    path = "/api/v2/routing/predictors/keyperformanceindicators",
    output = Vec<models::KeyPerformanceIndicator>,
    areas = ["routing"],
    scopes = ["routing", "routing:readonly"],
    any_permission = ["routing:keyPerformanceIndicator:view"]
)]
#[derive(Clone)]
pub struct GetRoutingPredictorsKeyperformanceindicators {
    #[query(values = ["Standard", "Custom"])]
    pub kpi_group: Option<String>,
    #[query(values = ["queues"])]
    pub expand: Option<Vec<String>>,
}

/// Create a routing predictor key performance indicator.
#[operation(
    method = POST,
    path = "/api/v2/routing/predictors/keyperformanceindicators",
    output = Json,
    areas = ["routing"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct PostRoutingPredictorsKeyperformanceindicators {
    #[body]
    pub body: Payload<Map<Json>>,
}

/// Delete a routing predictor key performance indicator.
#[operation(
    method = DELETE,
    path = "/api/v2/routing/predictors/keyperformanceindicators/{kpiId}",
    output = Json,
    areas = ["routing"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct DeleteRoutingPredictorsKeyperformanceindicator {
    #[path]
    pub kpi_id: String,
}

/// Get a routing predictor key performance indicator.
#[operation(
    method = GET,
    path = "/api/v2/routing/predictors/keyperformanceindicators/{kpiId}",
    output = Json,
    areas = ["routing"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct GetRoutingPredictorsKeyperformanceindicator {
    #[path]
    pub kpi_id: String,
    #[query]
    pub expand: Option<Vec<String>>,
}

/// Update a routing predictor key performance indicator.
#[operation(
    method = PATCH,
    path = "/api/v2/routing/predictors/keyperformanceindicators/{kpiId}",
    output = Json,
    areas = ["routing"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct PatchRoutingPredictorsKeyperformanceindicator {
    #[path]
    pub kpi_id: String,
    #[body]
    pub body: Option<Payload<Map<Json>>>,
}

/// Get routing predictor key performance indicator types.
#[operation(
    method = GET,
    path = "/api/v2/routing/predictors/keyperformanceindicatortypes",
    output = Json,
    areas = ["routing"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct GetRoutingPredictorsKeyperformanceindicatortypes {}

/// Delete a routing predictor.
#[operation(
    method = DELETE,
    path = "/api/v2/routing/predictors/{predictorId}",
    status = 204,
    areas = ["routing"],
    scopes = ["routing"],
    all_permissions = ["routing:predictor:delete", "routing:queue:edit"]
)]
#[derive(Clone)]
pub struct DeleteRoutingPredictor {
    #[path]
    pub predictor_id: String,
}

/// Get a routing predictor.
#[operation(
    method = GET,
    path = "/api/v2/routing/predictors/{predictorId}",
    output = models::Predictor,
    areas = ["routing"],
    scopes = ["routing", "routing:readonly"],
    any_permission = ["routing:predictor:view"]
)]
#[derive(Clone)]
pub struct GetRoutingPredictor {
    #[path]
    pub predictor_id: String,
}

/// Update a routing predictor.
#[operation(
    method = PATCH,
    path = "/api/v2/routing/predictors/{predictorId}",
    output = models::Predictor,
    areas = ["routing"],
    scopes = ["routing"],
    all_permissions = ["routing:predictor:edit", "routing:queue:edit"]
)]
#[derive(Clone)]
pub struct PatchRoutingPredictor {
    #[path]
    pub predictor_id: String,
    #[body]
    pub body: Option<Payload<models::PatchPredictorRequest>>,
}

/// List a routing predictor's models.
#[operation(
    method = GET,
    path = "/api/v2/routing/predictors/{predictorId}/models",
    output = models::PredictorModels,
    areas = ["routing"],
    scopes = ["routing", "routing:readonly"],
    all_permissions = ["routing:predictorModel:view"]
)]
#[derive(Clone)]
pub struct GetRoutingPredictorModels {
    #[path]
    pub predictor_id: String,
}

/// List a model's features.
#[operation(
    method = GET,
    path = "/api/v2/routing/predictors/{predictorId}/models/{modelId}/features",
    output = models::PredictorModelFeatureListing,
    areas = ["routing"],
    scopes = ["routing", "routing:readonly"],
    all_permissions = ["routing:predictorModelFeature:view"]
)]
#[derive(Clone)]
pub struct GetRoutingPredictorModelFeatures {
    #[path]
    pub predictor_id: String,
    #[path]
    pub model_id: String,
}
