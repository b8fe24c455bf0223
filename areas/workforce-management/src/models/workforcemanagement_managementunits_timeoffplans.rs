// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, model};

use crate::{enums, models};

#[model]
pub struct CreateTimeOffPlanRequest {
    #[field(required)]
    pub name: Field<String>,
    #[field(required)]
    pub active: Field<bool>,
    #[field(unique_items)]
    pub activity_code_ids: Field<Vec<String>>,
    #[field(required)]
    pub auto_approval_rule: Field<Open<enums::CreateTimeOffPlanRequestAutoApprovalRule>>,
    pub days_before_start_to_expire_from_waitlist: Field<i64>,
    pub hris_time_off_type: Field<Box<models::HrisTimeOffType>>,
    #[field(unique_items)]
    pub time_off_limit_ids: Field<Vec<String>>,
}

#[model]
pub struct TimeOffPlan {
    #[field(required)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub active: Field<bool>,
    #[field(unique_items)]
    pub activity_code_ids: Field<Vec<String>>,
    pub auto_approval_rule: Field<Open<enums::TimeOffPlanAutoApprovalRule>>,
    pub days_before_start_to_expire_from_waitlist: Field<i64>,
    pub hris_time_off_type: Field<Box<models::HrisTimeOffType>>,
    pub metadata: Field<Box<models::WfmVersionedEntityMetadata>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(unique_items)]
    pub time_off_limits: Field<Vec<models::TimeOffLimitReference>>,
}

#[model]
pub struct TimeOffPlanListing {
    pub entities: Field<Vec<models::TimeOffPlan>>,
}

#[model]
pub struct UpdateTimeOffPlanRequest {
    pub name: Field<String>,
    pub active: Field<bool>,
    pub activity_code_ids: Field<Box<models::SetWrapperString>>,
    pub auto_approval_rule: Field<Open<enums::UpdateTimeOffPlanRequestAutoApprovalRule>>,
    pub days_before_start_to_expire_from_waitlist: Field<i64>,
    pub hris_time_off_type: Field<Box<models::ValueWrapperHrisTimeOffType>>,
    #[field(required)]
    pub metadata: Field<Box<models::WfmVersionedEntityMetadata>>,
    pub time_off_limit_ids: Field<Box<models::SetWrapperString>>,
}
