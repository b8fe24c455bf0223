// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Decimal, Field, Map, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct AddConversationRequest {
    #[field(required)]
    pub conversation_id: Field<String>,
}

#[model]
pub struct AddConversationResponse {
    #[field(read_only)]
    pub appointment: Field<Box<models::CoachingAppointmentReference>>,
    #[field(read_only)]
    pub conversation: Field<Box<models::ConversationReference>>,
}

#[model]
pub struct AvailableTime {
    #[field(read_only)]
    pub activity_category: Field<Open<enums::AvailableTimeActivityCategory>>,
    #[field(read_only)]
    pub date_start: Field<Timestamp>,
    #[field(read_only)]
    pub is_paid: Field<bool>,
    #[field(read_only)]
    pub length_in_minutes: Field<i64>,
    #[field(read_only)]
    pub wfm_schedule: Field<Box<models::WfmScheduleReference>>,
}

#[model]
pub struct CoachingAnnotation {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(read_only)]
    pub access_type: Field<Open<enums::CoachingAnnotationAccessType>>,
    #[field(read_only)]
    pub created_by: Field<Box<models::UserReference>>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    #[field(read_only)]
    pub date_modified: Field<Timestamp>,
    #[field(read_only)]
    pub is_deleted: Field<bool>,
    #[field(read_only)]
    pub modified_by: Field<Box<models::UserReference>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(required)]
    pub text: Field<String>,
}

#[model]
pub struct CoachingAnnotationCreateRequest {
    #[field(required)]
    pub access_type: Field<Open<enums::CoachingAnnotationCreateRequestAccessType>>,
    #[field(required)]
    pub text: Field<String>,
}

#[model]
pub struct CoachingAnnotationList {
    pub entities: Field<Vec<models::CoachingAnnotation>>,
    #[field(format = "uri")]
    pub first_uri: Field<String>,
    #[field(format = "uri")]
    pub last_uri: Field<String>,
    #[field(format = "uri")]
    pub next_uri: Field<String>,
    pub page_count: Field<i64>,
    pub page_number: Field<i64>,
    pub page_size: Field<i64>,
    #[field(format = "uri")]
    pub previous_uri: Field<String>,
    #[field(format = "uri")]
    pub self_uri: Field<String>,
    pub total: Field<i64>,
}

#[model]
pub struct CoachingAppointmentAggregateRequest {
    #[field(required)]
    pub filter: Field<Box<models::QueryRequestFilter>>,
    pub group_by: Field<Vec<Open<enums::CoachingAppointmentAggregateRequestGroupBy>>>,
    #[field(required, format = "interval")]
    pub interval: Field<String>,
    pub metrics: Field<Vec<Open<enums::CoachingAppointmentAggregateRequestMetrics>>>,
}

#[model]
pub struct CoachingAppointmentAggregateResponse {
    pub results: Field<Vec<models::QueryResponseGroupedData>>,
}

#[model]
pub struct CoachingAppointmentReference {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct CoachingAppointmentResponse {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(read_only)]
    pub name: Field<String>,
    #[field(read_only, unique_items)]
    pub attendees: Field<Vec<models::UserReference>>,
    #[field(read_only, unique_items)]
    pub conversations: Field<Vec<models::ConversationReference>>,
    #[field(read_only)]
    pub created_by: Field<Box<models::UserReference>>,
    #[field(read_only)]
    pub date_completed: Field<Timestamp>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    #[field(read_only)]
    pub date_modified: Field<Timestamp>,
    #[field(read_only)]
    pub date_start: Field<Timestamp>,
    #[field(read_only)]
    pub description: Field<String>,
    #[field(read_only, unique_items)]
    pub documents: Field<Vec<models::DocumentReference>>,
    #[field(read_only)]
    pub external_links: Field<Vec<String>>,
    #[field(read_only)]
    pub facilitator: Field<Box<models::UserReference>>,
    #[field(read_only)]
    pub is_overdue: Field<bool>,
    #[field(read_only)]
    pub length_in_minutes: Field<i64>,
    #[field(read_only)]
    pub location: Field<String>,
    #[field(read_only)]
    pub modified_by: Field<Box<models::UserReference>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(read_only)]
    pub share_insights_data: Field<bool>,
    #[field(read_only)]
    pub status: Field<Open<enums::CoachingAppointmentResponseStatus>>,
    #[field(read_only)]
    pub wfm_schedule: Field<Box<models::WfmScheduleReference>>,
}

