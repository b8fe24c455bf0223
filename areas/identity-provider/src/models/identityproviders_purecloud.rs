// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, model};

#[model]
pub struct PureCloud {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub disabled: Field<bool>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}
