// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List coaching appointments.
#[operation(
    method = GET,
    path = "/api/v2/coaching/appointments",
    output = models::CoachingAppointmentResponseList,
    areas = ["coaching"],
    scopes = ["coaching", "coaching:readonly"],
    any_permission = ["coaching:appointment:view"],
    paging(
        item = models::CoachingAppointmentResponse,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetCoachingAppointments {
    #[query]
    pub user_ids: Vec<String>,
    #[query(format = "interval")]
    pub interval: Option<String>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(values = ["Scheduled", "InProgress", "Completed", "InvalidSchedule"])]
    pub statuses: Option<Vec<String>>,
    #[query]
    pub facilitator_ids: Option<Vec<String>>,
    #[query(values = ["Desc", "Asc"])]
    pub sort_order: Option<String>,
    #[query(values = ["Creator", "Facilitator", "Attendee"])]
    pub relationships: Option<Vec<String>>,
    #[query(format = "interval")]
    pub completion_interval: Option<String>,
    #[query(values = ["True", "False", "Any"])]
    pub overdue: Option<String>,
    #[query(values = ["StartsIn", "Overlaps"])]
    pub interval_condition: Option<String>,
}

/// Create a coaching appointment.
#[operation(
    method = POST,
    path = "/api/v2/coaching/appointments",
    output = models::CoachingAppointmentResponse,
    status = 201,
    areas = ["coaching"],
    scopes = ["coaching"],
    any_permission = ["coaching:appointment:add"]
)]
#[derive(Clone)]
pub struct PostCoachingAppointments {
    #[body]
    pub body: Payload<models::CreateCoachingAppointmentRequest>,
}

/// Query coaching appointment aggregates.
#[operation(
    method = POST,
    path = "/api/v2/coaching/appointments/aggregates/query",
    output = models::CoachingAppointmentAggregateResponse,
    areas = ["coaching"],
    effect = read,
    resend_safe = true,
    scopes = ["coaching", "coaching:readonly"],
    any_permission = ["coaching:appointment:view"]
)]
#[derive(Clone)]
pub struct PostCoachingAppointmentsAggregatesQuery {
    #[body]
    pub body: Payload<models::CoachingAppointmentAggregateRequest>,
}

/// List my coaching appointments.
#[operation(
    method = GET,
    path = "/api/v2/coaching/appointments/me",
    output = models::CoachingAppointmentResponseList,
    areas = ["coaching"],
    scopes = ["coaching", "coaching:readonly"],
    paging(
        item = models::CoachingAppointmentResponse,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetCoachingAppointmentsMe {
    #[query(format = "interval")]
    pub interval: Option<String>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(values = ["Scheduled", "InProgress", "Completed", "InvalidSchedule"])]
    pub statuses: Option<Vec<String>>,
    #[query]
    pub facilitator_ids: Option<Vec<String>>,
    #[query(values = ["Desc", "Asc"])]
    pub sort_order: Option<String>,
    #[query(values = ["Creator", "Facilitator", "Attendee"])]
    pub relationships: Option<Vec<String>>,
    #[query(format = "interval")]
    pub completion_interval: Option<String>,
    #[query(values = ["True", "False", "Any"])]
    pub overdue: Option<String>,
    #[query(values = ["StartsIn", "Overlaps"])]
    pub interval_condition: Option<String>,
}

/// Delete a coaching appointment.
#[operation(
    method = DELETE,
    path = "/api/v2/coaching/appointments/{appointmentId}",
    output = Option<models::CoachingAppointmentReference>,
    status = 202,
    areas = ["coaching"],
    scopes = ["coaching"],
    any_permission = ["coaching:appointment:delete"]
)]
#[derive(Clone)]
pub struct DeleteCoachingAppointment {
    #[path]
    pub appointment_id: String,
}

/// Get a coaching appointment.
#[operation(
    method = GET,
    path = "/api/v2/coaching/appointments/{appointmentId}",
    output = models::CoachingAppointmentResponse,
    areas = ["coaching"],
    scopes = ["coaching", "coaching:readonly"],
    any_permission = ["coaching:appointment:view"]
)]
#[derive(Clone)]
pub struct GetCoachingAppointment {
    #[path]
    pub appointment_id: String,
}

