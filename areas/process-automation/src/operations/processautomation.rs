// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Json, Payload, operation};

use crate::models;

/// List process automation scheduled triggers.
#[operation(
    method = GET,
    path = "/api/v2/processautomation/scheduledtriggers",
    output = models::ScheduledTriggerEntityListing,
    areas = ["process-automation"],
    scopes = ["process-automation", "process-automation:readonly"],
    any_permission = ["processautomation:trigger:edit", "processautomation:trigger:view"],
    paging(
        item = models::ScheduledTrigger,
        items = "entities",
        next_uri = "nextUri",
        param = "after",
        size = "pageSize",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetProcessautomationScheduledtriggers {
    #[query]
    pub before: Option<String>,
    #[query]
    pub after: Option<String>,
    #[query]
    pub page_size: Option<String>,
    #[query]
    pub enabled: Option<bool>,
}

/// Create a process automation scheduled trigger.
#[operation(
    method = POST,
    path = "/api/v2/processautomation/scheduledtriggers",
    output = models::ScheduledTrigger,
    areas = ["process-automation"],
    scopes = ["process-automation"],
    any_permission = ["processautomation:trigger:add"]
)]
#[derive(Clone)]
pub struct PostProcessautomationScheduledtriggers {
    #[body]
    pub body: Payload<models::CreateScheduledTriggerRequest>,
}

/// Delete a process automation scheduled trigger.
#[operation(
    method = DELETE,
    path = "/api/v2/processautomation/scheduledtriggers/{scheduledTriggerId}",
    status = 204,
    areas = ["process-automation"],
    scopes = ["process-automation"],
    any_permission = ["processautomation:trigger:delete"]
)]
#[derive(Clone)]
pub struct DeleteProcessautomationScheduledtrigger {
    #[path]
    pub scheduled_trigger_id: String,
}

/// Get a process automation scheduled trigger.
#[operation(
    method = GET,
    path = "/api/v2/processautomation/scheduledtriggers/{scheduledTriggerId}",
    output = models::ScheduledTrigger,
    areas = ["process-automation"],
    scopes = ["process-automation", "process-automation:readonly"],
    any_permission = ["processautomation:trigger:edit", "processautomation:trigger:view"]
)]
#[derive(Clone)]
pub struct GetProcessautomationScheduledtrigger {
    #[path]
    pub scheduled_trigger_id: String,
}

/// Replace a process automation scheduled trigger.
#[operation(
    method = PUT,
    path = "/api/v2/processautomation/scheduledtriggers/{scheduledTriggerId}",
    output = models::ScheduledTrigger,
    areas = ["process-automation"],
    scopes = ["process-automation"],
    any_permission = ["processautomation:trigger:edit"]
)]
#[derive(Clone)]
pub struct PutProcessautomationScheduledtrigger {
    #[path]
    pub scheduled_trigger_id: String,
    #[body]
    pub body: Payload<models::UpdateScheduledTriggerRequest>,
}

/// List process automation triggers.
#[operation(
    method = GET,
    path = "/api/v2/processautomation/triggers",
    output = models::TriggerEntityListing,
    areas = ["process-automation"],
    scopes = ["process-automation", "process-automation:readonly"],
    any_permission = ["processautomation:trigger:edit", "processautomation:trigger:view"],
    paging(
        item = models::Trigger,
        items = "entities",
        next_uri = "nextUri",
        param = "after",
        size = "pageSize",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetProcessautomationTriggers {
    #[query]
    pub before: Option<String>,
    #[query]
    pub after: Option<String>,
    #[query]
    pub page_size: Option<String>,
    #[query]
    pub topic_name: Option<String>,
    #[query]
    pub enabled: Option<bool>,
    #[query]
    pub has_delay_by: Option<bool>,
}

/// Create a process automation trigger.
#[operation(
    method = POST,
    path = "/api/v2/processautomation/triggers",
    output = models::Trigger,
    areas = ["process-automation"],
    scopes = ["process-automation"],
    any_permission = ["processautomation:trigger:add"]
)]
#[derive(Clone)]
pub struct PostProcessautomationTriggers {
    #[body]
    pub body: Payload<models::CreateTriggerRequest>,
}

/// List process automation trigger topics.
#[operation(
    method = GET,
    path = "/api/v2/processautomation/triggers/topics",
    output = models::TopicCursorEntityListing,
    areas = ["process-automation"],
    scopes = ["process-automation", "process-automation:readonly"],
    any_permission = ["processautomation:trigger:edit", "processautomation:trigger:view"],
    paging(items = "entities", next_uri = "nextUri", param = "after", size = "pageSize", style = cursor)
)]
#[derive(Clone)]
pub struct GetProcessautomationTriggersTopics {
    #[query]
    pub before: Option<String>,
    #[query]
    pub after: Option<String>,
    #[query]
    pub page_size: Option<String>,
}

/// Test a process automation trigger topic.
#[operation(
    method = POST,
    path = "/api/v2/processautomation/triggers/topics/{topicName}/test",
    output = models::TestModeEventResults,
    areas = ["process-automation"],
    effect = read,
    resend_safe = true,
    scopes = ["process-automation"],
    any_permission = ["processautomation:trigger:test"]
)]
#[derive(Clone)]
pub struct PostProcessautomationTriggersTopicTest {
    #[path]
    pub topic_name: String,
    #[body]
    pub body: Option<Payload<Json>>,
}

/// Delete a process automation trigger.
#[operation(
    method = DELETE,
    path = "/api/v2/processautomation/triggers/{triggerId}",
    status = 204,
    areas = ["process-automation"],
    scopes = ["process-automation"],
    any_permission = ["processautomation:trigger:delete"]
)]
#[derive(Clone)]
pub struct DeleteProcessautomationTrigger {
    #[path]
    pub trigger_id: String,
}

/// Get a process automation trigger.
#[operation(
    method = GET,
    path = "/api/v2/processautomation/triggers/{triggerId}",
    output = models::Trigger,
    areas = ["process-automation"],
    scopes = ["process-automation", "process-automation:readonly"],
    any_permission = ["processautomation:trigger:edit", "processautomation:trigger:view"]
)]
#[derive(Clone)]
pub struct GetProcessautomationTrigger {
    #[path]
    pub trigger_id: String,
}

/// Replace a process automation trigger.
#[operation(
    method = PUT,
    path = "/api/v2/processautomation/triggers/{triggerId}",
    output = models::Trigger,
    areas = ["process-automation"],
    scopes = ["process-automation"],
    any_permission = ["processautomation:trigger:edit"]
)]
#[derive(Clone)]
pub struct PutProcessautomationTrigger {
    #[path]
    pub trigger_id: String,
    #[body]
    pub body: Payload<models::UpdateTriggerRequest>,
}

/// Test a process automation trigger.
#[operation(
    method = POST,
    path = "/api/v2/processautomation/triggers/{triggerId}/test",
    output = models::TestModeResults,
    areas = ["process-automation"],
    effect = read,
    resend_safe = true,
    scopes = ["process-automation"],
    any_permission = ["processautomation:trigger:test"]
)]
#[derive(Clone)]
pub struct PostProcessautomationTriggerTest {
    #[path]
    pub trigger_id: String,
    #[body]
    pub body: Option<Payload<Json>>,
}
