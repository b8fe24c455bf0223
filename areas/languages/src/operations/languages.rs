// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Json, Map, Payload, operation};

use crate::models;

/// List languages.
#[operation(
    method = GET,
    path = "/api/v2/languages",
    output = models::LanguageEntityListing,
    areas = ["languages"],
    lifecycle = deprecated,
    scopes = ["routing", "routing:readonly"],
    any_permission = ["routing:skill:manage"],
    paging(
        item = models::Language,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetLanguages {
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = "ASC", values = ["ascending", "descending"])]
    pub sort_order: Option<String>,
    #[query]
    pub name: Option<String>,
}

/// Create a language.
#[operation(
    method = POST,
    path = "/api/v2/languages",
    output = models::Language,
    areas = ["languages"],
    lifecycle = deprecated,
    scopes = ["routing"],
    any_permission = ["routing:skill:manage"]
)]
#[derive(Clone)]
pub struct PostLanguages {
    #[body]
    pub body: Payload<models::Language>,
}

/// Get language translations.
#[operation(
    method = GET,
    path = "/api/v2/languages/translations",
    output = models::AvailableTranslations,
    areas = ["languages"],
    scopes = ["users", "users:readonly"]
)]
#[derive(Clone)]
pub struct GetLanguagesTranslations {}

/// Get language translation builtin.
#[operation(
    method = GET,
    path = "/api/v2/languages/translations/builtin",
    output = Map<Json>,
    areas = ["languages"],
    scopes = ["users", "users:readonly"]
)]
#[derive(Clone)]
pub struct GetLanguagesTranslationsBuiltin {
    #[query]
    pub language: String,
}

/// Get language translation organization.
#[operation(
    method = GET,
    path = "/api/v2/languages/translations/organization",
    output = Map<Json>,
    areas = ["languages"],
    scopes = ["users", "users:readonly"]
)]
#[derive(Clone)]
pub struct GetLanguagesTranslationsOrganization {
    #[query]
    pub language: String,
}

/// Get a language translation user.
#[operation(
    method = GET,
    path = "/api/v2/languages/translations/users/{userId}",
    output = Map<Json>,
    areas = ["languages"],
    scopes = ["users", "users:readonly"]
)]
#[derive(Clone)]
pub struct GetLanguagesTranslationsUser {
    #[path]
    pub user_id: String,
}

/// Delete a language.
#[operation(
    method = DELETE,
    path = "/api/v2/languages/{languageId}",
    areas = ["languages"],
    lifecycle = deprecated,
    scopes = ["routing"],
    any_permission = ["routing:skill:manage"]
)]
#[derive(Clone)]
pub struct DeleteLanguage {
    #[path]
    pub language_id: String,
}

/// Get a language.
#[operation(
    method = GET,
    path = "/api/v2/languages/{languageId}",
    output = models::Language,
    areas = ["languages"],
    lifecycle = deprecated,
    scopes = ["routing", "routing:readonly"],
    any_permission = ["routing:skill:manage"]
)]
#[derive(Clone)]
pub struct GetLanguage {
    #[path]
    pub language_id: String,
}
