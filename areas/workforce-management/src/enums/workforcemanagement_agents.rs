// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum AddAdherenceExplanationAdminRequestStatus {
    Pending = "Pending",
    Approved = "Approved",
    Denied = "Denied",
}

#[model]
pub enum AddAdherenceExplanationAdminRequestType {
    Late = "Late",
}

#[model]
pub enum AgentBulkAddOpportunityEnrollmentResultStatus {
    Complete = "Complete",
    Error = "Error",
}

#[model]
pub enum AgentBulkStatusUpdateOpportunityEnrollmentsRequestStatus {
    Withdrawn = "Withdrawn",
}

#[model]
pub enum AgentOpportunityEnrollmentResultDenialCode {
    ManuallyDenied = "ManuallyDenied",
    AutomaticallyClosed = "AutomaticallyClosed",
    ManuallyClosed = "ManuallyClosed",
    CapacityFull = "CapacityFull",
    ScheduleConflict = "ScheduleConflict",
}

#[model]
pub enum AgentOpportunityEnrollmentResultStatus {
    Pending = "Pending",
    Approved = "Approved",
    Denied = "Denied",
    Withdrawn = "Withdrawn",
    Processing = "Processing",
}

#[model]
pub enum AgentOpportunityEnrollmentResultSystemMessageCode {
    ActivityChanged = "ActivityChanged",
    AgentEnrollmentsHourlyLimitExceeded = "AgentEnrollmentsHourlyLimitExceeded",
    BatchLimitExceeded = "BatchLimitExceeded",
    BusinessUnitEnrollmentsHourlyLimitExceeded = "BusinessUnitEnrollmentsHourlyLimitExceeded",
    BusinessUnitNotFound = "BusinessUnitNotFound",
    BusinessUnitOpportunityHourlyLimitExceeded = "BusinessUnitOpportunityHourlyLimitExceeded",
    CapacityFull = "CapacityFull",
    Conflict = "Conflict",
    DateMustBeInFuture = "DateMustBeInFuture",
    DeadlineMustBeAfterOpenTime = "DeadlineMustBeAfterOpenTime",
    DeadlineMustBeBeforeOrEqualToStartTime = "DeadlineMustBeBeforeOrEqualToStartTime",
    EndTimeMustBeAfterStartTime = "EndTimeMustBeAfterStartTime",
    EnrollmentNotFound = "EnrollmentNotFound",
    InternalError = "InternalError",
    InternalErrorAutoApproval = "InternalErrorAutoApproval",
    InternalErrorDenial = "InternalErrorDenial",
    InternalErrorScheduleUpdate = "InternalErrorScheduleUpdate",
    InvalidOpportunityLength = "InvalidOpportunityLength",
    InvalidOpportunityStatus = "InvalidOpportunityStatus",
    InvalidRequest = "InvalidRequest",
    InvalidStatusTransition = "InvalidStatusTransition",
    InvalidTime = "InvalidTime",
    NoInvitationsForPublish = "NoInvitationsForPublish",
    OpenTimeMustBeBeforeStartTime = "OpenTimeMustBeBeforeStartTime",
    OpportunityClosed = "OpportunityClosed",
    OpportunityNotFound = "OpportunityNotFound",
    OpportunityNotOpen = "OpportunityNotOpen",
    ScheduleConflict = "ScheduleConflict",
    ScheduleNotFound = "ScheduleNotFound",
    ServiceUnavailable = "ServiceUnavailable",
    StartTimeMustBeWithinOneYear = "StartTimeMustBeWithinOneYear",
    StatusNotDraft = "StatusNotDraft",
}

#[model]
pub enum AgentQueryOpportunityResultStatus {
    Draft = "Draft",
    Published = "Published",
    Open = "Open",
    Pending = "Pending",
    Closed = "Closed",
}

#[model]
pub enum BulkOpportunitiesEnrollmentResultStatus {
    Complete = "Complete",
    Error = "Error",
}