/// Update a coaching appointment.
#[operation(
    method = PATCH,
    path = "/api/v2/coaching/appointments/{appointmentId}",
    output = models::CoachingAppointmentResponse,
    areas = ["coaching"],
    scopes = ["coaching"],
    any_permission = ["coaching:appointment:edit"]
)]
#[derive(Clone)]
pub struct PatchCoachingAppointment {
    #[path]
    pub appointment_id: String,
    #[body]
    pub body: Payload<models::UpdateCoachingAppointmentRequest>,
}

/// List a coaching appointment's annotations.
#[operation(
    method = GET,
    path = "/api/v2/coaching/appointments/{appointmentId}/annotations",
    output = models::CoachingAnnotationList,
    areas = ["coaching"],
    scopes = ["coaching", "coaching:readonly"],
    any_permission = ["coaching:annotation:view", "coaching:privateAnnotation:view"],
    paging(
        item = models::CoachingAnnotation,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetCoachingAppointmentAnnotations {
    #[path]
    pub appointment_id: String,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
}

/// Add to a coaching appointment's annotations.
#[operation(
    method = POST,
    path = "/api/v2/coaching/appointments/{appointmentId}/annotations",
    output = models::CoachingAnnotation,
    status = 201,
    areas = ["coaching"],
    scopes = ["coaching"],
    any_permission = ["coaching:annotation:add", "coaching:privateAnnotation:add"]
)]
#[derive(Clone)]
pub struct PostCoachingAppointmentAnnotations {
    #[path]
    pub appointment_id: String,
    #[body]
    pub body: Payload<models::CoachingAnnotationCreateRequest>,
}

/// Delete a coaching appointment's annotation.
#[operation(
    method = DELETE,
    path = "/api/v2/coaching/appointments/{appointmentId}/annotations/{annotationId}",
    status = 204,
    areas = ["coaching"],
    scopes = ["coaching"],
    any_permission = ["coaching:annotation:delete", "coaching:privateAnnotation:delete"]
)]
#[derive(Clone)]
pub struct DeleteCoachingAppointmentAnnotation {
    #[path]
    pub appointment_id: String,
    #[path]
    pub annotation_id: String,
}

/// Get a coaching appointment's annotation.
#[operation(
    method = GET,
    path = "/api/v2/coaching/appointments/{appointmentId}/annotations/{annotationId}",
    output = models::CoachingAnnotation,
    areas = ["coaching"],
    scopes = ["coaching", "coaching:readonly"],
    any_permission = ["coaching:annotation:view", "coaching:privateAnnotation:view"]
)]
#[derive(Clone)]
pub struct GetCoachingAppointmentAnnotation {
    #[path]
    pub appointment_id: String,
    #[path]
    pub annotation_id: String,
}

/// Update a coaching appointment's annotation.
#[operation(
    method = PATCH,
    path = "/api/v2/coaching/appointments/{appointmentId}/annotations/{annotationId}",
    output = models::CoachingAnnotation,
    areas = ["coaching"],
    scopes = ["coaching"],
    any_permission = ["coaching:annotation:edit", "coaching:privateAnnotation:edit"]
)]
#[derive(Clone)]
pub struct PatchCoachingAppointmentAnnotation {
    #[path]
    pub appointment_id: String,
    #[path]
    pub annotation_id: String,
    #[body]
    pub body: Payload<models::CoachingAnnotation>,
}

/// Add to a coaching appointment's conversations.
#[operation(
    method = POST,
    path = "/api/v2/coaching/appointments/{appointmentId}/conversations",
    output = models::AddConversationResponse,
    areas = ["coaching"],
    scopes = ["coaching"],
    any_permission = ["coaching:appointment:edit", "coaching:appointmentConversation:add"]
)]
#[derive(Clone)]
pub struct PostCoachingAppointmentConversations {
    #[path]
    pub appointment_id: String,
    #[body]
    pub body: Payload<models::AddConversationRequest>,
}

/// Update a coaching appointment's status.
#[operation(
    method = PATCH,
    path = "/api/v2/coaching/appointments/{appointmentId}/status",
    output = models::CoachingAppointmentStatusResponse,
    areas = ["coaching"],
    scopes = ["coaching"],
    any_permission = ["coaching:appointmentStatus:edit"]
)]
#[derive(Clone)]
pub struct PatchCoachingAppointmentStatus {
    #[path]
    pub appointment_id: String,
    #[body]
    pub body: Payload<models::CoachingAppointmentStatusRequest>,
}

