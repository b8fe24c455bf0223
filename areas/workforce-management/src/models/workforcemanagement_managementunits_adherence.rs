// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, model};

use crate::models;

#[model]
pub struct UserScheduleAdherenceListing {
    #[field(read_only)]
    pub download_url: Field<String>,
    pub entities: Field<Vec<models::UserScheduleAdherence>>,
}
