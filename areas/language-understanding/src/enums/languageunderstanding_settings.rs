// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum SupportedEntityTypeStatusListSlotType {
    All = "All",
    Restricted = "Restricted",
    Unrestricted = "Unrestricted",
}

#[model]
pub enum SupportedLanguagesInfoDefinitionStatus {
    EarlyPreview = "EARLY_PREVIEW",
    Preview = "PREVIEW",
    Ga = "GA",
}
