// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum WorkitemsAttributeChangeWorkitemStatusCategoryNewValue {
    Open = "Open",
    InProgress = "InProgress",
    Waiting = "Waiting",
    Closed = "Closed",
    Unknown = "Unknown",
}

#[model]
pub enum WorkitemsAttributeChangeWorkitemStatusCategoryOldValue {
    Open = "Open",
    InProgress = "InProgress",
    Waiting = "Waiting",
    Closed = "Closed",
    Unknown = "Unknown",
}

#[model]
pub enum WrapupDeltaAction {
    Add = "Add",
    Remove = "Remove",
}