#[model]
pub struct CoachingAppointmentResponseList {
    pub entities: Field<Vec<models::CoachingAppointmentResponse>>,
    #[field(format = "uri")]
    pub first_uri: Field<String>,
    #[field(format = "uri")]
    pub last_uri: Field<String>,
    #[field(format = "uri")]
    pub next_uri: Field<String>,
    pub page_count: Field<i64>,
    pub page_number: Field<i64>,
    pub page_size: Field<i64>,
    #[field(format = "uri")]
    pub previous_uri: Field<String>,
    #[field(format = "uri")]
    pub self_uri: Field<String>,
    pub total: Field<i64>,
}

#[model]
pub struct CoachingAppointmentStatusRequest {
    #[field(required)]
    pub status: Field<Open<enums::CoachingAppointmentStatusRequestStatus>>,
}

#[model]
pub struct CoachingAppointmentStatusResponse {
    #[field(read_only)]
    pub appointment: Field<Box<models::CoachingAppointmentReference>>,
    #[field(read_only)]
    pub created_by: Field<Box<models::UserReference>>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    #[field(read_only)]
    pub status: Field<Open<enums::CoachingAppointmentStatusResponseStatus>>,
}

#[model]
pub struct CoachingAppointmentStatusResponseList {
    pub entities: Field<Vec<models::CoachingAppointmentStatusResponse>>,
    pub page_count: Field<i64>,
    pub page_number: Field<i64>,
    pub page_size: Field<i64>,
    pub total: Field<i64>,
}

#[model]
pub struct CoachingNotification {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(read_only)]
    pub name: Field<String>,
    #[field(read_only)]
    pub action_type: Field<Open<enums::CoachingNotificationActionType>>,
    #[field(read_only)]
    pub appointment: Field<Box<models::CoachingAppointmentResponse>>,
    #[field(read_only)]
    pub date_start: Field<Timestamp>,
    #[field(read_only)]
    pub length_in_minutes: Field<i64>,
    pub marked_as_read: Field<bool>,
    #[field(read_only)]
    pub relationship: Field<Open<enums::CoachingNotificationRelationship>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(read_only)]
    pub status: Field<Open<enums::CoachingNotificationStatus>>,
    #[field(read_only)]
    pub user: Field<Box<models::UserReference>>,
}

#[model]
pub struct CoachingNotificationList {
    pub entities: Field<Vec<models::CoachingNotification>>,
    #[field(format = "uri")]
    pub first_uri: Field<String>,
    #[field(format = "uri")]
    pub last_uri: Field<String>,
    #[field(format = "uri")]
    pub next_uri: Field<String>,
    pub page_count: Field<i64>,
    pub page_number: Field<i64>,
    pub page_size: Field<i64>,
    #[field(format = "uri")]
    pub previous_uri: Field<String>,
    #[field(format = "uri")]
    pub self_uri: Field<String>,
    pub total: Field<i64>,
}

#[model]
pub struct CoachingScheduleSlotsJobRequest {
    #[field(required)]
    pub activity_code_id: Field<String>,
    #[field(required)]
    pub attendee_ids: Field<Vec<String>>,
    pub facilitator_ids: Field<Vec<String>>,
    #[field(required, format = "interval")]
    pub intervals: Field<Vec<String>>,
    #[field(required)]
    pub length_in_minutes: Field<i64>,
    #[field(required)]
    pub slots_type: Field<Open<enums::CoachingScheduleSlotsJobRequestSlotsType>>,
}

