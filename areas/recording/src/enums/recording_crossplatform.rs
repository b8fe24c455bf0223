// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum ArchiveRetentionStorageMedium {
    Cloudarchive = "CLOUDARCHIVE",
}

#[model]
pub enum CallMediaPolicyConditionsDirections {
    Inbound = "INBOUND",
    Outbound = "OUTBOUND",
}

#[model]
pub enum DurationConditionDurationMode {
    Between = "Between",
    Over = "Over",
    Under = "Under",
}

#[model]
pub enum DurationConditionDurationTarget {
    Duration = "DURATION",
    DurationRange = "DURATION_RANGE",
}

#[model]
pub enum EmailMediaPolicyConditionsCustomerParticipation {
    Yes = "YES",
    No = "NO",
}

#[model]
pub enum MediaTranscriptionTranscriptionProvider {
    Voci = "VOCI",
    Calljourney = "CALLJOURNEY",
}

#[model]
pub enum MessageMediaPolicyConditionsCustomerParticipation {
    Yes = "YES",
    No = "NO",
}

#[model]
pub enum PolicyConditionsCustomerParticipation {
    Yes = "YES",
    No = "NO",
}

#[model]
pub enum PolicyConditionsDirections {
    Inbound = "INBOUND",
    Outbound = "OUTBOUND",
}

#[model]
pub enum PolicyConditionsMediaTypes {
    Call = "CALL",
    Chat = "CHAT",
}

#[model]
pub enum PolicyUserState {
    Active = "active",
    Inactive = "inactive",
    Deleted = "deleted",
}
