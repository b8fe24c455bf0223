// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum ConversationThreadingWindowSettingMessengerType {
    Sms = "sms",
    Facebook = "facebook",
    Twitter = "twitter",
    Whatsapp = "whatsapp",
    Webmessaging = "webmessaging",
    Instagram = "instagram",
    Open = "open",
    Apple = "apple",
}
