// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum ListedTopicMatchingType {
    Lexical = "Lexical",
    Semantic = "Semantic",
}

#[model]
pub enum ListedTopicParticipants {
    External = "External",
    Internal = "Internal",
    All = "All",
}

#[model]
pub enum ListedTopicStrictness {
    V1 = "1",
    V55 = "55",
    V65 = "65",
    V72 = "72",
    V85 = "85",
    V90 = "90",
}

#[model]
pub enum PhraseSentiment {
    Unspecified = "Unspecified",
    Positive = "Positive",
    Neutral = "Neutral",
    Negative = "Negative",
}

#[model]
pub enum PhraseStrictness {
    V1 = "1",
    V55 = "55",
    V65 = "65",
    V72 = "72",
    V85 = "85",
    V90 = "90",
}

#[model]
pub enum TestTopicPhraseJobState {
    Running = "Running",
    Completed = "Completed",
    Failed = "Failed",
}

#[model]
pub enum TestTopicPhraseJobsEntityType {
    Topic = "TOPIC",
    Program = "PROGRAM",
    ProgramTopicLink = "PROGRAM_TOPIC_LINK",
    TopicPhrase = "TOPIC_PHRASE",
}

#[model]
pub enum TestTopicPhraseJobsState {
    Running = "Running",
    Completed = "Completed",
    Failed = "Failed",
}

#[model]
pub enum TestTopicPhrasePhraseStrictness {
    V1 = "1",
    V55 = "55",
    V65 = "65",
    V72 = "72",
    V85 = "85",
    V90 = "90",
}

#[model]
pub enum TestTopicPhraseTopicParticipants {
    External = "External",
    Internal = "Internal",
    All = "All",
}

#[model]
pub enum TestTopicPhraseTopicStrictness {
    V1 = "1",
    V55 = "55",
    V65 = "65",
    V72 = "72",
    V85 = "85",
    V90 = "90",
}

#[model]
pub enum TopicMatchingType {
    Lexical = "Lexical",
    Semantic = "Semantic",
}

#[model]
pub enum TopicParticipants {
    External = "External",
    Internal = "Internal",
    All = "All",
}

#[model]
pub enum TopicStrictness {
    V1 = "1",
    V55 = "55",
    V65 = "65",
    V72 = "72",
    V85 = "85",
    V90 = "90",
}

#[model]
pub enum TopicJobState {
    Running = "Running",
    Completed = "Completed",
    Failed = "Failed",
}

#[model]
pub enum TopicRequestParticipants {
    External = "External",
    Internal = "Internal",
    All = "All",
}

#[model]
pub enum TopicRequestStrictness {
    V1 = "1",
    V55 = "55",
    V65 = "65",
    V72 = "72",
    V85 = "85",
    V90 = "90",
}

#[model]
pub enum TranscriptsFiltersMediaType {
    Call = "call",
    Message = "message",
    Email = "email",
    Chat = "chat",
    Callback = "callback",
    All = "all",
}

#[model]
pub enum UnifiedGeneralTopicStatus {
    Deprecated = "Deprecated",
    Outdated = "Outdated",
    Modified = "Modified",
    UpToDate = "UpToDate",
    ToBeCreated = "ToBeCreated",
    CreatedByUser = "CreatedByUser",
}
