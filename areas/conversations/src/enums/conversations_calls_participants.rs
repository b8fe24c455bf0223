// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum ConsultTransferSpeakTo {
    Destination = "DESTINATION",
    Object = "OBJECT",
    Both = "BOTH",
    Conference = "CONFERENCE",
}

#[model]
pub enum ConsultTransferToAddressSpeakTo {
    Destination = "DESTINATION",
    Object = "OBJECT",
    Both = "BOTH",
    Conference = "CONFERENCE",
}

#[model]
pub enum ConsultTransferToAgentSpeakTo {
    Destination = "DESTINATION",
    Object = "OBJECT",
    Both = "BOTH",
    Conference = "CONFERENCE",
}

#[model]
pub enum ConsultTransferToExternalSpeakTo {
    Destination = "DESTINATION",
    Object = "OBJECT",
    Both = "BOTH",
    Conference = "CONFERENCE",
}

#[model]
pub enum ConsultTransferToExternalContactPhoneType {
    WorkPhone = "WorkPhone",
    CellPhone = "CellPhone",
    HomePhone = "HomePhone",
    OtherPhone = "OtherPhone",
}

#[model]
pub enum ConsultTransferToExternalContactSpeakTo {
    Destination = "DESTINATION",
    Object = "OBJECT",
    Both = "BOTH",
    Conference = "CONFERENCE",
}

#[model]
pub enum ConsultTransferToQueueSpeakTo {
    Destination = "DESTINATION",
    Object = "OBJECT",
    Both = "BOTH",
    Conference = "CONFERENCE",
}

#[model]
pub enum ConsultTransferUpdateSpeakTo {
    Destination = "DESTINATION",
    Object = "OBJECT",
    Both = "BOTH",
    Conference = "CONFERENCE",
}

#[model]
pub enum SnippetRecordingRequestType {
    Snippet = "snippet",
    Adhoc = "adhoc",
}
