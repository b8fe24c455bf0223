// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum CommunicationEndedEventDisconnectType {
    Error = "Error",
    Peer = "Peer",
    Itself = "Self",
    System = "System",
    Transfer = "Transfer",
    TransferAcd = "TransferACD",
    TransferConference = "TransferConference",
    TransferConsult = "TransferConsult",
    TransferUser = "TransferUser",
}

#[model]
pub enum EmailCommunicationEndedEventDisconnectType {
    Unknown = "Unknown",
    Itself = "Self",
    Peer = "Peer",
    System = "System",
    Error = "Error",
    Spam = "Spam",
    Transfer = "Transfer",
    TransferAcd = "TransferACD",
    TransferUser = "TransferUser",
}

#[model]
pub enum EmailEndTransferEventFinalState {
    Completed = "Completed",
    Canceled = "Canceled",
    Failed = "Failed",
}

#[model]
pub enum EmailRoutingTransferEventTransferType {
    Attended = "Attended",
    Unattended = "Unattended",
}

#[model]
pub enum EmailUserTransferEventTransferType {
    Attended = "Attended",
    Unattended = "Unattended",
}

#[model]
pub enum EndTransferEventFinalState {
    Completed = "Completed",
    Canceled = "Canceled",
    Failed = "Failed",
}

#[model]
pub enum PhoneTransferEventTransferType {
    Attended = "Attended",
    Unattended = "Unattended",
}

#[model]
pub enum RoutingTransferEventTransferType {
    Attended = "Attended",
    Unattended = "Unattended",
}

#[model]
pub enum UserRoutingStatusEventStatus {
    OffQueue = "OffQueue",
    Idle = "Idle",
    Interacting = "Interacting",
    Communicating = "Communicating",
    NotResponding = "NotResponding",
}

#[model]
pub enum UserTransferEventTransferType {
    Attended = "Attended",
    Unattended = "Unattended",
}
