// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct CertificateAuthorityEntityListing {
    pub entities: Field<Vec<models::DomainCertificateAuthority>>,
    #[field(format = "uri")]
    pub first_uri: Field<String>,
    #[field(format = "uri")]
    pub last_uri: Field<String>,
    #[field(format = "uri")]
    pub next_uri: Field<String>,
    pub page_count: Field<i64>,
    pub page_number: Field<i64>,
    pub page_size: Field<i64>,
    #[field(format = "uri")]
    pub previous_uri: Field<String>,
    #[field(format = "uri")]
    pub self_uri: Field<String>,
    pub total: Field<i64>,
}

#[model]
pub struct DomainCertificateAuthority {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    #[field(required)]
    pub certificate: Field<String>,
    pub certificate_details: Field<Vec<models::CertificateDetails>>,
    #[field(read_only)]
    pub created_by: Field<String>,
    #[field(read_only)]
    pub created_by_app: Field<String>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    #[field(read_only)]
    pub date_modified: Field<Timestamp>,
    pub description: Field<String>,
    pub division: Field<Box<models::Division>>,
    #[field(read_only)]
    pub modified_by: Field<String>,
    #[field(read_only)]
    pub modified_by_app: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(required)]
    pub services: Field<Vec<Open<enums::DomainCertificateAuthorityServices>>>,
    #[field(read_only)]
    pub state: Field<Open<enums::DomainCertificateAuthorityState>>,
    #[field(required)]
    pub r#type: Field<Open<enums::DomainCertificateAuthorityType>>,
    pub version: Field<i64>,
}
