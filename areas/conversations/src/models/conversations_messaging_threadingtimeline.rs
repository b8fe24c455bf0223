// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, model};

use crate::{enums, models};

#[model]
pub struct ConversationThreadingWindow {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(read_only)]
    pub default_timeout_minutes: Field<i64>,
    #[field(required)]
    pub settings: Field<Vec<models::ConversationThreadingWindowSetting>>,
}

#[model]
pub struct ConversationThreadingWindowSetting {
    #[field(required)]
    pub messenger_type: Field<Open<enums::ConversationThreadingWindowSettingMessengerType>>,
    #[field(required)]
    pub timeout_in_minutes: Field<i64>,
}
