// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum TeamActivityMetricValueMetric {
    OTeamOffQueueUsers = "oTeamOffQueueUsers",
    OTeamOnQueueUsers = "oTeamOnQueueUsers",
    OTeamPresences = "oTeamPresences",
    OTeamRoutingStatuses = "oTeamRoutingStatuses",
}

#[model]
pub enum TeamActivityQueryGroupBy {
    TeamId = "teamId",
}

#[model]
pub enum TeamActivityQueryOrder {
    Asc = "asc",
    Desc = "desc",
    Unordered = "unordered",
}

#[model]
pub enum TeamActivityQueryClauseType {
    And = "and",
    Or = "or",
}

#[model]
pub enum TeamActivityQueryFilterType {
    And = "and",
    Or = "or",
}

#[model]
pub enum TeamActivityQueryMetricMetric {
    OTeamOffQueueUsers = "oTeamOffQueueUsers",
    OTeamOnQueueUsers = "oTeamOnQueueUsers",
    OTeamPresences = "oTeamPresences",
    OTeamRoutingStatuses = "oTeamRoutingStatuses",
}

#[model]
pub enum TeamActivityQueryPredicateDimension {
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
pub enum TeamActivityQueryPredicateOperator {
    Matches = "matches",
    Exists = "exists",
    NotExists = "notExists",
}

#[model]
pub enum TeamActivityQueryPredicateType {
    Dimension = "dimension",
    Property = "property",
    Metric = "metric",
}

#[model]
pub enum TeamActivityResponseEntityIdDimension {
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
