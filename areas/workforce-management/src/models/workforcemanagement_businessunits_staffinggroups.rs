// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, model};

use crate::models;

#[model]
pub struct CreateStaffingGroupRequest {
    #[field(required)]
    pub name: Field<String>,
    pub management_unit_id: Field<String>,
    #[field(unique_items)]
    pub planning_group_ids: Field<Vec<String>>,
    #[field(unique_items)]
    pub user_ids: Field<Vec<String>>,
}

#[model]
pub struct PlanningGroupToStaffingGroupsListing {
    pub entities: Field<Vec<models::PlanningGroupToStaffingGroupsResponse>>,
}

#[model]
pub struct PlanningGroupToStaffingGroupsResponse {
    #[field(required)]
    pub planning_group: Field<Box<models::PlanningGroupReference>>,
    #[field(unique_items)]
    pub staffing_groups: Field<Vec<models::StaffingGroupReference>>,
}

#[model]
pub struct QueryPlanningGroupToStaffingGroupsRequest {
    pub planning_group_ids: Field<Vec<String>>,
    pub staffing_group_ids: Field<Vec<String>>,
}

#[model]
pub struct QueryUserStaffingGroupListRequest {
    #[field(required, unique_items)]
    pub user_ids: Field<Vec<String>>,
}

#[model]
pub struct StaffingGroupListing {
    pub download_url: Field<String>,
    pub entities: Field<Vec<models::StaffingGroupResponse>>,
}

#[model]
pub struct StaffingGroupResponse {
    #[field(required)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    pub management_unit: Field<Box<models::ManagementUnitReference>>,
    #[field(required)]
    pub metadata: Field<Box<models::WfmVersionedEntityMetadata>>,
    #[field(unique_items)]
    pub planning_groups: Field<Vec<models::PlanningGroupReference>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(unique_items)]
    pub users: Field<Vec<models::UserReference>>,
}

#[model]
pub struct UpdateStaffingGroupRequest {
    pub name: Field<String>,
    #[field(required)]
    pub metadata: Field<Box<models::WfmVersionedEntityMetadata>>,
    pub planning_group_ids: Field<Box<models::SetWrapperString>>,
    pub user_ids: Field<Box<models::SetWrapperString>>,
}

#[model]
pub struct UserStaffingGroupListing {
    pub download_url: Field<String>,
    pub entities: Field<Vec<models::UserStaffingGroupResponse>>,
}

#[model]
pub struct UserStaffingGroupResponse {
    pub staffing_group: Field<Box<models::StaffingGroupReference>>,
    pub user: Field<Box<models::UserReference>>,
}
