// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum WidgetClientConfigV1WebChatSkin {
    Basic = "basic",
    ModernCaretSkin = "modern-caret-skin",
}

#[model]
pub enum WidgetClientConfigV1HttpWebChatSkin {
    Basic = "basic",
    ModernCaretSkin = "modern-caret-skin",
}

#[model]
pub enum WidgetDeploymentClientType {
    V1 = "v1",
    V2 = "v2",
    V1Http = "v1-http",
    ThirdParty = "third-party",
}
