// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, model};

use crate::{enums, models};

#[model]
pub struct DefaultObjective {
    #[field(read_only)]
    pub id: Field<String>,
    pub enabled: Field<bool>,
    pub evaluation_form_context_ids: Field<Vec<String>>,
    pub initial_direction: Field<Open<enums::DefaultObjectiveInitialDirection>>,
    pub media_types: Field<Vec<Open<enums::DefaultObjectiveMediaTypes>>>,
    pub queues: Field<Vec<models::AddressableEntityRef>>,
    pub template_id: Field<String>,
    pub topic_ids_filter_type: Field<Open<enums::DefaultObjectiveTopicIdsFilterType>>,
    pub topics: Field<Vec<models::AddressableEntityRef>>,
    pub zones: Field<Vec<models::ObjectiveZone>>,
}

#[model]
pub struct GetMetricDefinitionsResponse {
    pub entities: Field<Vec<models::MetricDefinition>>,
    #[field(format = "uri")]
    pub self_uri: Field<String>,
    pub total: Field<i64>,
}

#[model]
pub struct MetricDefinition {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub default_objective: Field<Box<models::DefaultObjective>>,
    pub dividend_metrics: Field<Vec<String>>,
    pub divisor_metrics: Field<Vec<String>>,
    pub initial_direction_filtering_allowed: Field<bool>,
    pub lock_template_id: Field<String>,
    pub media_type_filtering_allowed: Field<bool>,
    pub queue_filtering_allowed: Field<bool>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub short_name: Field<String>,
    pub unit_type: Field<Open<enums::MetricDefinitionUnitType>>,
}

#[model]
pub struct ObjectiveZone {
    #[field(required)]
    pub direction_type: Field<Open<enums::ObjectiveZoneDirectionType>>,
    #[field(required)]
    pub label: Field<String>,
    #[field(required)]
    pub lower_limit_points: Field<i64>,
    pub lower_limit_value: Field<i64>,
    #[field(required)]
    pub upper_limit_points: Field<i64>,
    pub upper_limit_value: Field<i64>,
    #[field(required)]
    pub zone_type: Field<Open<enums::ObjectiveZoneZoneType>>,
}
