// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum FacebookPermissionType {
    FacebookPrivate = "FacebookPrivate",
    FacebookPublic = "FacebookPublic",
    InstagramPrivate = "InstagramPrivate",
    InstagramPublic = "InstagramPublic",
    WhatsAppPrivate = "WhatsAppPrivate",
}
