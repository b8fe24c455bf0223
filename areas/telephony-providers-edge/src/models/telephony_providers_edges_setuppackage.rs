// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, model};

use crate::models;

#[model]
pub struct MetaData {
    #[field(name = "pairing-token")]
    pub pairing_token: Field<String>,
    #[field(name = "pairing-trust")]
    pub pairing_trust: Field<Vec<String>>,
    #[field(name = "pairing-url")]
    pub pairing_url: Field<String>,
}

#[model]
pub struct VmPairingInfo {
    #[field(name = "auth-token")]
    pub auth_token: Field<String>,
    #[field(name = "edge-id")]
    pub edge_id: Field<String>,
    #[field(name = "meta-data")]
    pub meta_data: Field<Box<models::MetaData>>,
    #[field(name = "org-id")]
    pub org_id: Field<String>,
}
