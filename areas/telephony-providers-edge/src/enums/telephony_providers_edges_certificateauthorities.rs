// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum DomainCertificateAuthorityServices {
    Sip = "SIP",
    Provision = "PROVISION",
    ProvisionPhone = "PROVISION_PHONE",
}

#[model]
pub enum DomainCertificateAuthorityState {
    Active = "active",
    Inactive = "inactive",
    Deleted = "deleted",
}

#[model]
pub enum DomainCertificateAuthorityType {
    Managed = "MANAGED",
    Remote = "REMOTE",
}
