// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, model};

#[model]
pub struct CalendarUrlResponse {
    pub calendar_url: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}
