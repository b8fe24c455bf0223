// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum MaskingRuleDirection {
    Inbound = "inbound",
    Outbound = "outbound",
}

#[model]
pub enum MaskingRuleType {
    Custom = "Custom",
    Predefined = "Predefined",
    Default = "Default",
}
