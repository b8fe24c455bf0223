// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, model};

use crate::enums;

#[model]
pub struct ConversationAssociation {
    #[field(required)]
    pub communication_id: Field<String>,
    #[field(required)]
    pub conversation_id: Field<String>,
    pub external_contact_id: Field<String>,
    #[field(required)]
    pub media_type: Field<Open<enums::ConversationAssociationMediaType>>,
}
