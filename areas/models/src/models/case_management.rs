// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, model};

#[model]
pub struct ConversationReference {
    pub id: Field<String>,
    #[field(format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct StarrableDivision {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct WorkitemReference {
    pub id: Field<String>,
    pub name: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}
