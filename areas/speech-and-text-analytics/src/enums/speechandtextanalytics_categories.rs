// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum CategoryRequestInteractionType {
    Voice = "Voice",
    Digital = "Digital",
    All = "All",
}

#[model]
pub enum InfixOperatorOperatorType {
    Or = "Or",
    And = "And",
    Near = "Near",
}

#[model]
pub enum OperandType {
    Term = "Term",
    Topic = "Topic",
    OperandGroup = "OperandGroup",
}

#[model]
pub enum OperandPositionEndingPositionDirection {
    FromStart = "FromStart",
    FromEnd = "FromEnd",
}

#[model]
pub enum OperandPositionStartingPositionDirection {
    FromStart = "FromStart",
    FromEnd = "FromEnd",
}

#[model]
pub enum StaCategoryInteractionType {
    Voice = "Voice",
    Digital = "Digital",
    All = "All",
}

#[model]
pub enum TermParticipantType {
    Internal = "Internal",
    External = "External",
    Both = "Both",
}
