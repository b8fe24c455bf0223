// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum ConversationParticipantSearchCriteriaOperator {
    And = "AND",
    Or = "OR",
    Not = "NOT",
}

#[model]
pub enum ConversationParticipantSearchCriteriaType {
    Exact = "EXACT",
    DateRange = "DATE_RANGE",
}

#[model]
pub enum ConversationParticipantSearchRequestSortOrder {
    Asc = "ASC",
    Desc = "DESC",
    Score = "SCORE",
}

#[model]
pub enum CreateCallbackOnConversationCommandCustomerFirstCallbackDeliveryMode {
    UseQueueSetting = "UseQueueSetting",
    UseAgentReservation = "UseAgentReservation",
    NoAgentReservation = "NoAgentReservation",
}

#[model]
pub enum SecureSessionState {
    Pending = "PENDING",
    Completed = "COMPLETED",
    Failed = "FAILED",
}

#[model]
pub enum TransferToAddressRequestTransferType {
    Attended = "Attended",
    Unattended = "Unattended",
}

#[model]
pub enum TransferToAgentRequestTransferType {
    Attended = "Attended",
    Unattended = "Unattended",
}

#[model]
pub enum TransferToExternalContactRequestPhoneType {
    WorkPhone = "WorkPhone",
    CellPhone = "CellPhone",
    HomePhone = "HomePhone",
    OtherPhone = "OtherPhone",
}

#[model]
pub enum TransferToExternalContactRequestTransferType {
    Attended = "Attended",
    Unattended = "Unattended",
}

#[model]
pub enum TransferToExternalRequestTransferType {
    Attended = "Attended",
    Unattended = "Unattended",
}

#[model]
pub enum TransferToQueueRequestTransferType {
    Attended = "Attended",
    Unattended = "Unattended",
}
