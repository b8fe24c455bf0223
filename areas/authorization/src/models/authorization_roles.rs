// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct DomainOrgRoleDifference {
    pub added_permission_policies: Field<Vec<models::DomainPermissionPolicy>>,
    pub removed_permission_policies: Field<Vec<models::DomainPermissionPolicy>>,
    pub role_from_default: Field<Box<models::DomainOrganizationRole>>,
    pub same_permission_policies: Field<Vec<models::DomainPermissionPolicy>>,
    pub user_org_role: Field<Box<models::DomainOrganizationRole>>,
}

#[model]
pub struct DomainOrganizationRoleCreate {
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    #[field(unique_items)]
    pub addon_licenses: Field<Vec<String>>,
    pub base: Field<bool>,
    pub base_license: Field<String>,
    #[field(read_only)]
    pub date_license_last_updated: Field<Timestamp>,
    pub default: Field<bool>,
    pub default_role_id: Field<String>,
    pub description: Field<String>,
    #[field(unique_items)]
    pub permission_policies: Field<Vec<models::DomainPermissionPolicy>>,
    #[field(unique_items)]
    pub permissions: Field<Vec<String>>,
    pub role_needs_update: Field<bool>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(read_only, unique_items)]
    pub unused_permissions: Field<Vec<String>>,
    pub user_count: Field<i64>,
}

#[model]
pub struct DomainOrganizationRoleUpdate {
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    pub description: Field<String>,
    #[field(unique_items)]
    pub permission_policies: Field<Vec<models::DomainPermissionPolicy>>,
    #[field(unique_items)]
    pub permissions: Field<Vec<String>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct OrganizationRoleEntityListing {
    pub entities: Field<Vec<models::DomainOrganizationRole>>,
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
pub struct RoleSettings {
    #[field(read_only)]
    pub id: Field<String>,
    pub authorization_grant_division_aware: Field<bool>,
    pub backfill_enabled: Field<bool>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct SubjectDivisionGrants {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub divisions: Field<Vec<models::Division>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub r#type: Field<Open<enums::SubjectDivisionGrantsType>>,
}

#[model]
pub struct SubjectDivisionGrantsEntityListing {
    pub entities: Field<Vec<models::SubjectDivisionGrants>>,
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
pub struct SubjectDivisions {
    #[field(required)]
    pub division_ids: Field<Vec<String>>,
    #[field(required)]
    pub subject_ids: Field<Vec<String>>,
}

#[model]
pub struct UserReferenceEntityListing {
    pub entities: Field<Vec<models::UserReference>>,
    pub page_count: Field<i64>,
    pub page_number: Field<i64>,
    pub page_size: Field<i64>,
    pub total: Field<i64>,
}
