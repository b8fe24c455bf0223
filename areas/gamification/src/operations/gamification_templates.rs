// Generated: change the generator or its overrides, never this file.

use cordboard_registry::operation;

use crate::models;

/// List gamification templates.
#[operation(
    method = GET,
    path = "/api/v2/gamification/templates",
    output = models::GetTemplatesResponse,
    areas = ["gamification"],
    scopes = ["gamification", "gamification:readonly"],
    any_permission = ["gamification:profile:view"]
)]
#[derive(Clone)]
pub struct GetGamificationTemplates {}

/// Get a gamification template.
#[operation(
    method = GET,
    path = "/api/v2/gamification/templates/{templateId}",
    output = models::ObjectiveTemplate,
    areas = ["gamification"],
    scopes = ["gamification", "gamification:readonly"],
    any_permission = ["gamification:profile:view"]
)]
#[derive(Clone)]
pub struct GetGamificationTemplate {
    #[path]
    pub template_id: String,
}
