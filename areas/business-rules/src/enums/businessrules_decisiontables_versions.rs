// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum LiteralSpecial {
    Wildcard = "Wildcard",
    Null = "Null",
    Empty = "Empty",
    CurrentTime = "CurrentTime",
}

#[model]
pub enum RowSearchPredicateOperator {
    Equals = "Equals",
    StartsWith = "StartsWith",
    GreaterThan = "GreaterThan",
    GreaterThanOrEquals = "GreaterThanOrEquals",
    LessThan = "LessThan",
    LessThanOrEquals = "LessThanOrEquals",
    ContainsItem = "ContainsItem",
}

#[model]
pub enum RowSearchPredicateSpecial {
    Wildcard = "Wildcard",
    Null = "Null",
    Empty = "Empty",
    CurrentTime = "CurrentTime",
}
