// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Get email settings.
#[operation(
    method = GET,
    path = "/api/v2/emails/settings",
    output = models::EmailSettings,
    areas = ["emails", "settings"],
    scopes = ["conversations", "conversations:readonly"],
    any_permission = ["conversation:settings:view"]
)]
#[derive(Clone)]
pub struct GetEmailsSettings {}

/// Update email settings.
#[operation(
    method = PATCH,
    path = "/api/v2/emails/settings",
    output = models::EmailSettings,
    areas = ["emails", "settings"],
    scopes = ["conversations"],
    any_permission = ["conversation:settings:edit"]
)]
#[derive(Clone)]
pub struct PatchEmailsSettings {
    #[body]
    pub body: Option<Payload<models::EmailSettings>>,
}

/// Delete email settings threading.
#[operation(
    method = DELETE,
    path = "/api/v2/emails/settings/threading",
    status = 204,
    areas = ["emails", "settings"],
    scopes = ["conversations"],
    any_permission = ["conversation:emailThreadingSettings:edit"]
)]
#[derive(Clone)]
pub struct DeleteEmailsSettingsThreading {}

/// Get email settings threading.
#[operation(
    method = GET,
    path = "/api/v2/emails/settings/threading",
    output = models::EmailThreadingSettings,
    areas = ["emails", "settings"],
    scopes = ["conversations", "conversations:readonly"],
    any_permission = ["conversation:emailThreadingSettings:view"]
)]
#[derive(Clone)]
pub struct GetEmailsSettingsThreading {}

/// Update email settings threading.
#[operation(
    method = PATCH,
    path = "/api/v2/emails/settings/threading",
    output = models::EmailThreadingSettings,
    areas = ["emails", "settings"],
    scopes = ["conversations"],
    any_permission = ["conversation:emailThreadingSettings:edit"]
)]
#[derive(Clone)]
pub struct PatchEmailsSettingsThreading {
    #[body]
    pub body: Option<Payload<models::EmailThreadingSettings>>,
}
