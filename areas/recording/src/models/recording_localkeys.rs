// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct EncryptionKey {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub create_date: Field<Timestamp>,
    pub key_configuration_type: Field<Open<enums::EncryptionKeyKeyConfigurationType>>,
    pub keydata_summary: Field<String>,
    pub kms_key_arn: Field<String>,
    pub local_encryption_configuration: Field<Box<models::LocalEncryptionConfiguration>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub user: Field<Box<models::User>>,
}

#[model]
pub struct LocalEncryptionConfiguration {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    #[field(required)]
    pub api_id: Field<String>,
    #[field(required)]
    pub api_key: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(required)]
    pub url: Field<String>,
}

#[model]
pub struct LocalEncryptionKeyRequest {
    #[field(required)]
    pub config_id: Field<String>,
    #[field(required)]
    pub keypair_id: Field<String>,
    #[field(required)]
    pub public_key: Field<String>,
}
