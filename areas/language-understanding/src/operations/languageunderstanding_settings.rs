// Generated: change the generator or its overrides, never this file.

use cordboard_registry::operation;

use crate::models;

/// Get language understanding settings.
#[operation(
    method = GET,
    path = "/api/v2/languageunderstanding/settings",
    output = models::NluOrganization,
    areas = ["language-understanding"],
    scopes = ["language-understanding", "language-understanding:readonly"],
    any_permission = ["languageUnderstanding:settings:view"]
)]
#[derive(Clone)]
pub struct GetLanguageunderstandingSettings {}
