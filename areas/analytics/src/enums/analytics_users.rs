// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum AnalyticsRoutingStatusRecordRoutingStatus {
    OffQueue = "OFF_QUEUE",
    Idle = "IDLE",
    Interacting = "INTERACTING",
    NotResponding = "NOT_RESPONDING",
    Communicating = "COMMUNICATING",
}

#[model]
pub enum AnalyticsUserPresenceRecordSystemPresence {
    Available = "AVAILABLE",
    Away = "AWAY",
    Busy = "BUSY",
    Offline = "OFFLINE",
    Idle = "IDLE",
    OnQueue = "ON_QUEUE",
    Meal = "MEAL",
    Training = "TRAINING",
    Meeting = "MEETING",
    Break = "BREAK",
}

#[model]
pub enum AsyncUserDetailsQueryOrder {
    Asc = "asc",
    Desc = "desc",
    Unordered = "unordered",
}

#[model]
pub enum PresenceDetailQueryClauseType {
    And = "and",
    Or = "or",
}

#[model]
pub enum PresenceDetailQueryFilterType {
    And = "and",
    Or = "or",
}

#[model]
pub enum PresenceDetailQueryPredicateDimension {
    OrganizationPresenceId = "organizationPresenceId",
    SystemPresence = "systemPresence",
}

#[model]
pub enum PresenceDetailQueryPredicateOperator {
    Matches = "matches",
    Exists = "exists",
    NotExists = "notExists",
}

#[model]
pub enum PresenceDetailQueryPredicateType {
    Dimension = "dimension",
    Property = "property",
    Metric = "metric",
}

#[model]
pub enum RoutingStatusDetailQueryClauseType {
    And = "and",
    Or = "or",
}

#[model]
pub enum RoutingStatusDetailQueryFilterType {
    And = "and",
    Or = "or",
}

#[model]
pub enum RoutingStatusDetailQueryPredicateDimension {
    RoutingStatus = "routingStatus",
}

#[model]
pub enum RoutingStatusDetailQueryPredicateOperator {
    Matches = "matches",
    Exists = "exists",
    NotExists = "notExists",
}

#[model]
pub enum RoutingStatusDetailQueryPredicateType {
    Dimension = "dimension",
    Property = "property",
    Metric = "metric",
}

#[model]
pub enum UserActivityMetricValueMetric {
    OActiveQueues = "oActiveQueues",
    OMemberQueues = "oMemberQueues",
}

#[model]
pub enum UserActivityQueryGroupBy {
    UserId = "userId",
}

#[model]
pub enum UserActivityQueryOrder {
    Asc = "asc",
    Desc = "desc",
    Unordered = "unordered",
}

#[model]
pub enum UserActivityQueryClauseType {
    And = "and",
    Or = "or",
}

#[model]
pub enum UserActivityQueryFilterType {
    And = "and",
    Or = "or",
}

#[model]
pub enum UserActivityQueryMetricMetric {
    OActiveQueues = "oActiveQueues",
    OMemberQueues = "oMemberQueues",
}

#[model]
pub enum UserActivityQueryPredicateDimension {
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
pub enum UserActivityQueryPredicateOperator {
    Matches = "matches",
    Exists = "exists",
    NotExists = "notExists",
}

#[model]
pub enum UserActivityQueryPredicateType {
    Dimension = "dimension",
    Property = "property",
    Metric = "metric",
}

#[model]
pub enum UserActivityResponseEntityIdDimension {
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
pub enum UserAggregateQueryClauseType {
    And = "and",
    Or = "or",
}

#[model]
pub enum UserAggregateQueryFilterType {
    And = "and",
    Or = "or",
}

#[model]
pub enum UserAggregateQueryPredicateDimension {
    UserId = "userId",
}

#[model]
pub enum UserAggregateQueryPredicateOperator {
    Matches = "matches",
    Exists = "exists",
    NotExists = "notExists",
}

#[model]
pub enum UserAggregateQueryPredicateType {
    Dimension = "dimension",
    Property = "property",
    Metric = "metric",
}

#[model]
pub enum UserAggregationQueryAlternateTimeDimension {
    EventTime = "eventTime",
}

#[model]
pub enum UserAggregationQueryGroupBy {
    UserId = "userId",
}

#[model]
pub enum UserAggregationQueryMetrics {
    TAgentRoutingStatus = "tAgentRoutingStatus",
    TOrganizationPresence = "tOrganizationPresence",
    TSystemPresence = "tSystemPresence",
}

#[model]
pub enum UserAggregationViewFunction {
    RangeBound = "rangeBound",
}

#[model]
pub enum UserAggregationViewTarget {
    TAgentRoutingStatus = "tAgentRoutingStatus",
    TOrganizationPresence = "tOrganizationPresence",
    TSystemPresence = "tSystemPresence",
}

#[model]
pub enum UserAsyncAggregationQueryAlternateTimeDimension {
    EventTime = "eventTime",
}

#[model]
pub enum UserAsyncAggregationQueryGroupBy {
    UserId = "userId",
}

#[model]
pub enum UserAsyncAggregationQueryMetrics {
    TAgentRoutingStatus = "tAgentRoutingStatus",
    TOrganizationPresence = "tOrganizationPresence",
    TSystemPresence = "tSystemPresence",
}

#[model]
pub enum UserDetailQueryClauseType {
    And = "and",
    Or = "or",
}

#[model]
pub enum UserDetailQueryFilterType {
    And = "and",
    Or = "or",
}

#[model]
pub enum UserDetailQueryPredicateDimension {
    UserId = "userId",
}

#[model]
pub enum UserDetailQueryPredicateOperator {
    Matches = "matches",
    Exists = "exists",
    NotExists = "notExists",
}

#[model]
pub enum UserDetailQueryPredicateType {
    Dimension = "dimension",
    Property = "property",
    Metric = "metric",
}

#[model]
pub enum UserDetailsQueryOrder {
    Asc = "asc",
    Desc = "desc",
    Unordered = "unordered",
}

#[model]
pub enum UserObservationQueryDetailMetrics {
    OActiveQueues = "oActiveQueues",
    OMemberQueues = "oMemberQueues",
}

#[model]
pub enum UserObservationQueryMetrics {
    OActiveQueues = "oActiveQueues",
    OMemberQueues = "oMemberQueues",
}

#[model]
pub enum UserObservationQueryClauseType {
    And = "and",
    Or = "or",
}

#[model]
pub enum UserObservationQueryFilterType {
    And = "and",
    Or = "or",
}

#[model]
pub enum UserObservationQueryPredicateDimension {
    UserId = "userId",
}

#[model]
pub enum UserObservationQueryPredicateOperator {
    Matches = "matches",
    Exists = "exists",
    NotExists = "notExists",
}

#[model]
pub enum UserObservationQueryPredicateType {
    Dimension = "dimension",
    Property = "property",
    Metric = "metric",
}
