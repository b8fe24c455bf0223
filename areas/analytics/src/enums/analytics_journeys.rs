// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum JourneyAggregateQueryClauseType {
    And = "and",
    Or = "or",
}

#[model]
pub enum JourneyAggregateQueryFilterType {
    And = "and",
    Or = "or",
}

#[model]
pub enum JourneyAggregateQueryPredicateDimension {
    ContainsAllCondition = "containsAllCondition",
    ContainsAnyCondition = "containsAnyCondition",
    EndsWithCondition = "endsWithCondition",
    EqualCondition = "equalCondition",
    JourneyActionId = "journeyActionId",
    JourneyActionMapId = "journeyActionMapId",
    JourneyActionMapVersion = "journeyActionMapVersion",
    JourneyActionMediaType = "journeyActionMediaType",
    JourneyActionTargetId = "journeyActionTargetId",
    JourneyActionTemplateId = "journeyActionTemplateId",
    JourneyBlockingActionMapId = "journeyBlockingActionMapId",
    JourneyBlockingEmergencyScheduleGroupId = "journeyBlockingEmergencyScheduleGroupId",
    JourneyBlockingReason = "journeyBlockingReason",
    JourneyBlockingScheduleGroupId = "journeyBlockingScheduleGroupId",
    JourneyDeviceCategory = "journeyDeviceCategory",
    JourneyDeviceType = "journeyDeviceType",
    JourneyFrequencyCapReason = "journeyFrequencyCapReason",
    JourneyIpGeolocationCountry = "journeyIpGeolocationCountry",
    JourneyOutcomeId = "journeyOutcomeId",
    JourneySegmentAssignmentState = "journeySegmentAssignmentState",
    JourneySegmentId = "journeySegmentId",
    JourneySessionId = "journeySessionId",
    JourneySessionSegmentId = "journeySessionSegmentId",
    JourneySessionType = "journeySessionType",
    NotContainsAllCondition = "notContainsAllCondition",
    NotContainsAnyCondition = "notContainsAnyCondition",
    NotEqualCondition = "notEqualCondition",
    StartsWithCondition = "startsWithCondition",
    TouchpointActionMapId = "touchpointActionMapId",
    TouchpointAgentId = "touchpointAgentId",
    TouchpointAttributionScope = "touchpointAttributionScope",
    TouchpointChannelMessageType = "touchpointChannelMessageType",
    TouchpointChannelPlatform = "touchpointChannelPlatform",
    TouchpointChannelType = "touchpointChannelType",
    TouchpointConversationId = "touchpointConversationId",
    TouchpointInteractionType = "touchpointInteractionType",
    TouchpointQueueId = "touchpointQueueId",
    TouchpointRequestedRouting = "touchpointRequestedRouting",
    TouchpointUsedRouting = "touchpointUsedRouting",
    TouchpointWrapupCode = "touchpointWrapupCode",
}

#[model]
pub enum JourneyAggregateQueryPredicateOperator {
    Matches = "matches",
    Exists = "exists",
    NotExists = "notExists",
}

#[model]
pub enum JourneyAggregateQueryPredicateType {
    Dimension = "dimension",
    Property = "property",
    Metric = "metric",
}

#[model]
pub enum JourneyAggregationQueryAlternateTimeDimension {
    EventTime = "eventTime",
}

