// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Get a language understanding ignore phrase.
#[operation(
    method = GET,
    path = "/api/v2/languageunderstanding/ignorephrases/{languageCode}",
    output = models::IgnoredMinedPhraseListing,
    areas = ["language-understanding"],
    scopes = ["language-understanding", "language-understanding:readonly"],
    all_permissions = ["languageUnderstanding:ignoredPhrase:view"],
    paging(
        item = models::IgnoredMinedEntity,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetLanguageunderstandingIgnorephrase {
    #[path]
    pub language_code: String,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query]
    pub text: Option<String>,
    #[query(default = "desc", values = ["asc", "desc"])]
    pub sort_order: Option<String>,
    #[query(default = "dateModified", values = ["dateModified", "text"])]
    pub sort_by: Option<String>,
}

/// Submit a language understanding ignore phrase.
#[operation(
    method = POST,
    path = "/api/v2/languageunderstanding/ignorephrases/{languageCode}",
    output = models::IgnorePhrasesResponse,
    areas = ["language-understanding"],
    scopes = ["language-understanding", "language-understanding:readonly"],
    all_permissions = ["languageUnderstanding:ignoredPhrase:add"]
)]
#[derive(Clone)]
pub struct PostLanguageunderstandingIgnorephrase {
    #[path]
    pub language_code: String,
    #[body]
    pub body: Payload<models::IgnorePhrasesRequest>,
}

/// Remove a language understanding ignore phrase.
#[operation(
    method = POST,
    path = "/api/v2/languageunderstanding/ignorephrases/{languageCode}/remove",
    status = 204,
    areas = ["language-understanding"],
    effect = delete,
    resend_safe = false,
    scopes = ["language-understanding", "language-understanding:readonly"],
    all_permissions = ["languageUnderstanding:ignoredPhrase:delete"]
)]
#[derive(Clone)]
pub struct PostLanguageunderstandingIgnorephraseRemove {
    #[path]
    pub language_code: String,
    #[body]
    pub body: Payload<models::RemoveEntitiesRequest>,
}
