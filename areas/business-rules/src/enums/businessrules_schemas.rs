// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum BusinessRulesDataSchemaAppliesTo {
    Contact = "CONTACT",
    Conversation = "CONVERSATION",
    ExternalOrganization = "EXTERNAL_ORGANIZATION",
    OpenAction = "OPEN_ACTION",
    Workitem = "WORKITEM",
    DecisionTable = "DECISION_TABLE",
    UserCustomAttributes = "USER_CUSTOM_ATTRIBUTES",
    ExternalEvents = "EXTERNAL_EVENTS",
}
