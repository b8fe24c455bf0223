// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct CallForwarding {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub calls: Field<Vec<models::CallRoute>>,
    pub enabled: Field<bool>,
    pub modified_date: Field<Timestamp>,
    pub phone_number: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub user: Field<Box<models::User>>,
    pub voicemail: Field<Open<enums::CallForwardingVoicemail>>,
}

#[model]
pub struct CallRoute {
    pub targets: Field<Vec<models::CallTarget>>,
}

#[model]
pub struct CallTarget {
    pub r#type: Field<Open<enums::CallTargetType>>,
    pub value: Field<String>,
}
