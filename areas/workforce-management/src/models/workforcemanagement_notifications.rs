// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct AdherenceExplanationNotification {
    #[field(read_only)]
    pub id: Field<String>,
    pub agent: Field<Box<models::UserReference>>,
    pub business_unit: Field<Box<models::BusinessUnitReference>>,
    pub length_minutes: Field<i64>,
    pub management_unit: Field<Box<models::ManagementUnitReference>>,
    pub notes: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub start_date: Field<Timestamp>,
    pub status: Field<Open<enums::AdherenceExplanationNotificationStatus>>,
    pub r#type: Field<Open<enums::AdherenceExplanationNotificationType>>,
}

#[model]
pub struct AlternativeShiftNotification {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub granularity: Field<Open<enums::AlternativeShiftNotificationGranularity>>,
    #[field(required)]
    pub initiating_shift_date: Field<Timestamp>,
    #[field(required)]
    pub initiating_user: Field<Box<models::UserReference>>,
    pub new_state: Field<Open<enums::AlternativeShiftNotificationNewState>>,
    pub receiving_shift_date: Field<Timestamp>,
    pub receiving_user: Field<Box<models::UserReference>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(required, format = "date")]
    pub week_date: Field<String>,
}

#[model]
pub struct NotificationsResponse {
    pub entities: Field<Vec<models::WfmUserNotification>>,
}

#[model]
pub struct ShiftTradeNotification {
    pub initiating_shift_date: Field<Timestamp>,
    pub initiating_user: Field<Box<models::UserReference>>,
    pub new_state: Field<Open<enums::ShiftTradeNotificationNewState>>,
    pub one_sided: Field<bool>,
    pub receiving_shift_date: Field<Timestamp>,
    pub receiving_user: Field<Box<models::UserReference>>,
    pub trade_id: Field<String>,
    pub week_date: Field<String>,
}

#[model]
pub struct TimeOffRequestNotification {
    pub full_day_management_unit_dates: Field<Vec<String>>,
    pub is_full_day_request: Field<bool>,
    pub partial_day_start_date_times: Field<Vec<Timestamp>>,
    pub status: Field<Open<enums::TimeOffRequestNotificationStatus>>,
    pub time_off_request_id: Field<String>,
    pub user: Field<Box<models::UserReference>>,
}

#[model]
pub struct UpdateNotificationResponse {
    pub id: Field<String>,
    pub mutable_group_id: Field<String>,
}

#[model]
pub struct UpdateNotificationsRequest {
    #[field(required)]
    pub entities: Field<Vec<models::WfmUserNotification>>,
}

#[model]
pub struct UpdateNotificationsResponse {
    pub entities: Field<Vec<models::UpdateNotificationResponse>>,
}

#[model]
pub struct WfmUserNotification {
    #[field(required)]
    pub id: Field<String>,
    #[field(read_only)]
    pub adherence_explanation: Field<Box<models::AdherenceExplanationNotification>>,
    #[field(read_only)]
    pub agent_notification: Field<bool>,
    #[field(read_only)]
    pub alternative_shift: Field<Box<models::AlternativeShiftNotification>>,
    #[field(required)]
    pub marked_as_read: Field<bool>,
    #[field(required)]
    pub mutable_group_id: Field<String>,
    #[field(read_only, unique_items)]
    pub other_notification_ids_in_group: Field<Vec<String>>,
    #[field(read_only)]
    pub shift_trade: Field<Box<models::ShiftTradeNotification>>,
    #[field(read_only)]
    pub time_off_request: Field<Box<models::TimeOffRequestNotification>>,
    #[field(read_only)]
    pub timestamp: Field<Timestamp>,
    #[field(read_only)]
    pub r#type: Field<Open<enums::WfmUserNotificationType>>,
}
