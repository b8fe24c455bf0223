// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, model};

use crate::models;

#[model]
pub struct CreateServiceGoalTemplate {
    #[field(required)]
    pub name: Field<String>,
    pub abandon_rate: Field<Box<models::BuAbandonRate>>,
    pub average_speed_of_answer: Field<Box<models::BuAverageSpeedOfAnswer>>,
    pub impact_override: Field<Box<models::ServiceGoalTemplateImpactOverride>>,
    pub service_level: Field<Box<models::BuServiceLevel>>,
}

#[model]
pub struct ServiceGoalTemplateList {
    pub entities: Field<Vec<models::ServiceGoalTemplate>>,
    pub metadata: Field<Box<models::WfmVersionedEntityMetadata>>,
}

#[model]
pub struct UpdateServiceGoalTemplate {
    pub name: Field<String>,
    pub abandon_rate: Field<Box<models::BuAbandonRate>>,
    pub average_speed_of_answer: Field<Box<models::BuAverageSpeedOfAnswer>>,
    pub impact_override: Field<Box<models::ServiceGoalTemplateImpactOverride>>,
    #[field(required)]
    pub metadata: Field<Box<models::WfmVersionedEntityMetadata>>,
    pub service_level: Field<Box<models::BuServiceLevel>>,
}
