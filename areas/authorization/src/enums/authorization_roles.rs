// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum SubjectDivisionGrantsType {
    PcUser = "PC_USER",
    PcGroup = "PC_GROUP",
    PcOauthClient = "PC_OAUTH_CLIENT",
    PcTrusteeUser = "PC_TRUSTEE_USER",
    PcTrusteeGroup = "PC_TRUSTEE_GROUP",
    Unknown = "UNKNOWN",
}
