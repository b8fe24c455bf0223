// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum ArchitectExportJobStateResponseCommand {
    Publish = "Publish",
    Create = "Create",
    Update = "Update",
    Export = "Export",
    Validate = "Validate",
}

#[model]
pub enum ArchitectExportJobStateResponseStatus {
    Registered = "Registered",
    Started = "Started",
    Success = "Success",
    Failure = "Failure",
}

#[model]
pub enum ArchitectFlowReferenceType {
    Bot = "BOT",
    Commonmodule = "COMMONMODULE",
    Digitalbot = "DIGITALBOT",
    Emailsend = "EMAILSEND",
    Inboundcall = "INBOUNDCALL",
    Inboundchat = "INBOUNDCHAT",
    Inboundemail = "INBOUNDEMAIL",
    Inboundshortmessage = "INBOUNDSHORTMESSAGE",
    Inqueuecall = "INQUEUECALL",
    Inqueueemail = "INQUEUEEMAIL",
    Inqueueshortmessage = "INQUEUESHORTMESSAGE",
    Outboundcall = "OUTBOUNDCALL",
    Securecall = "SECURECALL",
    Speech = "SPEECH",
    Surveyinvite = "SURVEYINVITE",
    Voice = "VOICE",
    Voicemail = "VOICEMAIL",
    Voicesurvey = "VOICESURVEY",
    Workflow = "WORKFLOW",
    Workitem = "WORKITEM",
}

#[model]
pub enum ArchitectJobMessageType {
    Error = "Error",
    Warning = "Warning",
}

#[model]
pub enum ExportDetailsExportType {
    Architect = "Architect",
    Yaml = "Yaml",
}

#[model]
pub enum RegisterArchitectExportJobResponseStatus {
    Registered = "Registered",
    Started = "Started",
    Success = "Success",
    Failure = "Failure",
}