#[model]
pub enum BulkOpportunitiesErrorErrorCode {
    ActivityChanged = "ActivityChanged",
    AgentEnrollmentsHourlyLimitExceeded = "AgentEnrollmentsHourlyLimitExceeded",
    BatchLimitExceeded = "BatchLimitExceeded",
    BusinessUnitEnrollmentsHourlyLimitExceeded = "BusinessUnitEnrollmentsHourlyLimitExceeded",
    BusinessUnitNotFound = "BusinessUnitNotFound",
    BusinessUnitOpportunityHourlyLimitExceeded = "BusinessUnitOpportunityHourlyLimitExceeded",
    CapacityFull = "CapacityFull",
    Conflict = "Conflict",
    DateMustBeInFuture = "DateMustBeInFuture",
    DeadlineMustBeAfterOpenTime = "DeadlineMustBeAfterOpenTime",
    DeadlineMustBeBeforeOrEqualToStartTime = "DeadlineMustBeBeforeOrEqualToStartTime",
    EndTimeMustBeAfterStartTime = "EndTimeMustBeAfterStartTime",
    EnrollmentNotFound = "EnrollmentNotFound",
    InternalError = "InternalError",
    InternalErrorAutoApproval = "InternalErrorAutoApproval",
    InternalErrorDenial = "InternalErrorDenial",
    InternalErrorScheduleUpdate = "InternalErrorScheduleUpdate",
    InvalidOpportunityLength = "InvalidOpportunityLength",
    InvalidOpportunityStatus = "InvalidOpportunityStatus",
    InvalidRequest = "InvalidRequest",
    InvalidStatusTransition = "InvalidStatusTransition",
    InvalidTime = "InvalidTime",
    NoInvitationsForPublish = "NoInvitationsForPublish",
    OpenTimeMustBeBeforeStartTime = "OpenTimeMustBeBeforeStartTime",
    OpportunityClosed = "OpportunityClosed",
    OpportunityNotFound = "OpportunityNotFound",
    OpportunityNotOpen = "OpportunityNotOpen",
    ScheduleConflict = "ScheduleConflict",
    ScheduleNotFound = "ScheduleNotFound",
    ServiceUnavailable = "ServiceUnavailable",
    StartTimeMustBeWithinOneYear = "StartTimeMustBeWithinOneYear",
    StatusNotDraft = "StatusNotDraft",
}

#[model]
pub enum DailyPossibleShiftDayOfWeek {
    Sunday = "Sunday",
    Monday = "Monday",
    Tuesday = "Tuesday",
    Wednesday = "Wednesday",
    Thursday = "Thursday",
    Friday = "Friday",
    Saturday = "Saturday",
}

#[model]
pub enum MoveAgentResponseResult {
    AlreadyMoved = "AlreadyMoved",
    DestinationBusinessUnitAgentLimitExceeded = "DestinationBusinessUnitAgentLimitExceeded",
    DestinationManagementUnitAgentLimitExceeded = "DestinationManagementUnitAgentLimitExceeded",
    DestinationManagementUnitDoesNotExist = "DestinationManagementUnitDoesNotExist",
    MoveSuccessful = "MoveSuccessful",
    MovingToDifferentManagementUnit = "MovingToDifferentManagementUnit",
    NothingToDo = "NothingToDo",
    SourceManagementUnitNotAuthorized = "SourceManagementUnitNotAuthorized",
}

#[model]
pub enum UpdateAdherenceExplanationStatusRequestStatus {
    Pending = "Pending",
    Approved = "Approved",
    Denied = "Denied",
}

#[model]
pub enum WfmAgentHistoricalAdherenceJobReferenceStatus {
    Processing = "Processing",
    Complete = "Complete",
    Error = "Error",
}

#[model]
pub enum WfmAgentHistoricalAdherenceResultImpact {
    Positive = "Positive",
    Negative = "Negative",
    Neutral = "Neutral",
    Unknown = "Unknown",
}
