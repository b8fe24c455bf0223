// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, model};

use crate::{enums, models};

#[model]
pub struct BusinessUnitActivityCode {
    #[field(required)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub active: Field<bool>,
    pub agent_time_off_selectable: Field<bool>,
    pub category: Field<Open<enums::BusinessUnitActivityCodeCategory>>,
    pub counts_as_paid_time: Field<bool>,
    pub counts_as_work_time: Field<bool>,
    pub counts_toward_shrinkage: Field<bool>,
    pub default_code: Field<bool>,
    pub interruptible: Field<bool>,
    pub length_in_minutes: Field<i64>,
    pub metadata: Field<Box<models::WfmVersionedEntityMetadata>>,
    pub planned_shrinkage: Field<bool>,
    pub planning_groups: Field<Vec<models::PlanningGroupReference>>,
    pub secondary_presences: Field<Vec<models::SecondaryPresence>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct BusinessUnitActivityCodeListing {
    pub download_url: Field<String>,
    pub entities: Field<Vec<models::BusinessUnitActivityCode>>,
}

#[model]
pub struct CreateActivityCodeRequest {
    #[field(required)]
    pub name: Field<String>,
    pub agent_time_off_selectable: Field<bool>,
    #[field(required)]
    pub category: Field<Open<enums::CreateActivityCodeRequestCategory>>,
    pub counts_as_paid_time: Field<bool>,
    pub counts_as_work_time: Field<bool>,
    pub counts_toward_shrinkage: Field<bool>,
    pub interruptible: Field<bool>,
    pub length_in_minutes: Field<i64>,
    pub planned_shrinkage: Field<bool>,
    pub planning_group_ids: Field<Vec<String>>,
    pub secondary_presences: Field<Vec<models::SecondaryPresence>>,
}

#[model]
pub struct ListWrapperSecondaryPresence {
    pub values: Field<Vec<models::SecondaryPresence>>,
}

#[model]
pub struct ListWrapperString {
    pub values: Field<Vec<String>>,
}

#[model]
pub struct PlanningGroupReference {
    #[field(required)]
    pub id: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct UpdateActivityCodeRequest {
    pub name: Field<String>,
    pub agent_time_off_selectable: Field<bool>,
    pub category: Field<Open<enums::UpdateActivityCodeRequestCategory>>,
    pub counts_as_paid_time: Field<bool>,
    pub counts_as_work_time: Field<bool>,
    pub counts_toward_shrinkage: Field<bool>,
    pub interruptible: Field<bool>,
    pub length_in_minutes: Field<i64>,
    #[field(required)]
    pub metadata: Field<Box<models::WfmVersionedEntityMetadata>>,
    pub planned_shrinkage: Field<bool>,
    pub planning_group_ids: Field<Box<models::ListWrapperString>>,
    pub secondary_presences: Field<Box<models::ListWrapperSecondaryPresence>>,
}