#[model]
pub enum JourneyAggregationQueryGroupBy {
    ContainsAllCondition = "containsAllCondition",
    ContainsAnyCondition = "containsAnyCondition",
    EndsWithCondition = "endsWithCondition",
    EqualCondition = "equalCondition",
    JourneyActionId = "journeyActionId",
    JourneyActionMapId = "journeyActionMapId",
    JourneyActionMapVersion = "journeyActionMapVersion",
    JourneyActionMediaType = "journeyActionMediaType",
    JourneyActionTargetId = "journeyActionTargetId",
    JourneyActionTemplateId = "journeyActionTemplateId",
    JourneyBlockingActionMapId = "journeyBlockingActionMapId",
    JourneyBlockingEmergencyScheduleGroupId = "journeyBlockingEmergencyScheduleGroupId",
    JourneyBlockingReason = "journeyBlockingReason",
    JourneyBlockingScheduleGroupId = "journeyBlockingScheduleGroupId",
    JourneyDeviceCategory = "journeyDeviceCategory",
    JourneyDeviceType = "journeyDeviceType",
    JourneyFrequencyCapReason = "journeyFrequencyCapReason",
    JourneyIpGeolocationCountry = "journeyIpGeolocationCountry",
    JourneyOutcomeId = "journeyOutcomeId",
    JourneySegmentAssignmentState = "journeySegmentAssignmentState",
    JourneySegmentId = "journeySegmentId",
    JourneySessionId = "journeySessionId",
    JourneySessionSegmentId = "journeySessionSegmentId",
    JourneySessionType = "journeySessionType",
    NotContainsAllCondition = "notContainsAllCondition",
    NotContainsAnyCondition = "notContainsAnyCondition",
    NotEqualCondition = "notEqualCondition",
    StartsWithCondition = "startsWithCondition",
    TouchpointActionMapId = "touchpointActionMapId",
    TouchpointAgentId = "touchpointAgentId",
    TouchpointAttributionScope = "touchpointAttributionScope",
    TouchpointChannelMessageType = "touchpointChannelMessageType",
    TouchpointChannelPlatform = "touchpointChannelPlatform",
    TouchpointChannelType = "touchpointChannelType",
    TouchpointConversationId = "touchpointConversationId",
    TouchpointInteractionType = "touchpointInteractionType",
    TouchpointQueueId = "touchpointQueueId",
    TouchpointRequestedRouting = "touchpointRequestedRouting",
    TouchpointUsedRouting = "touchpointUsedRouting",
    TouchpointWrapupCode = "touchpointWrapupCode",
}

#[model]
pub enum JourneyAggregationQueryMetrics {
    NDistinctJourneyActions = "nDistinctJourneyActions",
    NDistinctJourneySessions = "nDistinctJourneySessions",
    NJourneyActionsBlocked = "nJourneyActionsBlocked",
    NJourneyOutcomesAchieved = "nJourneyOutcomesAchieved",
    NJourneyOutcomesAttributed = "nJourneyOutcomesAttributed",
    NJourneySegmentsAssigned = "nJourneySegmentsAssigned",
    NJourneySessions = "nJourneySessions",
    NWebActionsAbandoned = "nWebActionsAbandoned",
    NWebActionsAccepted = "nWebActionsAccepted",
    NWebActionsEngaged = "nWebActionsEngaged",
    NWebActionsErrored = "nWebActionsErrored",
    NWebActionsFrequencyCapReached = "nWebActionsFrequencyCapReached",
    NWebActionsIgnored = "nWebActionsIgnored",
    NWebActionsOffered = "nWebActionsOffered",
    NWebActionsOfferedOutsideSchedule = "nWebActionsOfferedOutsideSchedule",
    NWebActionsQualified = "nWebActionsQualified",
    NWebActionsQualifiedOutsideSchedule = "nWebActionsQualifiedOutsideSchedule",
    NWebActionsRejected = "nWebActionsRejected",
    NWebActionsStarted = "nWebActionsStarted",
    NWebActionsTimedout = "nWebActionsTimedout",
    OJourneyOutcomeTouchpointValue = "oJourneyOutcomeTouchpointValue",
    OJourneyOutcomeValue = "oJourneyOutcomeValue",
}

#[model]
pub enum JourneyAggregationViewFunction {
    RangeBound = "rangeBound",
}

#[model]
pub enum JourneyAggregationViewTarget {
    NDistinctJourneyActions = "nDistinctJourneyActions",
    NDistinctJourneySessions = "nDistinctJourneySessions",
    NJourneyActionsBlocked = "nJourneyActionsBlocked",
    NJourneyOutcomesAchieved = "nJourneyOutcomesAchieved",
    NJourneyOutcomesAttributed = "nJourneyOutcomesAttributed",
    NJourneySegmentsAssigned = "nJourneySegmentsAssigned",
    NJourneySessions = "nJourneySessions",
    NWebActionsAbandoned = "nWebActionsAbandoned",
    NWebActionsAccepted = "nWebActionsAccepted",
    NWebActionsEngaged = "nWebActionsEngaged",
    NWebActionsErrored = "nWebActionsErrored",
    NWebActionsFrequencyCapReached = "nWebActionsFrequencyCapReached",
    NWebActionsIgnored = "nWebActionsIgnored",
    NWebActionsOffered = "nWebActionsOffered",
    NWebActionsOfferedOutsideSchedule = "nWebActionsOfferedOutsideSchedule",
    NWebActionsQualified = "nWebActionsQualified",
    NWebActionsQualifiedOutsideSchedule = "nWebActionsQualifiedOutsideSchedule",
    NWebActionsRejected = "nWebActionsRejected",
    NWebActionsStarted = "nWebActionsStarted",
    NWebActionsTimedout = "nWebActionsTimedout",
    OJourneyOutcomeTouchpointValue = "oJourneyOutcomeTouchpointValue",
    OJourneyOutcomeValue = "oJourneyOutcomeValue",
}

