// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Timestamp, model};

#[model]
pub struct CertificateDetails {
    pub expiration_date: Field<Timestamp>,
    pub expired: Field<bool>,
    pub issue_date: Field<Timestamp>,
    pub issuer: Field<String>,
    pub signature_valid: Field<bool>,
    pub subject: Field<String>,
    pub valid: Field<bool>,
}

#[model]
pub struct ServerDate {
    pub current_date: Field<Timestamp>,
}
