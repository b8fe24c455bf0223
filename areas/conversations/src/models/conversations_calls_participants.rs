// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, model};

use crate::{enums, models};

#[model]
pub struct ConsultTransfer {
    pub consulting_user_id: Field<String>,
    #[field(required)]
    pub destination: Field<Box<models::Destination>>,
    #[field(required)]
    pub speak_to: Field<Open<enums::ConsultTransferSpeakTo>>,
}

#[model]
pub struct ConsultTransferResponse {
    #[field(required)]
    pub destination_participant_id: Field<String>,
}

#[model]
pub struct ConsultTransferToAddress {
    pub address: Field<String>,
    pub consulting_user_id: Field<String>,
    #[field(required)]
    pub speak_to: Field<Open<enums::ConsultTransferToAddressSpeakTo>>,
}

#[model]
pub struct ConsultTransferToAgent {
    pub consulting_user_id: Field<String>,
    #[field(required)]
    pub speak_to: Field<Open<enums::ConsultTransferToAgentSpeakTo>>,
    pub user_display_name: Field<String>,
    pub user_id: Field<String>,
}

#[model]
pub struct ConsultTransferToExternal {
    pub address: Field<String>,
    pub consulting_user_id: Field<String>,
    #[field(required)]
    pub speak_to: Field<Open<enums::ConsultTransferToExternalSpeakTo>>,
}

#[model]
pub struct ConsultTransferToExternalContact {
    pub consulting_user_id: Field<String>,
    #[field(required)]
    pub contact_id: Field<String>,
    #[field(required)]
    pub phone_type: Field<Open<enums::ConsultTransferToExternalContactPhoneType>>,
    #[field(required)]
    pub speak_to: Field<Open<enums::ConsultTransferToExternalContactSpeakTo>>,
}

#[model]
pub struct ConsultTransferToQueue {
    pub consulting_user_id: Field<String>,
    pub queue_id: Field<String>,
    pub queue_name: Field<String>,
    #[field(required)]
    pub speak_to: Field<Open<enums::ConsultTransferToQueueSpeakTo>>,
}

#[model]
pub struct ConsultTransferUpdate {
    pub consulting_user_id: Field<String>,
    #[field(required)]
    pub speak_to: Field<Open<enums::ConsultTransferUpdateSpeakTo>>,
}

#[model]
pub struct MandatoryPostCallActionInput {
    pub destination: Field<String>,
    pub invocation_data: Field<String>,
}

#[model]
pub struct SetUuiDataRequest {
    pub uui_data: Field<String>,
}

#[model]
pub struct SnippetRecordingRequest {
    pub record: Field<bool>,
    #[field(required)]
    pub r#type: Field<Open<enums::SnippetRecordingRequestType>>,
}
