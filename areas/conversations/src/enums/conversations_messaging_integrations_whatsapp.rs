// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum WhatsAppIntegrationActivationStatusCode {
    CodeSent = "CodeSent",
    WaitRequired = "WaitRequired",
    ActivationFailed = "ActivationFailed",
    CodeConfirmed = "CodeConfirmed",
    ConfirmationFailed = "ConfirmationFailed",
    ResendCode = "ResendCode",
}

#[model]
pub enum WhatsAppIntegrationCreateStatus {
    Initiated = "Initiated",
    Completed = "Completed",
    Error = "Error",
}

#[model]
pub enum WhatsAppIntegrationStatus {
    Active = "Active",
    Inactive = "Inactive",
    Error = "Error",
    Starting = "Starting",
    Incomplete = "Incomplete",
    Deleting = "Deleting",
    DeletionFailed = "DeletionFailed",
    Failed = "Failed",
}
