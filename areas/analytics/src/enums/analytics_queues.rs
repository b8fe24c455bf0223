// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum QueueObservationQueryDetailMetrics {
    OActiveUsers = "oActiveUsers",
    OAlerting = "oAlerting",
    OInteracting = "oInteracting",
    OMemberUsers = "oMemberUsers",
    OOffQueueUsers = "oOffQueueUsers",
    OOnQueueUsers = "oOnQueueUsers",
    OUserPresences = "oUserPresences",
    OUserRoutingStatuses = "oUserRoutingStatuses",
    OWaiting = "oWaiting",
}

#[model]
pub enum QueueObservationQueryMetrics {
    OActiveUsers = "oActiveUsers",
    OAlerting = "oAlerting",
    OInteracting = "oInteracting",
    OLongestInteracting = "oLongestInteracting",
    OLongestWaiting = "oLongestWaiting",
    OMemberUsers = "oMemberUsers",
    OOffQueueUsers = "oOffQueueUsers",
    OOnQueueUsers = "oOnQueueUsers",
    OUserPresences = "oUserPresences",
    OUserRoutingStatuses = "oUserRoutingStatuses",
    OWaiting = "oWaiting",
}

#[model]
pub enum QueueObservationQueryClauseType {
    And = "and",
    Or = "or",
}

#[model]
pub enum QueueObservationQueryFilterType {
    And = "and",
    Or = "or",
}

#[model]
pub enum QueueObservationQueryPredicateDimension {
    MediaType = "mediaType",
    QueueId = "queueId",
}

#[model]
pub enum QueueObservationQueryPredicateOperator {
    Matches = "matches",
    Exists = "exists",
    NotExists = "notExists",
}

#[model]
pub enum QueueObservationQueryPredicateType {
    Dimension = "dimension",
    Property = "property",
    Metric = "metric",
}
