// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, model};

use crate::{enums, models};

#[model]
pub struct BuAbandonRate {
    #[field(required)]
    pub include: Field<bool>,
    pub percent: Field<i64>,
}

#[model]
pub struct BuAverageSpeedOfAnswer {
    #[field(required)]
    pub include: Field<bool>,
    pub seconds: Field<i64>,
}

#[model]
pub struct BuServiceLevel {
    #[field(required)]
    pub include: Field<bool>,
    pub percent: Field<i64>,
    pub seconds: Field<i64>,
}

#[model]
pub struct CreatePlanningGroupRequest {
    #[field(required)]
    pub name: Field<String>,
    #[field(required, unique_items)]
    pub route_paths: Field<Vec<models::RoutePathRequest>>,
    #[field(required)]
    pub service_goal_template_id: Field<String>,
}

#[model]
pub struct PlanningGroup {
    #[field(required)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub metadata: Field<Box<models::WfmVersionedEntityMetadata>>,
    #[field(unique_items)]
    pub route_paths: Field<Vec<models::RoutePathResponse>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub service_goal_template: Field<Box<models::ServiceGoalTemplateReference>>,
}

#[model]
pub struct PlanningGroupList {
    pub entities: Field<Vec<models::PlanningGroup>>,
    pub metadata: Field<Box<models::WfmVersionedEntityMetadata>>,
}

#[model]
pub struct RoutePathRequest {
    pub language_id: Field<String>,
    #[field(required)]
    pub media_type: Field<Open<enums::RoutePathRequestMediaType>>,
    #[field(required)]
    pub queue_id: Field<String>,
    #[field(unique_items)]
    pub skill_ids: Field<Vec<String>>,
    pub source_planning_group: Field<Box<models::SourcePlanningGroupRequest>>,
}

#[model]
pub struct ServiceGoalTemplate {
    #[field(required)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub abandon_rate: Field<Box<models::BuAbandonRate>>,
    pub average_speed_of_answer: Field<Box<models::BuAverageSpeedOfAnswer>>,
    pub impact_override: Field<Box<models::ServiceGoalTemplateImpactOverride>>,
    pub metadata: Field<Box<models::WfmVersionedEntityMetadata>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub service_level: Field<Box<models::BuServiceLevel>>,
}

#[model]
pub struct ServiceGoalTemplateImpactOverride {
    #[field(required)]
    pub enabled: Field<bool>,
    #[field(required)]
    pub impact: Field<Box<models::WfmServiceGoalImpactSettings>>,
}

#[model]
pub struct ServiceGoalTemplateReference {
    #[field(required)]
    pub id: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct SetWrapperRoutePathRequest {
    #[field(unique_items)]
    pub values: Field<Vec<models::RoutePathRequest>>,
}

#[model]
pub struct SourcePlanningGroupRequest {
    #[field(required)]
    pub id: Field<String>,
    #[field(required)]
    pub metadata: Field<Box<models::WfmVersionedEntityMetadata>>,
}

#[model]
pub struct UpdatePlanningGroupRequest {
    pub name: Field<String>,
    #[field(required)]
    pub metadata: Field<Box<models::WfmVersionedEntityMetadata>>,
    pub route_paths: Field<Box<models::SetWrapperRoutePathRequest>>,
    pub service_goal_template_id: Field<String>,
}