#[model]
pub enum JourneyAsyncAggregationQueryAlternateTimeDimension {
    EventTime = "eventTime",
}

#[model]
pub enum JourneyAsyncAggregationQueryGroupBy {
    ContainsAllCondition = "containsAllCondition",
    ContainsAnyCondition = "containsAnyCondition",
    EndsWithCondition = "endsWithCondition",
    EqualCondition = "equalCondition",
    JourneyActionId = "journeyActionId",
    JourneyActionMapId = "journeyActionMapId",
    JourneyActionMapVersion = "journeyActionMapVersion",
    JourneyActionMediaType = "journeyActionMediaType",
    JourneyActionTargetId = "journeyActionTargetId",
    JourneyActionTemplateId = "journeyActionTemplateId",
    JourneyBlockingActionMapId = "journeyBlockingActionMapId",
    JourneyBlockingEmergencyScheduleGroupId = "journeyBlockingEmergencyScheduleGroupId",
    JourneyBlockingReason = "journeyBlockingReason",
    JourneyBlockingScheduleGroupId = "journeyBlockingScheduleGroupId",
    JourneyDeviceCategory = "journeyDeviceCategory",
    JourneyDeviceType = "journeyDeviceType",
    JourneyFrequencyCapReason = "journeyFrequencyCapReason",
    JourneyIpGeolocationCountry = "journeyIpGeolocationCountry",
    JourneyOutcomeId = "journeyOutcomeId",
    JourneySegmentAssignmentState = "journeySegmentAssignmentState",
    JourneySegmentId = "journeySegmentId",
    JourneySessionId = "journeySessionId",
    JourneySessionSegmentId = "journeySessionSegmentId",
    JourneySessionType = "journeySessionType",
    NotContainsAllCondition = "notContainsAllCondition",
    NotContainsAnyCondition = "notContainsAnyCondition",
    NotEqualCondition = "notEqualCondition",
    StartsWithCondition = "startsWithCondition",
    TouchpointActionMapId = "touchpointActionMapId",
    TouchpointAgentId = "touchpointAgentId",
    TouchpointAttributionScope = "touchpointAttributionScope",
    TouchpointChannelMessageType = "touchpointChannelMessageType",
    TouchpointChannelPlatform = "touchpointChannelPlatform",
    TouchpointChannelType = "touchpointChannelType",
    TouchpointConversationId = "touchpointConversationId",
    TouchpointInteractionType = "touchpointInteractionType",
    TouchpointQueueId = "touchpointQueueId",
    TouchpointRequestedRouting = "touchpointRequestedRouting",
    TouchpointUsedRouting = "touchpointUsedRouting",
    TouchpointWrapupCode = "touchpointWrapupCode",
}

#[model]
pub enum JourneyAsyncAggregationQueryMetrics {
    NDistinctJourneyActions = "nDistinctJourneyActions",
    NDistinctJourneySessions = "nDistinctJourneySessions",
    NJourneyActionsBlocked = "nJourneyActionsBlocked",
    NJourneyOutcomesAchieved = "nJourneyOutcomesAchieved",
    NJourneyOutcomesAttributed = "nJourneyOutcomesAttributed",
    NJourneySegmentsAssigned = "nJourneySegmentsAssigned",
    NJourneySessions = "nJourneySessions",
    NWebActionsAbandoned = "nWebActionsAbandoned",
    NWebActionsAccepted = "nWebActionsAccepted",
    NWebActionsEngaged = "nWebActionsEngaged",
    NWebActionsErrored = "nWebActionsErrored",
    NWebActionsFrequencyCapReached = "nWebActionsFrequencyCapReached",
    NWebActionsIgnored = "nWebActionsIgnored",
    NWebActionsOffered = "nWebActionsOffered",
    NWebActionsOfferedOutsideSchedule = "nWebActionsOfferedOutsideSchedule",
    NWebActionsQualified = "nWebActionsQualified",
    NWebActionsQualifiedOutsideSchedule = "nWebActionsQualifiedOutsideSchedule",
    NWebActionsRejected = "nWebActionsRejected",
    NWebActionsStarted = "nWebActionsStarted",
    NWebActionsTimedout = "nWebActionsTimedout",
    OJourneyOutcomeTouchpointValue = "oJourneyOutcomeTouchpointValue",
    OJourneyOutcomeValue = "oJourneyOutcomeValue",
}
