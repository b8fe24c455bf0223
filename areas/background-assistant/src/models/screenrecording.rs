// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, model};

#[model]
pub struct BackgroundAssistantUserAuthenticatedInfo {
    #[field(required)]
    pub background_assistant_id: Field<String>,
}
