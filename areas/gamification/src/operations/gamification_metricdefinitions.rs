// Generated: change the generator or its overrides, never this file.

use cordboard_registry::operation;

use crate::models;

/// List gamification metric definitions.
#[operation(
    method = GET,
    path = "/api/v2/gamification/metricdefinitions",
    output = models::GetMetricDefinitionsResponse,
    areas = ["gamification"],
    scopes = ["gamification", "gamification:readonly"],
    any_permission = ["gamification:profile:view"]
)]
#[derive(Clone)]
pub struct GetGamificationMetricdefinitions {}

/// Get a gamification metric definition.
#[operation(
    method = GET,
    path = "/api/v2/gamification/metricdefinitions/{metricDefinitionId}",
    output = models::MetricDefinition,
    areas = ["gamification"],
    scopes = ["gamification", "gamification:readonly"],
    any_permission = ["gamification:profile:view"]
)]
#[derive(Clone)]
pub struct GetGamificationMetricdefinition {
    #[path]
    pub metric_definition_id: String,
}
