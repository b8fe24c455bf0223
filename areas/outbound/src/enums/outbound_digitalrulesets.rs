// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum AppendToDncActionSettingsListType {
    Rds = "Rds",
    RdsCustom = "RdsCustom",
}

#[model]
pub enum ContactAddressConditionSettingsOperator {
    Equals = "Equals",
    Contains = "Contains",
    BeginsWith = "BeginsWith",
    EndsWith = "EndsWith",
}

#[model]
pub enum ContactAddressTypeConditionSettingsOperator {
    Equals = "Equals",
    Contains = "Contains",
    BeginsWith = "BeginsWith",
    EndsWith = "EndsWith",
}

#[model]
pub enum ContactColumnConditionSettingsOperator {
    Equals = "Equals",
    LessThan = "LessThan",
    LessThanEquals = "LessThanEquals",
    GreaterThan = "GreaterThan",
    GreaterThanEquals = "GreaterThanEquals",
    Contains = "Contains",
    BeginsWith = "BeginsWith",
    EndsWith = "EndsWith",
    Before = "Before",
    After = "After",
}

#[model]
pub enum ContactColumnConditionSettingsValueType {
    DateTime = "DateTime",
    Numeric = "Numeric",
    Period = "Period",
    String = "String",
}

#[model]
pub enum DigitalDataActionConditionPredicateOutputOperator {
    Equals = "Equals",
    LessThan = "LessThan",
    LessThanEquals = "LessThanEquals",
    GreaterThan = "GreaterThan",
    GreaterThanEquals = "GreaterThanEquals",
    Contains = "Contains",
    BeginsWith = "BeginsWith",
    EndsWith = "EndsWith",
    Before = "Before",
    After = "After",
}

#[model]
pub enum DigitalRuleCategory {
    PreContact = "PreContact",
    PostContact = "PostContact",
}

#[model]
pub enum LastAttemptByColumnConditionSettingsOperator {
    Before = "Before",
    After = "After",
}

#[model]
pub enum LastAttemptOverallConditionSettingsMediaTypes {
    Voice = "Voice",
    Email = "Email",
    Sms = "Sms",
    WhatsApp = "WhatsApp",
}

#[model]
pub enum LastAttemptOverallConditionSettingsOperator {
    Before = "Before",
    After = "After",
}

#[model]
pub enum MarkContactUncontactableActionSettingsMediaTypes {
    Voice = "Voice",
    Email = "Email",
    Sms = "Sms",
    WhatsApp = "WhatsApp",
}

#[model]
pub enum UpdateContactColumnActionSettingsUpdateOption {
    Set = "Set",
    Increment = "Increment",
    Decrement = "Decrement",
    CurrentTime = "CurrentTime",
}
