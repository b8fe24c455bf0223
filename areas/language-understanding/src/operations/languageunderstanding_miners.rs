// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List language understanding miners.
#[operation(
    method = GET,
    path = "/api/v2/languageunderstanding/miners",
    output = models::MinerListing,
    areas = ["language-understanding"],
    scopes = ["language-understanding", "language-understanding:readonly"],
    all_permissions = ["languageUnderstanding:miner:view"]
)]
#[derive(Clone)]
pub struct GetLanguageunderstandingMiners {
    #[query]
    pub miner_type: Option<String>,
}

/// Create a language understanding miner.
#[operation(
    method = POST,
    path = "/api/v2/languageunderstanding/miners",
    output = models::Miner,
    areas = ["language-understanding"],
    scopes = ["language-understanding"],
    all_permissions = ["languageUnderstanding:miner:add"]
)]
#[derive(Clone)]
pub struct PostLanguageunderstandingMiners {
    #[body]
    pub body: Payload<models::Miner>,
}

/// Delete a language understanding miner.
#[operation(
    method = DELETE,
    path = "/api/v2/languageunderstanding/miners/{minerId}",
    status = 204,
    areas = ["language-understanding"],
    scopes = ["language-understanding"],
    all_permissions = ["languageUnderstanding:miner:delete"]
)]
#[derive(Clone)]
pub struct DeleteLanguageunderstandingMiner {
    #[path]
    pub miner_id: String,
}

/// Get a language understanding miner.
#[operation(
    method = GET,
    path = "/api/v2/languageunderstanding/miners/{minerId}",
    output = models::Miner,
    areas = ["language-understanding"],
    scopes = ["language-understanding", "language-understanding:readonly"],
    all_permissions = ["languageUnderstanding:miner:view"]
)]
#[derive(Clone)]
pub struct GetLanguageunderstandingMiner {
    #[path]
    pub miner_id: String,
}

/// List a language understanding miner's drafts.
#[operation(
    method = GET,
    path = "/api/v2/languageunderstanding/miners/{minerId}/drafts",
    output = models::DraftListing,
    areas = ["language-understanding"],
    scopes = ["language-understanding", "language-understanding:readonly"],
    all_permissions = ["languageUnderstanding:draft:view"]
)]
#[derive(Clone)]
pub struct GetLanguageunderstandingMinerDrafts {
    #[path]
    pub miner_id: String,
}

/// Add to a language understanding miner's drafts.
#[operation(
    method = POST,
    path = "/api/v2/languageunderstanding/miners/{minerId}/drafts",
    output = models::Draft,
    areas = ["language-understanding"],
    scopes = ["language-understanding"],
    all_permissions = ["languageUnderstanding:draft:add"]
)]
#[derive(Clone)]
pub struct PostLanguageunderstandingMinerDrafts {
    #[path]
    pub miner_id: String,
    #[body]
    pub body: Payload<models::Draft>,
}

/// Delete a language understanding miner's draft.
#[operation(
    method = DELETE,
    path = "/api/v2/languageunderstanding/miners/{minerId}/drafts/{draftId}",
    status = 204,
    areas = ["language-understanding"],
    scopes = ["language-understanding"],
    all_permissions = ["languageUnderstanding:draft:delete"]
)]
#[derive(Clone)]
pub struct DeleteLanguageunderstandingMinerDraft {
    #[path]
    pub miner_id: String,
    #[path]
    pub draft_id: String,
}

/// Get a language understanding miner's draft.
#[operation(
    method = GET,
    path = "/api/v2/languageunderstanding/miners/{minerId}/drafts/{draftId}",
    output = models::Draft,
    areas = ["language-understanding"],
    scopes = ["language-understanding", "language-understanding:readonly"],
    all_permissions = ["languageUnderstanding:draft:view"]
)]
#[derive(Clone)]
pub struct GetLanguageunderstandingMinerDraft {
    #[path]
    pub miner_id: String,
    #[path]
    pub draft_id: String,
    #[query]
    pub draft_intent_id: Option<String>,
    #[query]
    pub draft_topic_id: Option<String>,
}

