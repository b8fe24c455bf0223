// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum ConditionOperator {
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
    In = "IN",
    Between = "BETWEEN",
}

#[model]
pub enum ConditionPropertyType {
    LastAttemptByColumn = "LAST_ATTEMPT_BY_COLUMN",
    LastAttemptOverall = "LAST_ATTEMPT_OVERALL",
    LastWrapupByColumn = "LAST_WRAPUP_BY_COLUMN",
    LastWrapupOverall = "LAST_WRAPUP_OVERALL",
}

#[model]
pub enum ConditionType {
    WrapupCondition = "wrapupCondition",
    SystemDispositionCondition = "systemDispositionCondition",
    ContactAttributeCondition = "contactAttributeCondition",
    PhoneNumberCondition = "phoneNumberCondition",
    PhoneNumberTypeCondition = "phoneNumberTypeCondition",
    CallAnalysisCondition = "callAnalysisCondition",
    ContactPropertyCondition = "contactPropertyCondition",
    DataActionCondition = "dataActionCondition",
    TimeAndDateCondition = "timeAndDateCondition",
}

#[model]
pub enum ConditionValueType {
    String = "STRING",
    Numeric = "NUMERIC",
    Datetime = "DATETIME",
    Period = "PERIOD",
}

#[model]
pub enum DataActionConditionPredicateOutputOperator {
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
}

#[model]
pub enum DialerActionActionTypeName {
    DoNotDial = "DO_NOT_DIAL",
    ModifyContactAttribute = "MODIFY_CONTACT_ATTRIBUTE",
    SwitchToPreview = "SWITCH_TO_PREVIEW",
    AppendNumberToDncList = "APPEND_NUMBER_TO_DNC_LIST",
    AppendCustomEntryToDncList = "APPEND_CUSTOM_ENTRY_TO_DNC_LIST",
    ScheduleCallback = "SCHEDULE_CALLBACK",
    ContactUncallable = "CONTACT_UNCALLABLE",
    NumberUncallable = "NUMBER_UNCALLABLE",
    SetCallerId = "SET_CALLER_ID",
    SetSkills = "SET_SKILLS",
    DataAction = "DATA_ACTION",
}

#[model]
pub enum DialerActionType {
    Action = "Action",
    ModifyContactAttribute = "modifyContactAttribute",
    DataActionBehavior = "dataActionBehavior",
}

#[model]
pub enum DialerActionUpdateOption {
    Set = "SET",
    Increment = "INCREMENT",
    Decrement = "DECREMENT",
    CurrentTime = "CURRENT_TIME",
}

#[model]
pub enum DialerRuleCategory {
    DialerPrecall = "DIALER_PRECALL",
    DialerWrapup = "DIALER_WRAPUP",
}

#[model]
pub enum TimeAndDateSubConditionOperator {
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
    In = "IN",
    Between = "BETWEEN",
}

#[model]
pub enum TimeAndDateSubConditionType {
    TimeOfDay = "timeOfDay",
    DayOfWeek = "dayOfWeek",
    DayOfMonth = "dayOfMonth",
    SpecificDate = "specificDate",
}
