// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum RoutingActivityMetricValueMetric {
    OActiveUsers = "oActiveUsers",
    OMemberUsers = "oMemberUsers",
    OOffQueueUsers = "oOffQueueUsers",
    OOnQueueUsers = "oOnQueueUsers",
    OUserPresences = "oUserPresences",
    OUserRoutingStatuses = "oUserRoutingStatuses",
}

#[model]
pub enum RoutingActivityQueryGroupBy {
    QueueId = "queueId",
}

#[model]
pub enum RoutingActivityQueryOrder {
    Asc = "asc",
    Desc = "desc",
    Unordered = "unordered",
}

#[model]
pub enum RoutingActivityQueryClauseType {
    And = "and",
    Or = "or",
}

#[model]
pub enum RoutingActivityQueryFilterType {
    And = "and",
    Or = "or",
}

#[model]
pub enum RoutingActivityQueryMetricMetric {
    OActiveUsers = "oActiveUsers",
    OMemberUsers = "oMemberUsers",
    OOffQueueUsers = "oOffQueueUsers",
    OOnQueueUsers = "oOnQueueUsers",
    OUserPresences = "oUserPresences",
    OUserRoutingStatuses = "oUserRoutingStatuses",
}

#[model]
pub enum RoutingActivityQueryPredicateDimension {
    OrganizationPresenceId = "organizationPresenceId",
    PresenceDate = "presenceDate",
    QueueId = "queueId",
    QueueMembershipStatus = "queueMembershipStatus",
    RoutingStatus = "routingStatus",
    RoutingStatusDate = "routingStatusDate",
    SystemPresence = "systemPresence",
    TeamId = "teamId",
    UserId = "userId",
}

#[model]
pub enum RoutingActivityQueryPredicateOperator {
    Matches = "matches",
    Exists = "exists",
    NotExists = "notExists",
}

#[model]
pub enum RoutingActivityQueryPredicateType {
    Dimension = "dimension",
    Property = "property",
    Metric = "metric",
}

#[model]
pub enum RoutingActivityResponseEntityIdDimension {
    OrganizationPresenceId = "organizationPresenceId",
    PresenceDate = "presenceDate",
    QueueId = "queueId",
    QueueMembershipStatus = "queueMembershipStatus",
    RoutingStatus = "routingStatus",
    RoutingStatusDate = "routingStatusDate",
    SystemPresence = "systemPresence",
    TeamId = "teamId",
    UserId = "userId",
}