/// List a coaching appointment's statuses.
#[operation(
    method = GET,
    path = "/api/v2/coaching/appointments/{appointmentId}/statuses",
    output = models::CoachingAppointmentStatusResponseList,
    areas = ["coaching"],
    scopes = ["coaching", "coaching:readonly"],
    any_permission = ["coaching:appointmentStatus:view"],
    paging(
        item = models::CoachingAppointmentStatusResponse,
        items = "entities",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetCoachingAppointmentStatuses {
    #[path]
    pub appointment_id: String,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
}

/// List coaching notifications.
#[operation(
    method = GET,
    path = "/api/v2/coaching/notifications",
    output = models::CoachingNotificationList,
    areas = ["coaching"],
    scopes = ["coaching", "coaching:readonly"],
    paging(
        item = models::CoachingNotification,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetCoachingNotifications {
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(values = ["appointment"])]
    pub expand: Option<Vec<String>>,
}

/// Get a coaching notification.
#[operation(
    method = GET,
    path = "/api/v2/coaching/notifications/{notificationId}",
    output = models::CoachingNotification,
    areas = ["coaching"],
    scopes = ["coaching", "coaching:readonly"],
    any_permission = ["coaching:notification:view"]
)]
#[derive(Clone)]
pub struct GetCoachingNotification {
    #[path]
    pub notification_id: String,
    #[query(values = ["appointment"])]
    pub expand: Option<Vec<String>>,
}

/// Update a coaching notification.
#[operation(
    method = PATCH,
    path = "/api/v2/coaching/notifications/{notificationId}",
    output = models::CoachingNotification,
    areas = ["coaching"],
    scopes = ["coaching"]
)]
#[derive(Clone)]
pub struct PatchCoachingNotification {
    #[path]
    pub notification_id: String,
    #[body]
    pub body: Payload<models::CoachingNotification>,
}

/// Start a coaching schedule slot job.
#[operation(
    method = POST,
    path = "/api/v2/coaching/scheduleslots/jobs",
    output = models::CoachingScheduleSlotsJobResponse,
    status = 202,
    areas = ["coaching"],
    effect = read,
    resend_safe = false,
    scopes = ["coaching", "coaching:readonly"],
    any_permission = ["coaching:scheduleSlotJob:add"],
    job(
        failure = ["Failed", "Failure", "Error", "Cancelled", "Canceled", "Expired", "Aborted", "Terminated",
            "ValidationFailed", "InternalError", "Incomplete", "RollbackFailed", "RollbackComplete", "ImportFailed"],
        id = ["id"],
        item = models::CoachingScheduleSlotsJobResult,
        items = "results",
        poll = "/api/v2/coaching/scheduleslots/jobs/{id}",
        state = ["results[].status"],
        success = ["Fulfilled", "Succeeded", "Success", "Complete", "Completed", "Finished", "PartialCompleted"]
    )
)]
#[derive(Clone)]
pub struct PostCoachingScheduleslotsJobs {
    #[body]
    pub body: Payload<models::CoachingScheduleSlotsJobRequest>,
}

/// Get a coaching schedule slot job.
#[operation(
    method = GET,
    path = "/api/v2/coaching/scheduleslots/jobs/{jobId}",
    output = models::CoachingScheduleSlotsJobResponse,
    areas = ["coaching"],
    scopes = ["coaching", "coaching:readonly"],
    any_permission = ["coaching:scheduleSlotJob:view"]
)]
#[derive(Clone)]
pub struct GetCoachingScheduleslotsJob {
    #[path]
    pub job_id: String,
}

/// Query coaching schedule slots.
#[operation(
    method = POST,
    path = "/api/v2/coaching/scheduleslots/query",
    output = models::CoachingSlotsResponse,
    areas = ["coaching"],
    effect = read,
    resend_safe = true,
    scopes = ["coaching", "coaching:readonly"],
    any_permission = ["coaching:scheduleSlot:view"]
)]
#[derive(Clone)]
pub struct PostCoachingScheduleslotsQuery {
    #[body]
    pub body: Payload<models::CoachingSlotsRequest>,
}
