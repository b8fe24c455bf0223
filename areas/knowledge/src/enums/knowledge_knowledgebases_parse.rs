// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum KnowledgeParseJobResponseStatus {
    ReadyToParse = "ReadyToParse",
    ParseInProgress = "ParseInProgress",
    ParseCompleted = "ParseCompleted",
    ReadyToImport = "ReadyToImport",
    ImportInProgress = "ImportInProgress",
    ImportCompleted = "ImportCompleted",
    ImportPartialCompleted = "ImportPartialCompleted",
    ImportFailed = "ImportFailed",
}
