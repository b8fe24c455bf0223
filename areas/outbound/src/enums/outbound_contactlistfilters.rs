// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum ContactColumnTimeZoneColumnType {
    Phone = "PHONE",
    Zip = "ZIP",
}

#[model]
pub enum ContactListFilterFilterType {
    And = "AND",
    Or = "OR",
}

#[model]
pub enum ContactListFilterSourceType {
    ContactList = "ContactList",
    ContactListTemplate = "ContactListTemplate",
}

#[model]
pub enum ContactListFilterClauseFilterType {
    And = "AND",
    Or = "OR",
}

#[model]
pub enum ContactListFilterPredicateColumnType {
    Numeric = "numeric",
    Alphabetic = "alphabetic",
}

#[model]
pub enum ContactListFilterPredicateOperator {
    Equals = "EQUALS",
    LessThan = "LESS_THAN",
    LessThanEquals = "LESS_THAN_EQUALS",
    GreaterThan = "GREATER_THAN",
    GreaterThanEquals = "GREATER_THAN_EQUALS",
    Contains = "CONTAINS",
    BeginsWith = "BEGINS_WITH",
    EndsWith = "ENDS_WITH",
    Before = "BEFORE",
    After = "AFTER",
    Between = "BETWEEN",
    In = "IN",
}

#[model]
pub enum MessageEvaluationMessageType {
    Sms = "Sms",
    Email = "Email",
    WhatsApp = "WhatsApp",
}
