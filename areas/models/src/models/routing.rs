// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, Timestamp, model};

use crate::enums;

#[model]
pub struct RoutingSkill {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    #[field(read_only)]
    pub date_modified: Field<Timestamp>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(read_only)]
    pub state: Field<Open<enums::RoutingSkillState>>,
    #[field(read_only)]
    pub version: Field<String>,
}
