// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum CommandStatusCommandType {
    Upload = "UPLOAD",
    Copydocument = "COPYDOCUMENT",
    Movedocument = "MOVEDOCUMENT",
    Deleteworkspace = "DELETEWORKSPACE",
    Deletedocument = "DELETEDOCUMENT",
    Deletetag = "DELETETAG",
    Updatetag = "UPDATETAG",
    Reindex = "REINDEX",
    Cleanup = "CLEANUP",
    Replacedocument = "REPLACEDOCUMENT",
}

#[model]
pub enum CommandStatusStatusCode {
    Inprogress = "INPROGRESS",
    Complete = "COMPLETE",
    Error = "ERROR",
    Canceling = "CANCELING",
    Canceled = "CANCELED",
}
