// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, model};

use crate::enums;

#[model]
pub struct AlertablePresences {
    #[field(required)]
    pub alertable_presences: Field<Vec<Open<enums::AlertablePresencesAlertablePresences>>>,
}
