// Generated: change the generator or its overrides, never this file.

use cordboard_registry::operation;

use crate::models;

/// List content management security profiles.
#[operation(
    method = GET,
    path = "/api/v2/contentmanagement/securityprofiles",
    output = models::SecurityProfileEntityListing,
    areas = ["content-management"],
    scopes = ["content-management", "content-management:readonly"]
)]
#[derive(Clone)]
pub struct GetContentmanagementSecurityprofiles {}

/// Get a content management security profile.
#[operation(
    method = GET,
    path = "/api/v2/contentmanagement/securityprofiles/{securityProfileId}",
    output = models::SecurityProfile,
    areas = ["content-management"],
    scopes = ["content-management", "content-management:readonly"]
)]
#[derive(Clone)]
pub struct GetContentmanagementSecurityprofile {
    #[path]
    pub security_profile_id: String,
}
