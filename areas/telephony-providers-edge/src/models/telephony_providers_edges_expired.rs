// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, model};

use crate::models;

#[model]
pub struct ExpiredEdgeListing {
    pub entities: Field<Vec<models::DomainEntityRef>>,
}
