// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, model};

use crate::models;

#[model]
pub struct Certificate {
    #[field(required)]
    pub certificate: Field<String>,
}

#[model]
pub struct ParsedCertificate {
    pub certificate_details: Field<Vec<models::CertificateDetails>>,
}
