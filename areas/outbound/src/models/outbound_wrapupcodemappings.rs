// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Map, Open, Timestamp, model};

use crate::enums;

#[model]
pub struct WrapUpCodeMapping {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    #[field(read_only)]
    pub date_modified: Field<Timestamp>,
    #[field(unique_items)]
    pub default_set: Field<Vec<Open<enums::WrapUpCodeMappingDefaultSet>>>,
    pub mapping: Field<Map<Vec<Open<enums::WrapUpCodeMappingMapping>>>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub version: Field<i64>,
}
