// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List architect grammars.
#[operation(
    method = GET,
    path = "/api/v2/architect/grammars",
    output = models::GrammarListing,
    areas = ["architect"],
    scopes = ["architect", "architect:readonly"],
    all_permissions = ["architect:grammar:view"],
    paging(
        item = models::Grammar,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetArchitectGrammars {
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = "id", values = ["description", "id", "name"])]
    pub sort_by: Option<String>,
    #[query(default = "asc", values = ["asc", "desc"])]
    pub sort_order: Option<String>,
    #[query]
    pub id: Option<Vec<String>>,
    #[query]
    pub name: Option<String>,
    #[query]
    pub description: Option<String>,
    #[query]
    pub name_or_description: Option<String>,
    #[query]
    pub include_file_urls: Option<bool>,
}

/// Create an architect grammar.
#[operation(
    method = POST,
    path = "/api/v2/architect/grammars",
    output = models::Grammar,
    areas = ["architect"],
    scopes = ["architect"],
    all_permissions = ["architect:grammar:add"]
)]
#[derive(Clone)]
pub struct PostArchitectGrammars {
    #[body]
    pub body: Payload<models::Grammar>,
}

/// Delete an architect grammar.
#[operation(
    method = DELETE,
    path = "/api/v2/architect/grammars/{grammarId}",
    output = Option<models::Empty>,
    areas = ["architect"],
    scopes = ["architect"],
    all_permissions = ["architect:grammar:delete"]
)]
#[derive(Clone)]
pub struct DeleteArchitectGrammar {
    #[path]
    pub grammar_id: String,
}

/// Get an architect grammar.
#[operation(
    method = GET,
    path = "/api/v2/architect/grammars/{grammarId}",
    output = models::Grammar,
    areas = ["architect"],
    scopes = ["architect", "architect:readonly"],
    all_permissions = ["architect:grammar:view"]
)]
#[derive(Clone)]
pub struct GetArchitectGrammar {
    #[path]
    pub grammar_id: String,
    #[query]
    pub include_file_urls: Option<bool>,
}

/// Update an architect grammar.
#[operation(
    method = PATCH,
    path = "/api/v2/architect/grammars/{grammarId}",
    output = models::Grammar,
    areas = ["architect"],
    scopes = ["architect"],
    all_permissions = ["architect:grammar:edit"]
)]
#[derive(Clone)]
pub struct PatchArchitectGrammar {
    #[path]
    pub grammar_id: String,
    #[body]
    pub body: Option<Payload<models::Grammar>>,
}

/// Add to an architect grammar's languages.
#[operation(
    method = POST,
    path = "/api/v2/architect/grammars/{grammarId}/languages",
    output = models::GrammarLanguage,
    areas = ["architect"],
    scopes = ["architect"],
    all_permissions = ["architect:grammar:edit"]
)]
#[derive(Clone)]
pub struct PostArchitectGrammarLanguages {
    #[path]
    pub grammar_id: String,
    #[body]
    pub body: Payload<models::GrammarLanguage>,
}

/// Delete an architect grammar's language.
#[operation(
    method = DELETE,
    path = "/api/v2/architect/grammars/{grammarId}/languages/{languageCode}",
    status = 204,
    areas = ["architect"],
    scopes = ["architect"],
    all_permissions = ["architect:grammar:edit"]
)]
#[derive(Clone)]
pub struct DeleteArchitectGrammarLanguage {
    #[path]
    pub grammar_id: String,
    #[path]
    pub language_code: String,
}

/// Get an architect grammar's language.
#[operation(
    method = GET,
    path = "/api/v2/architect/grammars/{grammarId}/languages/{languageCode}",
    output = models::GrammarLanguage,
    areas = ["architect"],
    scopes = ["architect", "architect:readonly"],
    all_permissions = ["architect:grammar:view"]
)]
#[derive(Clone)]
pub struct GetArchitectGrammarLanguage {
    #[path]
    pub grammar_id: String,
    #[path]
    pub language_code: String,
}

/// Update an architect grammar's language.
#[operation(
    method = PATCH,
    path = "/api/v2/architect/grammars/{grammarId}/languages/{languageCode}",
    output = models::GrammarLanguage,
    areas = ["architect"],
    scopes = ["architect"],
    all_permissions = ["architect:grammar:edit"]
)]
#[derive(Clone)]
pub struct PatchArchitectGrammarLanguage {
    #[path]
    pub grammar_id: String,
    #[path]
    pub language_code: String,
    #[body]
    pub body: Option<Payload<models::GrammarLanguageUpdate>>,
}

/// Delete a language's file DTMF.
#[operation(
    method = DELETE,
    path = "/api/v2/architect/grammars/{grammarId}/languages/{languageCode}/files/dtmf",
    status = 204,
    areas = ["architect"],
    scopes = ["architect"],
    all_permissions = ["architect:grammar:edit"]
)]
#[derive(Clone)]
pub struct DeleteArchitectGrammarLanguageFilesDtmf {
    #[path]
    pub grammar_id: String,
    #[path]
    pub language_code: String,
}

/// Submit a language's file DTMF.
#[operation(
    method = POST,
    path = "/api/v2/architect/grammars/{grammarId}/languages/{languageCode}/files/dtmf",
    output = models::UploadUrlResponse,
    areas = ["architect"],
    scopes = ["architect"],
    all_permissions = ["architect:grammar:edit"],
    upload(headers = "headers", url = "url")
)]
#[derive(Clone)]
pub struct PostArchitectGrammarLanguageFilesDtmf {
    #[path]
    pub grammar_id: String,
    #[path]
    pub language_code: String,
    #[body]
    pub body: Payload<models::GrammarFileUploadRequest>,
}

/// Delete a language's file voice.
#[operation(
    method = DELETE,
    path = "/api/v2/architect/grammars/{grammarId}/languages/{languageCode}/files/voice",
    status = 204,
    areas = ["architect"],
    scopes = ["architect"],
    all_permissions = ["architect:grammar:edit"]
)]
#[derive(Clone)]
pub struct DeleteArchitectGrammarLanguageFilesVoice {
    #[path]
    pub grammar_id: String,
    #[path]
    pub language_code: String,
}

/// Submit a language's file voice.
#[operation(
    method = POST,
    path = "/api/v2/architect/grammars/{grammarId}/languages/{languageCode}/files/voice",
    output = models::UploadUrlResponse,
    areas = ["architect"],
    scopes = ["architect"],
    all_permissions = ["architect:grammar:edit"],
    upload(headers = "headers", url = "url")
)]
#[derive(Clone)]
pub struct PostArchitectGrammarLanguageFilesVoice {
    #[path]
    pub grammar_id: String,
    #[path]
    pub language_code: String,
    #[body]
    pub body: Payload<models::GrammarFileUploadRequest>,
}
