// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, model};

use crate::{enums, models};

#[model]
pub struct ConversationEncryptionConfiguration {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub key_configuration_type: Field<Open<enums::ConversationEncryptionConfigurationKeyConfigurationType>>,
    pub last_error: Field<Box<models::ErrorBody>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(required)]
    pub url: Field<String>,
}

#[model]
pub struct ConversationEncryptionConfigurationListing {
    pub entities: Field<Vec<models::ConversationEncryptionConfiguration>>,
    #[field(format = "uri")]
    pub self_uri: Field<String>,
    pub total: Field<i64>,
}
