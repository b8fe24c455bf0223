// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum ExternalSegmentSource {
    AdobeExperiencePlatform = "AdobeExperiencePlatform",
    Custom = "Custom",
}

#[model]
pub enum JourneySegmentScope {
    Session = "Session",
    Customer = "Customer",
}

#[model]
pub enum RequestExternalSegmentSource {
    AdobeExperiencePlatform = "AdobeExperiencePlatform",
    Custom = "Custom",
}
