// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum AuthorizationPolicyEffect {
    Allow = "ALLOW",
    Deny = "DENY",
}

#[model]
pub enum PolicyAttributeType {
    Boolean = "BOOLEAN",
    Number = "NUMBER",
    String = "STRING",
    StringList = "STRING_LIST",
    Time = "TIME",
    RelativeTime = "RELATIVE_TIME",
    Date = "DATE",
    TimeRange = "TIME_RANGE",
    DayRange = "DAY_RANGE",
    IpAddress = "IP_ADDRESS",
    IpCidr = "IP_CIDR",
}

#[model]
pub enum SubjectType {
    User = "USER",
    Client = "CLIENT",
    Group = "GROUP",
    Team = "TEAM",
    All = "ALL",
}