#[model]
pub struct CoachingScheduleSlotsJobResponse {
    #[field(read_only)]
    pub id: Field<String>,
    pub activity_code_id: Field<String>,
    pub attendee_ids: Field<Vec<String>>,
    pub business_unit_id: Field<String>,
    pub facilitator_ids: Field<Vec<String>>,
    pub length_in_minutes: Field<i64>,
    pub results: Field<Vec<models::CoachingScheduleSlotsJobResult>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub slots_type: Field<Open<enums::CoachingScheduleSlotsJobResponseSlotsType>>,
}

#[model]
pub struct CoachingScheduleSlotsJobResult {
    pub has_conflict: Field<bool>,
    #[field(format = "interval")]
    pub interval: Field<String>,
    pub slot: Field<Box<models::CoachingScheduleSlotsJobSlot>>,
    pub status: Field<Open<enums::CoachingScheduleSlotsJobResultStatus>>,
}

#[model]
pub struct CoachingScheduleSlotsJobSchedule {
    pub id: Field<String>,
    #[field(format = "uri")]
    pub self_uri: Field<String>,
    pub week_count: Field<i64>,
    #[field(format = "date")]
    pub week_date: Field<String>,
}

#[model]
pub struct CoachingScheduleSlotsJobSlot {
    pub date_start: Field<Timestamp>,
    pub schedule: Field<Box<models::CoachingScheduleSlotsJobSchedule>>,
}

#[model]
pub struct CoachingSlot {
    #[field(read_only)]
    pub date_start: Field<Timestamp>,
    #[field(read_only)]
    pub difference_rating: Field<Open<enums::CoachingSlotDifferenceRating>>,
    #[field(read_only)]
    pub length_in_minutes: Field<i64>,
    #[field(read_only)]
    pub staffing_difference: Field<Decimal>,
    #[field(read_only)]
    pub wfm_schedule: Field<Box<models::WfmScheduleReference>>,
}

#[model]
pub struct CoachingSlotsRequest {
    #[field(required, unique_items)]
    pub attendee_ids: Field<Vec<String>>,
    #[field(unique_items)]
    pub facilitator_ids: Field<Vec<String>>,
    #[field(unique_items)]
    pub interruptible_appointment_ids: Field<Vec<String>>,
    #[field(required, format = "interval")]
    pub interval: Field<String>,
    #[field(required)]
    pub length_in_minutes: Field<i64>,
}

#[model]
pub struct CoachingSlotsResponse {
    #[field(read_only)]
    pub attendee_schedules: Field<Vec<models::UserAvailableTimes>>,
    #[field(read_only)]
    pub facilitator_schedules: Field<Vec<models::UserAvailableTimes>>,
    #[field(read_only)]
    pub suggested_slots: Field<Vec<models::CoachingSlot>>,
    #[field(read_only)]
    pub wfm_schedule_activities: Field<Vec<models::WfmScheduleActivity>>,
}

#[model]
pub struct CreateCoachingAppointmentRequest {
    #[field(required)]
    pub name: Field<String>,
    pub add_to_schedule: Field<bool>,
    #[field(required, unique_items)]
    pub attendee_ids: Field<Vec<String>>,
    #[field(unique_items)]
    pub conversation_ids: Field<Vec<String>>,
    #[field(required)]
    pub date_start: Field<Timestamp>,
    #[field(required)]
    pub description: Field<String>,
    #[field(unique_items)]
    pub document_ids: Field<Vec<String>>,
    pub external_links: Field<Vec<String>>,
    pub facilitator_id: Field<String>,
    #[field(required)]
    pub length_in_minutes: Field<i64>,
    pub location: Field<String>,
    pub share_insights_data: Field<bool>,
    pub wfm_schedule: Field<Box<models::WfmScheduleReference>>,
}

