// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum AuditQuerySortName {
    Timestamp = "Timestamp",
}

#[model]
pub enum AuditQuerySortSortOrder {
    Ascending = "ascending",
    Descending = "descending",
}
