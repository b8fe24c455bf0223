// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, model};

#[model]
pub struct GeolocationSettings {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub enabled: Field<bool>,
    #[field(secret)]
    pub mapbox_key: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}
