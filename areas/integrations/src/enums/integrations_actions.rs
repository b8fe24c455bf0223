// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum ActionCertificateSigningAuthority {
    DigiCert = "DigiCert",
    Genesys = "Genesys",
}

#[model]
pub enum ActionCertificateStatus {
    Current = "Current",
    Upcoming = "Upcoming",
}

#[model]
pub enum ActionCertificateType {
    Client = "Client",
}

#[model]
pub enum FunctionRuntimeStatus {
    Available = "Available",
    Deprecated = "Deprecated",
    Unavailable = "Unavailable",
}

#[model]
pub enum FunctionZipConfigStatus {
    Pending = "Pending",
    Transferring = "Transferring",
    Available = "Available",
    Unknown = "Unknown",
    Invalid = "Invalid",
    InvalidFormat = "InvalidFormat",
    InvalidFile = "InvalidFile",
}