#[model]
pub struct DocumentReference {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct FullDayTimeOffMarker {
    pub activity_code_id: Field<String>,
    #[field(format = "date")]
    pub business_unit_date: Field<String>,
    pub description: Field<String>,
    pub length_minutes: Field<i64>,
    pub paid: Field<bool>,
    pub time_off_request_id: Field<String>,
}

#[model]
pub struct QueryRequestClause {
    #[field(required)]
    pub predicates: Field<Vec<models::QueryRequestPredicate>>,
    #[field(required)]
    pub r#type: Field<Open<enums::QueryRequestClauseType>>,
}

#[model]
pub struct QueryRequestFilter {
    #[field(required)]
    pub clauses: Field<Vec<models::QueryRequestClause>>,
    #[field(required)]
    pub r#type: Field<Open<enums::QueryRequestFilterType>>,
}

#[model]
pub struct QueryRequestPredicate {
    #[field(required)]
    pub dimension: Field<Open<enums::QueryRequestPredicateDimension>>,
    #[field(required)]
    pub value: Field<String>,
}

#[model]
pub struct QueryResponseData {
    pub interval: Field<String>,
    pub metrics: Field<Vec<models::QueryResponseMetric>>,
}

#[model]
pub struct QueryResponseGroupedData {
    pub data: Field<Vec<models::QueryResponseData>>,
    pub group: Field<Map<String>>,
}

#[model]
pub struct QueryResponseMetric {
    pub metric: Field<Open<enums::QueryResponseMetricMetric>>,
    pub stats: Field<Box<models::QueryResponseStats>>,
}

#[model]
pub struct QueryResponseStats {
    pub count: Field<i64>,
}

#[model]
pub struct ScheduleActivity {
    pub activity_code_id: Field<String>,
    pub date_start: Field<Timestamp>,
    pub description: Field<String>,
    pub external_activity_id: Field<String>,
    pub external_activity_type: Field<Open<enums::ScheduleActivityExternalActivityType>>,
    pub length_minutes: Field<i64>,
    pub paid: Field<bool>,
    pub time_off_request_id: Field<String>,
}

#[model]
pub struct UpdateCoachingAppointmentRequest {
    pub name: Field<String>,
    pub add_to_schedule: Field<bool>,
    #[field(unique_items)]
    pub conversation_ids: Field<Vec<String>>,
    pub date_start: Field<Timestamp>,
    pub description: Field<String>,
    #[field(unique_items)]
    pub document_ids: Field<Vec<String>>,
    pub external_links: Field<Vec<String>>,
    pub length_in_minutes: Field<i64>,
    pub location: Field<String>,
    pub share_insights_data: Field<bool>,
    pub status: Field<Open<enums::UpdateCoachingAppointmentRequestStatus>>,
    pub wfm_schedule: Field<Box<models::WfmScheduleReference>>,
}

#[model]
pub struct UserAvailableTimes {
    #[field(read_only)]
    pub available_times: Field<Vec<models::AvailableTime>>,
    #[field(read_only)]
    pub user: Field<Box<models::UserReference>>,
}

#[model]
pub struct WfmBusinessUnitReference {
    #[field(required)]
    pub id: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct WfmScheduleActivity {
    #[field(read_only)]
    pub activities: Field<Vec<models::ScheduleActivity>>,
    #[field(read_only)]
    pub full_day_time_off_markers: Field<Vec<models::FullDayTimeOffMarker>>,
    #[field(read_only)]
    pub user_reference: Field<Box<models::UserReference>>,
}

#[model]
pub struct WfmScheduleReference {
    #[field(required)]
    pub id: Field<String>,
    #[field(required)]
    pub business_unit: Field<Box<models::WfmBusinessUnitReference>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(required, format = "date")]
    pub week_date: Field<String>,
}
