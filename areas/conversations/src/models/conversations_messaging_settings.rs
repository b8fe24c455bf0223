// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, model};

use crate::models;

#[model]
pub struct MessagingSettingPatchRequest {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub content: Field<Box<models::ContentSetting>>,
    pub event: Field<Box<models::EventSetting>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}
