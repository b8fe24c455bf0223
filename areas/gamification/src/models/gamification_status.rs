// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, model};

#[model]
pub struct GamificationStatus {
    pub automatic_user_assignment: Field<bool>,
    #[field(format = "date")]
    pub date_start: Field<String>,
    #[field(format = "date")]
    pub date_start_personal_best: Field<String>,
    pub is_active: Field<bool>,
}
