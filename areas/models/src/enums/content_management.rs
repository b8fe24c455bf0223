// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum DownloadResponseState {
    Running = "Running",
    Completed = "Completed",
}

#[model]
pub enum WorkspaceType {
    User = "USER",
    Group = "GROUP",
}
