// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Map, Open, model};

use crate::enums;

#[model]
pub struct AuditQuerySort {
    #[field(required)]
    pub name: Field<Open<enums::AuditQuerySortName>>,
    #[field(required)]
    pub sort_order: Field<Open<enums::AuditQuerySortSortOrder>>,
}

#[model]
pub struct MessageInfo {
    pub localizable_message_code: Field<String>,
    pub message: Field<String>,
    pub message_params: Field<Map<String>>,
    pub message_with_params: Field<String>,
}

#[model]
pub struct PropertyChange {
    pub new_values: Field<Vec<String>>,
    pub old_values: Field<Vec<String>>,
    pub property: Field<String>,
}
