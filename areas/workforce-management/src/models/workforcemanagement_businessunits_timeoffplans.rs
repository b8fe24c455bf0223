// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, model};

use crate::{enums, models};

#[model]
pub struct ActivityCodesReference {
    #[field(unique_items)]
    pub ids: Field<Vec<String>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct BuCreateTimeOffPlanRequest {
    #[field(required)]
    pub name: Field<String>,
    #[field(unique_items)]
    pub activity_code_ids: Field<Vec<String>>,
    pub auto_approval_rule: Field<Open<enums::BuCreateTimeOffPlanRequestAutoApprovalRule>>,
    pub auto_publish_approved_time_off_requests: Field<bool>,
    pub business_unit_association: Field<Box<models::CreateTimeOffPlanBusinessUnitAssociation>>,
    pub count_against_time_off_limits: Field<bool>,
    pub days_before_start_to_expire_from_waitlist: Field<i64>,
    pub enabled: Field<bool>,
    pub hris_time_off_type: Field<Box<models::HrisTimeOffType>>,
    pub management_unit_association: Field<Box<models::CreateTimeOffPlanManagementUnitAssociation>>,
    pub override_dates: Field<Vec<models::OverrideDate>>,
    #[field(unique_items)]
    pub restricted_activity_code_ids: Field<Vec<String>>,
}

#[model]
pub struct BuTimeOffPlanListing {
    pub download_url: Field<String>,
    pub entities: Field<Vec<models::BuTimeOffPlanResponse>>,
}

#[model]
pub struct BuTimeOffPlanResponse {
    #[field(required)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    #[field(required, unique_items)]
    pub activity_code_ids: Field<Vec<String>>,
    #[field(required)]
    pub auto_approval_rule: Field<Open<enums::BuTimeOffPlanResponseAutoApprovalRule>>,
    pub auto_publish_approved_time_off_requests: Field<bool>,
    pub business_unit_association: Field<Box<models::TimeOffPlanBusinessUnitAssociation>>,
    #[field(required)]
    pub count_against_time_off_limits: Field<bool>,
    #[field(required)]
    pub days_before_start_to_expire_from_waitlist: Field<i64>,
    #[field(required)]
    pub enabled: Field<bool>,
    pub hris_time_off_type: Field<Box<models::HrisTimeOffType>>,
    pub management_unit_association: Field<Box<models::TimeOffPlanManagementUnitAssociation>>,
    #[field(required)]
    pub metadata: Field<Box<models::WfmVersionedEntityMetadata>>,
    pub override_dates: Field<Vec<models::OverrideDate>>,
    pub restricted_activity_codes: Field<Box<models::ActivityCodesReference>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(unique_items)]
    pub time_off_limits: Field<Vec<models::BuTimeOffLimitReference>>,
}

#[model]
pub struct BuUpdateTimeOffPlanRequest {
    pub name: Field<String>,
    pub activity_code_ids: Field<Box<models::SetWrapperString>>,
    pub auto_approval_rule: Field<Open<enums::BuUpdateTimeOffPlanRequestAutoApprovalRule>>,
    pub auto_publish_approved_time_off_requests: Field<bool>,
    pub business_unit_association: Field<Box<models::UpdateTimeOffPlanBusinessUnitAssociation>>,
    pub count_against_time_off_limits: Field<bool>,
    pub days_before_start_to_expire_from_waitlist: Field<i64>,
    pub enabled: Field<bool>,
    pub hris_time_off_type: Field<Box<models::ValueWrapperHrisTimeOffType>>,
    pub management_unit_association: Field<Box<models::UpdateTimeOffPlanManagementUnitAssociation>>,
    #[field(required)]
    pub metadata: Field<Box<models::WfmVersionedEntityMetadata>>,
    pub override_dates: Field<Box<models::ListWrapperOverrideDate>>,
    pub restricted_activity_code_ids: Field<Box<models::SetWrapperString>>,
}

#[model]
pub struct CreateTimeOffPlanBusinessUnitAssociation {
    #[field(unique_items)]
    pub management_unit_ids: Field<Vec<String>>,
    #[field(unique_items)]
    pub staffing_group_ids: Field<Vec<String>>,
}

#[model]
pub struct CreateTimeOffPlanManagementUnitAssociation {
    #[field(required)]
    pub management_unit_id: Field<String>,
    #[field(unique_items)]
    pub staffing_group_ids: Field<Vec<String>>,
}

#[model]
pub struct HrisTimeOffType {
    #[field(required)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    #[field(required)]
    pub hris_integration_id: Field<String>,
    pub secondary_id: Field<String>,
}

#[model]
pub struct ListWrapperOverrideDate {
    pub values: Field<Vec<models::OverrideDate>>,
}

#[model]
pub struct OverrideDate {
    #[field(required, format = "date")]
    pub date: Field<String>,
    #[field(required)]
    pub r#type: Field<Open<enums::OverrideDateType>>,
}

#[model]
pub struct TimeOffPlanBusinessUnitAssociation {
    #[field(unique_items)]
    pub management_units: Field<Vec<models::ManagementUnitReference>>,
    #[field(unique_items)]
    pub staffing_groups: Field<Vec<models::StaffingGroupReference>>,
}

#[model]
pub struct TimeOffPlanManagementUnitAssociation {
    #[field(required)]
    pub management_unit: Field<Box<models::ManagementUnitReference>>,
    #[field(unique_items)]
    pub staffing_groups: Field<Vec<models::StaffingGroupReference>>,
}

#[model]
pub struct UpdateTimeOffPlanBusinessUnitAssociation {
    pub management_unit_ids: Field<Box<models::SetWrapperString>>,
    pub staffing_group_ids: Field<Box<models::SetWrapperString>>,
}

#[model]
pub struct UpdateTimeOffPlanManagementUnitAssociation {
    pub staffing_group_ids: Field<Box<models::SetWrapperString>>,
}

#[model]
pub struct ValueWrapperHrisTimeOffType {
    pub value: Field<Box<models::HrisTimeOffType>>,
}