/// Update a language understanding miner's draft.
#[operation(
    method = PATCH,
    path = "/api/v2/languageunderstanding/miners/{minerId}/drafts/{draftId}",
    output = models::Draft,
    areas = ["language-understanding"],
    scopes = ["language-understanding"],
    all_permissions = ["languageUnderstanding:draft:edit"]
)]
#[derive(Clone)]
pub struct PatchLanguageunderstandingMinerDraft {
    #[path]
    pub miner_id: String,
    #[path]
    pub draft_id: String,
    #[body]
    pub body: Option<Payload<models::DraftRequest>>,
}

/// Execute a language understanding miner.
#[operation(
    method = POST,
    path = "/api/v2/languageunderstanding/miners/{minerId}/execute",
    output = models::Miner,
    areas = ["language-understanding"],
    scopes = ["language-understanding"],
    all_permissions = ["languageUnderstanding:miner:execute"]
)]
#[derive(Clone)]
pub struct PostLanguageunderstandingMinerExecute {
    #[path]
    pub miner_id: String,
    #[body]
    pub body: Option<Payload<models::MinerExecuteRequest>>,
}

/// List a language understanding miner's intents.
#[operation(
    method = GET,
    path = "/api/v2/languageunderstanding/miners/{minerId}/intents",
    output = models::MinedIntentsListing,
    areas = ["language-understanding"],
    scopes = ["language-understanding", "language-understanding:readonly"],
    all_permissions = ["languageUnderstanding:minerIntent:view"]
)]
#[derive(Clone)]
pub struct GetLanguageunderstandingMinerIntents {
    #[path]
    pub miner_id: String,
    #[query(values = ["phrases", "utterances"])]
    pub expand: Option<String>,
}

/// Get a language understanding miner's intent.
#[operation(
    method = GET,
    path = "/api/v2/languageunderstanding/miners/{minerId}/intents/{intentId}",
    output = models::MinerIntent,
    areas = ["language-understanding"],
    scopes = ["language-understanding", "language-understanding:readonly"],
    all_permissions = ["languageUnderstanding:minerIntent:view"]
)]
#[derive(Clone)]
pub struct GetLanguageunderstandingMinerIntent {
    #[path]
    pub miner_id: String,
    #[path]
    pub intent_id: String,
    #[query(values = ["phrases", "utterances"])]
    pub expand: Option<String>,
}

/// List a language understanding miner's topics.
#[operation(
    method = GET,
    path = "/api/v2/languageunderstanding/miners/{minerId}/topics",
    output = models::MinerTopicsListing,
    areas = ["language-understanding"],
    scopes = ["language-understanding", "language-understanding:readonly"],
    all_permissions = ["languageUnderstanding:miner:view"]
)]
#[derive(Clone)]
pub struct GetLanguageunderstandingMinerTopics {
    #[path]
    pub miner_id: String,
}

/// Get a language understanding miner's topic.
#[operation(
    method = GET,
    path = "/api/v2/languageunderstanding/miners/{minerId}/topics/{topicId}",
    output = models::MinerTopic,
    areas = ["language-understanding"],
    scopes = ["language-understanding", "language-understanding:readonly"],
    all_permissions = ["languageUnderstanding:miner:view"]
)]
#[derive(Clone)]
pub struct GetLanguageunderstandingMinerTopic {
    #[path]
    pub miner_id: String,
    #[path]
    pub topic_id: String,
    #[query(values = ["phrases", "utterances"])]
    pub expand: Option<String>,
}

/// Get a topic's phrase.
#[operation(
    method = GET,
    path = "/api/v2/languageunderstanding/miners/{minerId}/topics/{topicId}/phrases/{phraseId}",
    output = models::MinerTopicPhrase,
    areas = ["language-understanding"],
    scopes = ["language-understanding", "language-understanding:readonly"],
    all_permissions = ["languageUnderstanding:miner:view"]
)]
#[derive(Clone)]
pub struct GetLanguageunderstandingMinerTopicPhrase {
    #[path]
    pub miner_id: String,
    #[path]
    pub topic_id: String,
    #[path]
    pub phrase_id: String,
}
