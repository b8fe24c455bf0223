// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum CallForwardingVoicemail {
    Purecloud = "PURECLOUD",
    Lastcall = "LASTCALL",
    None = "NONE",
}

#[model]
pub enum CallTargetType {
    Station = "STATION",
    Phonenumber = "PHONENUMBER",
}
