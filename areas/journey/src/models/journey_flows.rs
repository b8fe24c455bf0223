// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Map, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct FlowPaths {
    #[field(required)]
    pub category: Field<Open<enums::FlowPathsCategory>>,
    pub date_end: Field<Timestamp>,
    pub date_start: Field<Timestamp>,
    #[field(required)]
    pub elements: Field<Map<models::FlowPathsElement>>,
}

#[model]
pub struct FlowPathsElement {
    #[field(required)]
    pub count: Field<i64>,
    pub flow_milestone: Field<Box<models::AddressableEntityRef>>,
    pub flow_outcome: Field<Box<models::AddressableEntityRef>>,
    pub flow_outcome_value: Field<Open<enums::FlowPathsElementFlowOutcomeValue>>,
    #[field(required)]
    pub flows: Field<Vec<models::FlowPathsFlowDetails>>,
    pub parent_id: Field<String>,
    #[field(required)]
    pub r#type: Field<Open<enums::FlowPathsElementType>>,
}

#[model]
pub struct FlowPathsFlowDetails {
    #[field(required)]
    pub count: Field<i64>,
    #[field(required)]
    pub flow: Field<Box<models::AddressableEntityRef>>,
    #[field(required)]
    pub r#type: Field<Open<enums::FlowPathsFlowDetailsType>>,
    #[field(required)]
    pub version: Field<String>,
}

#[model]
pub struct FlowPathsFlowFilter {
    #[field(required)]
    pub id: Field<String>,
}

#[model]
pub struct FlowPathsQuery {
    #[field(required)]
    pub category: Field<Open<enums::FlowPathsQueryCategory>>,
    #[field(required)]
    pub flows: Field<Vec<models::FlowPathsFlowFilter>>,
}
