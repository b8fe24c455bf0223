// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum OperationCreatorUserResponseType {
    User = "User",
    OAuthClient = "OAuthClient",
}

#[model]
pub enum OperationResponseType {
    Import = "Import",
    Export = "Export",
    Parse = "Parse",
    Sync = "Sync",
}
