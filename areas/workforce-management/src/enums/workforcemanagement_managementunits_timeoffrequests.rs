// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum CreateAdminTimeOffRequestStatus {
    Pending = "PENDING",
    Approved = "APPROVED",
}

#[model]
pub enum SetTimeOffIntegrationStatusRequestIntegrationStatus {
    Processing = "Processing",
    Error = "Error",
    AutomaticallyComplete = "AutomaticallyComplete",
    ManuallyComplete = "ManuallyComplete",
}

#[model]
pub enum TimeOffRequestStatus {
    Pending = "PENDING",
    Approved = "APPROVED",
    Denied = "DENIED",
    Canceled = "CANCELED",
}

#[model]
pub enum TimeOffRequestSubstatus {
    AdvanceTimeElapsed = "AdvanceTimeElapsed",
    AutoApproved = "AutoApproved",
    BlockedDate = "BlockedDate",
    InsufficientBalance = "InsufficientBalance",
    InvalidDailyDuration = "InvalidDailyDuration",
    ManualApproval = "ManualApproval",
    OutsideShift = "OutsideShift",
    OverlapsRestrictedActivityCode = "OverlapsRestrictedActivityCode",
    RemovedFromWaitlist = "RemovedFromWaitlist",
    ReviewDate = "ReviewDate",
    Waitlisted = "Waitlisted",
}

#[model]
pub enum TimeOffRequestQueryBodyStatuses {
    Pending = "PENDING",
    Approved = "APPROVED",
    Denied = "DENIED",
    Canceled = "CANCELED",
}

#[model]
pub enum TimeOffRequestQueryBodySubstatuses {
    AdvanceTimeElapsed = "AdvanceTimeElapsed",
    AutoApproved = "AutoApproved",
    BlockedDate = "BlockedDate",
    InsufficientBalance = "InsufficientBalance",
    InvalidDailyDuration = "InvalidDailyDuration",
    ManualApproval = "ManualApproval",
    OutsideShift = "OutsideShift",
    OverlapsRestrictedActivityCode = "OverlapsRestrictedActivityCode",
    RemovedFromWaitlist = "RemovedFromWaitlist",
    ReviewDate = "ReviewDate",
    Waitlisted = "Waitlisted",
}

#[model]
pub enum TimeOffRequestResponseStatus {
    Pending = "PENDING",
    Approved = "APPROVED",
    Denied = "DENIED",
    Canceled = "CANCELED",
}

#[model]
pub enum TimeOffRequestResponseSubstatus {
    AdvanceTimeElapsed = "AdvanceTimeElapsed",
    AutoApproved = "AutoApproved",
    BlockedDate = "BlockedDate",
    InsufficientBalance = "InsufficientBalance",
    InvalidDailyDuration = "InvalidDailyDuration",
    ManualApproval = "ManualApproval",
    OutsideShift = "OutsideShift",
    OverlapsRestrictedActivityCode = "OverlapsRestrictedActivityCode",
    RemovedFromWaitlist = "RemovedFromWaitlist",
    ReviewDate = "ReviewDate",
    Waitlisted = "Waitlisted",
}

#[model]
pub enum UserTimeOffIntegrationStatusResponseIntegrationStatus {
    Processing = "Processing",
    Error = "Error",
    AutomaticallyComplete = "AutomaticallyComplete",
    ManuallyComplete = "ManuallyComplete",
}
