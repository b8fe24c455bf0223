// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, model};

#[model]
pub struct AvailableTranslations {
    pub builtin: Field<Vec<String>>,
    pub org_specific: Field<Vec<String>>,
}
