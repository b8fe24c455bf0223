// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum DictionaryFeedbackSource {
    Manual = "Manual",
}

#[model]
pub enum DictionaryFeedbackStatus {
    Active = "Active",
    Pending = "Pending",
    Failed = "Failed",
    Saved = "Saved",
    Invalid = "Invalid",
}

#[model]
pub enum DictionaryFeedbackTranscriptionEngine {
    Genesys = "Genesys",
    GenesysExtended = "GenesysExtended",
}

#[model]
pub enum DictionaryFeedbackExamplePhraseSource {
    Manual = "Manual",
}

#[model]
pub enum ListedDictionaryFeedbackSource {
    Manual = "Manual",
}

#[model]
pub enum ListedDictionaryFeedbackStatus {
    Active = "Active",
    Pending = "Pending",
    Failed = "Failed",
    Saved = "Saved",
    Invalid = "Invalid",
}

#[model]
pub enum ListedDictionaryFeedbackTranscriptionEngine {
    Genesys = "Genesys",
    GenesysExtended = "GenesysExtended",
}
