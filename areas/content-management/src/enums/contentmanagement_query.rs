// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum AttributeFilterItemOperator {
    In = "IN",
    Range = "RANGE",
    Equals = "EQUALS",
    Notequals = "NOTEQUALS",
    Lessthan = "LESSTHAN",
    Lessthanequals = "LESSTHANEQUALS",
    Greaterthan = "GREATERTHAN",
    Greaterthanequals = "GREATERTHANEQUALS",
    Contains = "CONTAINS",
}

#[model]
pub enum ContentFilterItemOperator {
    In = "IN",
    Range = "RANGE",
    Equals = "EQUALS",
    Notequals = "NOTEQUALS",
    Lessthan = "LESSTHAN",
    Lessthanequals = "LESSTHANEQUALS",
    Greaterthan = "GREATERTHAN",
    Greaterthanequals = "GREATERTHANEQUALS",
    Contains = "CONTAINS",
}

#[model]
pub enum ContentFilterItemType {
    Number = "NUMBER",
    String = "STRING",
    Date = "DATE",
    Boolean = "BOOLEAN",
    List = "LIST",
}

#[model]
pub enum FacetEntryTermType {
    Term = "TERM",
    Numberrange = "NUMBERRANGE",
    Numberhistogram = "NUMBERHISTOGRAM",
    Daterange = "DATERANGE",
    Datehistogram = "DATEHISTOGRAM",
    Id = "ID",
}

#[model]
pub enum TermAttributeType {
    Number = "NUMBER",
    String = "STRING",
    Date = "DATE",
    Boolean = "BOOLEAN",
    List = "LIST",
}
