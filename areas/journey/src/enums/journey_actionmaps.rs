// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum ActionMapActionMediaType {
    Webchat = "webchat",
    WebMessagingOffer = "webMessagingOffer",
    ContentOffer = "contentOffer",
    IntegrationAction = "integrationAction",
    ArchitectFlow = "architectFlow",
    OpenAction = "openAction",
}

#[model]
pub enum EventConditionOperator {
    ContainsAll = "containsAll",
    ContainsAny = "containsAny",
    NotContainsAll = "notContainsAll",
    NotContainsAny = "notContainsAny",
    Equal = "equal",
    NotEqual = "notEqual",
    GreaterThan = "greaterThan",
    GreaterThanOrEqual = "greaterThanOrEqual",
    LessThan = "lessThan",
    LessThanOrEqual = "lessThanOrEqual",
    StartsWith = "startsWith",
    EndsWith = "endsWith",
}

#[model]
pub enum EventConditionStreamType {
    Web = "Web",
    Custom = "Custom",
    Conversation = "Conversation",
    App = "App",
}

#[model]
pub enum JourneySurveyQuestionCustomerProperty {
    GivenName = "givenName",
    FamilyName = "familyName",
    Email = "email",
    Phone = "phone",
    Gender = "gender",
    CompanyName = "companyName",
}

#[model]
pub enum JourneySurveyQuestionType {
    Text = "text",
    Hidden = "hidden",
    Select = "select",
    Checkbox = "checkbox",
    Textarea = "textarea",
}

#[model]
pub enum PatchActionMediaType {
    Webchat = "webchat",
    WebMessagingOffer = "webMessagingOffer",
    ContentOffer = "contentOffer",
    IntegrationAction = "integrationAction",
    ArchitectFlow = "architectFlow",
    OpenAction = "openAction",
}

#[model]
pub enum PatchSurveyQuestionCustomerProperty {
    GivenName = "givenName",
    FamilyName = "familyName",
    Email = "email",
    Phone = "phone",
    Gender = "gender",
    CompanyName = "companyName",
}

#[model]
pub enum PatchSurveyQuestionType {
    Text = "text",
    Hidden = "hidden",
    Select = "select",
    Checkbox = "checkbox",
    Textarea = "textarea",
}

#[model]
pub enum RequestMappingAttributeType {
    String = "String",
    Number = "Number",
    Integer = "Integer",
    Boolean = "Boolean",
}

#[model]
pub enum RequestMappingMappingType {
    Lookup = "Lookup",
    HardCoded = "HardCoded",
}

#[model]
pub enum UrlConditionOperator {
    ContainsAll = "containsAll",
    ContainsAny = "containsAny",
    NotContainsAll = "notContainsAll",
    NotContainsAny = "notContainsAny",
    Equal = "equal",
    NotEqual = "notEqual",
    GreaterThan = "greaterThan",
    GreaterThanOrEqual = "greaterThanOrEqual",
    LessThan = "lessThan",
    LessThanOrEqual = "lessThanOrEqual",
    StartsWith = "startsWith",
    EndsWith = "endsWith",
}
