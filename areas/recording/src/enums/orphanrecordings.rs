// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum EndpointState {
    Active = "active",
    Inactive = "inactive",
    Deleted = "deleted",
}

#[model]
pub enum OrphanRecordingFileState {
    Archived = "ARCHIVED",
    Available = "AVAILABLE",
    Deleted = "DELETED",
    Restored = "RESTORED",
    Restoring = "RESTORING",
    Uploading = "UPLOADING",
}

#[model]
pub enum OrphanRecordingMediaSubtype {
    Trunk = "Trunk",
    Station = "Station",
    Consult = "Consult",
    Screen = "Screen",
    Snippet = "Snippet",
}

#[model]
pub enum OrphanRecordingMediaType {
    Call = "CALL",
    Chat = "CHAT",
    Email = "EMAIL",
    Screen = "SCREEN",
}

#[model]
pub enum OrphanRecordingOrphanStatus {
    NoConversation = "NO_CONVERSATION",
    UnknownConversation = "UNKNOWN_CONVERSATION",
    ConversationNotComplete = "CONVERSATION_NOT_COMPLETE",
    ConversationNotEvaluated = "CONVERSATION_NOT_EVALUATED",
    Evaluated = "EVALUATED",
}

#[model]
pub enum OrphanRecordingProviderType {
    Edge = "EDGE",
    Chat = "CHAT",
    Email = "EMAIL",
    ScreenRecording = "SCREEN_RECORDING",
    Pureengage = "PUREENGAGE",
    Pureconnect = "PURECONNECT",
}

#[model]
pub enum OrphanRecordingRegion {
    AfSouth1 = "af-south-1",
    ApEast1 = "ap-east-1",
    ApNortheast1 = "ap-northeast-1",
    ApNortheast2 = "ap-northeast-2",
    ApNortheast3 = "ap-northeast-3",
    ApSouth1 = "ap-south-1",
    ApSoutheast1 = "ap-southeast-1",
    ApSoutheast2 = "ap-southeast-2",
    ApSoutheast3 = "ap-southeast-3",
    CaCentral1 = "ca-central-1",
    EuCentral1 = "eu-central-1",
    EuCentral2 = "eu-central-2",
    EuWest1 = "eu-west-1",
    EuWest2 = "eu-west-2",
    EuWest3 = "eu-west-3",
    MeCentral1 = "me-central-1",
    MxCentral1 = "mx-central-1",
    SaEast1 = "sa-east-1",
    UsEast1 = "us-east-1",
    UsWest2 = "us-west-2",
}
