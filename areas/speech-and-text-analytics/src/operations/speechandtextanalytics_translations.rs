// Generated: change the generator or its overrides, never this file.

use cordboard_registry::operation;

use crate::models;

/// List speech and text analytics translation languages.
#[operation(
    method = GET,
    path = "/api/v2/speechandtextanalytics/translations/languages",
    output = models::TranslateSupportedLanguageList,
    areas = ["speech-and-text-analytics"],
    scopes = ["speech-and-text-analytics", "speech-and-text-analytics:readonly"],
    all_permissions = ["speechAndTextAnalytics:translation:view"]
)]
#[derive(Clone)]
pub struct GetSpeechandtextanalyticsTranslationsLanguages {}

/// Get a speech and text analytics translation language's conversation.
#[operation(
    method = GET,
    path = "/api/v2/speechandtextanalytics/translations/languages/{languageId}/conversations/{conversationId}",
    output = models::CommunicationTranslationList,
    areas = ["speech-and-text-analytics"],
    scopes = ["speech-and-text-analytics", "speech-and-text-analytics:readonly"],
    all_permissions = ["speechAndTextAnalytics:translation:view"]
)]
#[derive(Clone)]
pub struct GetSpeechandtextanalyticsTranslationsLanguageConversation {
    #[path]
    pub language_id: String,
    #[path]
    pub conversation_id: String,
    #[query]
    pub communication_id: Option<String>,
    #[query]
    pub recording_id: Option<String>,
}
