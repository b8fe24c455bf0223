// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum DomainEdgeSoftwareUpdateDtoStatus {
    None = "NONE",
    Init = "INIT",
    InProgress = "IN_PROGRESS",
    Expired = "EXPIRED",
    Exception = "EXCEPTION",
    Aborted = "ABORTED",
    Failed = "FAILED",
    Succeeded = "SUCCEEDED",
    Delete = "DELETE",
}

#[model]
pub enum EdgeCallDrainingState {
    None = "NONE",
    Wait = "WAIT",
    WaitTimeout = "WAIT_TIMEOUT",
    Terminate = "TERMINATE",
    Complete = "COMPLETE",
}

#[model]
pub enum EdgeCertType {
    PureCloud = "PureCloud",
    Public = "Public",
    China = "China",
    NotRequested = "NotRequested",
}

#[model]
pub enum EdgeEdgeDeploymentType {
    Hardware = "HARDWARE",
    Ldm = "LDM",
    Cdm = "CDM",
    Chs = "CHS",
    Invalid = "INVALID",
}

#[model]
pub enum EdgeOnlineStatus {
    Online = "ONLINE",
    Offline = "OFFLINE",
}

#[model]
pub enum EdgeState {
    Active = "active",
    Inactive = "inactive",
    Deleted = "deleted",
}

#[model]
pub enum EdgeStatusCode {
    New = "NEW",
    AwaitingConnection = "AWAITING_CONNECTION",
    AwaitingFingerprint = "AWAITING_FINGERPRINT",
    AwaitingFingerprintVerification = "AWAITING_FINGERPRINT_VERIFICATION",
    FingerprintVerified = "FINGERPRINT_VERIFIED",
    AwaitingBootstrap = "AWAITING_BOOTSTRAP",
    Active = "ACTIVE",
    Inactive = "INACTIVE",
    Rma = "RMA",
    Unpairing = "UNPAIRING",
    Unpaired = "UNPAIRED",
    Initializing = "INITIALIZING",
}

#[model]
pub enum EdgeGroupState {
    Active = "active",
    Inactive = "inactive",
    Deleted = "deleted",
}

#[model]
pub enum EdgeInterfaceLineTypes {
    Tie = "TIE",
    Network = "NETWORK",
    Trunk = "TRUNK",
    Station = "STATION",
}

#[model]
pub enum SiteMediaModel {
    Premises = "Premises",
    Cloud = "Cloud",
}

#[model]
pub enum SiteState {
    Active = "active",
    Inactive = "inactive",
    Deleted = "deleted",
}

#[model]
pub enum SiteConnectionMediaModel {
    Premises = "Premises",
    Cloud = "Cloud",
}

#[model]
pub enum SiteConnectionType {
    Direct = "Direct",
    Indirect = "Indirect",
    CloudProxy = "CloudProxy",
}

#[model]
pub enum TrunkBaseState {
    Active = "active",
    Inactive = "inactive",
    Deleted = "deleted",
}

#[model]
pub enum TrunkBaseTrunkType {
    External = "EXTERNAL",
    Phone = "PHONE",
    Edge = "EDGE",
}
