// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Decimal, Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct ApprovalNamespace {
    #[field(read_only)]
    pub namespace: Field<Open<enums::ApprovalNamespaceNamespace>>,
    #[field(read_only)]
    pub status: Field<Open<enums::ApprovalNamespaceStatus>>,
    #[field(read_only)]
    pub r#type: Field<Open<enums::ApprovalNamespaceType>>,
}

#[model]
pub struct EmbeddedIntegration {
    pub domain_whitelist: Field<Vec<String>>,
    pub enable_whitelist: Field<bool>,
}

#[model]
pub struct FeatureState {
    pub enabled: Field<bool>,
}

#[model]
pub struct FreeTrialLimit {
    pub default_value: Field<i64>,
    pub description: Field<String>,
    pub key: Field<String>,
    pub resource: Field<String>,
}

#[model]
pub struct FreeTrialLimitDocs {
    pub namespaces: Field<Vec<models::FreeTrialNamespace>>,
}

#[model]
pub struct FreeTrialNamespace {
    pub name: Field<String>,
    pub friendly_name: Field<String>,
    pub limits: Field<Vec<models::FreeTrialLimit>>,
}

#[model]
pub struct IpAddressAuthentication {
    pub network_whitelist: Field<Vec<String>>,
}

#[model]
pub struct LimitChangeRequestDetails {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(read_only)]
    pub approval_namespaces: Field<Vec<models::ApprovalNamespace>>,
    #[field(read_only)]
    pub current_value: Field<Decimal>,
    #[field(read_only)]
    pub date_completed: Field<Timestamp>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    #[field(required)]
    pub description: Field<String>,
    #[field(required)]
    pub key: Field<String>,
    #[field(required)]
    pub namespace: Field<Open<enums::LimitChangeRequestDetailsNamespace>>,
    #[field(read_only)]
    pub reject_reason: Field<Open<enums::LimitChangeRequestDetailsRejectReason>>,
    #[field(required)]
    pub requested_value: Field<Decimal>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(read_only)]
    pub status: Field<Open<enums::LimitChangeRequestDetailsStatus>>,
    #[field(read_only)]
    pub status_history: Field<Vec<models::StatusChange>>,
    #[field(required)]
    pub support_case_url: Field<String>,
}

#[model]
pub struct LimitChangeRequestsEntityListing {
    pub entities: Field<Vec<models::LimitChangeRequestDetails>>,
    pub next_uri: Field<String>,
    pub previous_uri: Field<String>,
    pub self_uri: Field<String>,
}

#[model]
pub struct LimitDocs {
    pub configurable: Field<bool>,
    pub default_value: Field<i64>,
    pub description: Field<String>,
    pub key: Field<String>,
    pub resource: Field<String>,
    pub trackable: Field<bool>,
}

#[model]
pub struct LimitDocumentation {
    pub namespaces: Field<Vec<models::NamespaceDocs>>,
    pub url: Field<String>,
}

#[model]
pub struct LimitsEntityListing {
    pub entities: Field<Vec<models::Limit>>,
}

#[model]
pub struct NamespaceDocs {
    pub name: Field<String>,
    pub friendly_name: Field<String>,
    pub limits: Field<Vec<models::LimitDocs>>,
}

#[model]
pub struct OrgAuthSettings {
    pub domain_allowlist: Field<Vec<String>>,
    pub domain_allowlist_enabled: Field<bool>,
    pub inactivity_timeout_exclusions: Field<Vec<String>>,
    pub ip_address_allowlist: Field<Vec<String>>,
    pub multifactor_authentication_required: Field<bool>,
    pub password_requirements: Field<Box<models::PasswordRequirements>>,
    pub universal_logout: Field<bool>,
}

#[model]
pub struct OrgWhitelistSettings {
    pub domain_whitelist: Field<Vec<String>>,
    pub enable_whitelist: Field<bool>,
}

#[model]
pub struct OrganizationFeatures {
    pub chat: Field<bool>,
    pub contact_center: Field<bool>,
    pub custserv: Field<bool>,
    pub directory: Field<bool>,
    pub hipaa: Field<bool>,
    pub informal_photos: Field<bool>,
    pub pci: Field<bool>,
    pub purecloud: Field<bool>,
    pub purecloud_voice: Field<bool>,
    #[field(name = "realtimeCIC")]
    pub realtime_cic: Field<bool>,
    pub uc_enabled: Field<bool>,
    pub unified_communications: Field<bool>,
    pub xmpp_federation: Field<bool>,
}

#[model]
pub struct PagedNamespaceListing {}

#[model]
pub struct PasswordRequirements {
    pub expiration_days: Field<i64>,
    pub minimum_age_seconds: Field<i64>,
    pub minimum_digits: Field<i64>,
    pub minimum_length: Field<i64>,
    pub minimum_letters: Field<i64>,
    pub minimum_lower: Field<i64>,
    pub minimum_specials: Field<i64>,
    pub minimum_upper: Field<i64>,
}

#[model]
pub struct StatusChange {
    #[field(read_only)]
    pub date_status_changed: Field<Timestamp>,
    #[field(read_only)]
    pub message: Field<String>,
    #[field(read_only)]
    pub namespace: Field<Open<enums::StatusChangeNamespace>>,
    #[field(read_only)]
    pub previous_status: Field<Open<enums::StatusChangePreviousStatus>>,
    #[field(read_only)]
    pub reject_reason: Field<Open<enums::StatusChangeRejectReason>>,
    #[field(read_only)]
    pub status: Field<Open<enums::StatusChangeStatus>>,
}
