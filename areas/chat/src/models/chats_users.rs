// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, model};

use crate::{enums, models};

#[model]
pub struct ChatUserSettings {
    #[field(required)]
    pub mobile: Field<Box<models::MobileSettings>>,
}

#[model]
pub struct MobileNotificationSettings {
    #[field(required)]
    pub when: Field<Open<enums::MobileNotificationSettingsWhen>>,
}

#[model]
pub struct MobileSettings {
    #[field(required)]
    pub notifications: Field<Box<models::MobileNotificationSettings>>,
}

#[model]
pub struct OneOnOne {
    pub pinned_messages: Field<Vec<models::AddressableEntityRef>>,
}

#[model]
pub struct UserChatSettingsPost {
    pub mentions_only: Field<bool>,
    #[field(required)]
    pub muted: Field<bool>,
    pub notify_on_reactions: Field<bool>,
}

#[model]
pub struct UserSettingsForChat {
    pub mentions_only: Field<bool>,
    #[field(required)]
    pub mobile: Field<Box<models::MobileSettings>>,
    pub muted: Field<bool>,
    pub notify_on_reactions: Field<bool>,
}
