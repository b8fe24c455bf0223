// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum AppleIntegrationCreateStatus {
    Initiated = "Initiated",
    Completed = "Completed",
    Error = "Error",
}

#[model]
pub enum ApplePayPaymentCapabilities {
    V3ds = "3DS",
    CreditCard = "creditCard",
    DebitCard = "debitCard",
}

#[model]
pub enum ApplePaySupportedPaymentNetworks {
    Amex = "amex",
    Discover = "discover",
    Jcb = "jcb",
    MasterCard = "masterCard",
    PrivateLabel = "privateLabel",
    Visa = "visa",
}
