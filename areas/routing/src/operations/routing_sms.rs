// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Json, Map, Payload, operation};

use crate::models;

/// List routing SMS addresses.
#[operation(
    method = GET,
    path = "/api/v2/routing/sms/addresses",
    output = models::SmsAddressEntityListing,
    areas = ["routing"],
    scopes = ["routing", "routing:readonly"],
    all_permissions = ["sms:phoneNumber:view"],
    paging(
        item = models::SmsAddress,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetRoutingSmsAddresses {
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
}

/// Create a routing SMS address.
#[operation(
    method = POST,
    path = "/api/v2/routing/sms/addresses",
    output = models::SmsAddress,
    areas = ["routing"],
    scopes = ["routing"],
    all_permissions = ["sms:phoneNumber:add"]
)]
#[derive(Clone)]
pub struct PostRoutingSmsAddresses {
    #[body]
    pub body: Payload<models::SmsAddressProvision>,
}

/// Delete a routing SMS address.
#[operation(
    method = DELETE,
    path = "/api/v2/routing/sms/addresses/{addressId}",
    status = 204,
    areas = ["routing"],
    scopes = ["routing"],
    all_permissions = ["sms:phoneNumber:delete"]
)]
#[derive(Clone)]
pub struct DeleteRoutingSmsAddress {
    #[path]
    pub address_id: String,
}

/// Get a routing SMS address.
#[operation(
    method = GET,
    path = "/api/v2/routing/sms/addresses/{addressId}",
    output = models::SmsAddress,
    areas = ["routing"],
    scopes = ["routing", "routing:readonly"],
    all_permissions = ["sms:phoneNumber:view"]
)]
#[derive(Clone)]
pub struct GetRoutingSmsAddress {
    #[path]
    pub address_id: String,
}

/// List routing SMS available phone numbers.
#[operation(
    method = GET,
    path = "/api/v2/routing/sms/availablephonenumbers",
    output = models::SMSAvailablePhoneNumberEntityListing,
    areas = ["routing"],
    scopes = ["routing", "routing:readonly"],
    all_permissions = ["sms:phoneNumber:add"]
)]
#[derive(Clone)]
pub struct GetRoutingSmsAvailablephonenumbers {
    #[query]
    pub country_code: String,
    #[query(values = ["local", "mobile", "tollfree"])]
    pub phone_number_type: String,
    #[query]
    pub region: Option<String>,
    #[query]
    pub city: Option<String>,
    #[query]
    pub area_code: Option<String>,
    #[query]
    pub pattern: Option<String>,
    #[query(values = ["none", "any", "local", "foreign"])]
    pub address_requirement: Option<String>,
}

/// Get a routing SMS identity resolution phone number.
#[operation(
    method = GET,
    path = "/api/v2/routing/sms/identityresolution/phonenumbers/{addressId}",
    output = models::SmsIdentityResolutionConfig,
    areas = ["routing"],
    scopes = ["routing", "routing:readonly"],
    all_permissions = ["sms:phoneNumber:view", "sms:identityResolution:view"]
)]
#[derive(Clone)]
pub struct GetRoutingSmsIdentityresolutionPhonenumber {
    #[path]
    pub address_id: String,
}

/// Replace a routing SMS identity resolution phone number.
#[operation(
    method = PUT,
    path = "/api/v2/routing/sms/identityresolution/phonenumbers/{addressId}",
    output = models::SmsIdentityResolutionConfig,
    areas = ["routing"],
    scopes = ["routing"],
    all_permissions = ["sms:phoneNumber:edit", "sms:identityResolution:edit"]
)]
#[derive(Clone)]
pub struct PutRoutingSmsIdentityresolutionPhonenumber {
    #[path]
    pub address_id: String,
    #[body]
    pub body: Payload<models::SmsIdentityResolutionConfig>,
}

/// List routing SMS phone numbers.
#[operation(
    method = GET,
    path = "/api/v2/routing/sms/phonenumbers",
    output = models::SmsPhoneNumberEntityListing,
    areas = ["routing"],
    scopes = ["routing", "routing:readonly"],
    all_permissions = ["sms:phoneNumber:view"],
    paging(
        item = models::SmsPhoneNumber,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetRoutingSmsPhonenumbers {
    #[query]
    pub phone_number: Option<String>,
    #[query(values = ["local", "mobile", "tollfree", "shortcode", "alphanumeric"])]
    pub phone_number_type: Option<Vec<String>>,
    #[query(values = ["active", "invalid", "initiated", "porting", "pending", "pending-cancellation"])]
    pub phone_number_status: Option<Vec<String>>,
    #[query]
    pub country_code: Option<Vec<String>>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(
        values = ["phoneNumber", "countryCode", "country", "dateCreated", "dateModified", "phoneNumberStatus",
            "phoneNumberType", "purchaseDate", "supportsMms", "supportsSms", "supportsVoice"]
    )]
    pub sort_by: Option<String>,
    #[query(values = ["ascending", "descending"])]
    pub sort_order: Option<String>,
    #[query(default = "en-US")]
    pub language: Option<String>,
    #[query(name = "integration.id", aliases = ["integrationId"])]
    pub integration_id: Option<String>,
    #[query(name = "supportedContent.id", aliases = ["supportedContentId"])]
    pub supported_content_id: Option<String>,
    #[query(values = ["identityresolution", "supportedContent"])]
    pub expand: Option<Vec<String>>,
}

/// Create a routing SMS phone number.
#[operation(
    method = POST,
    path = "/api/v2/routing/sms/phonenumbers",
    output = models::SmsPhoneNumber,
    areas = ["routing"],
    scopes = ["routing"],
    all_permissions = ["sms:phoneNumber:add"]
)]
#[derive(Clone)]
pub struct PostRoutingSmsPhonenumbers {
    #[body]
    pub body: Payload<models::SmsPhoneNumberProvision>,
}

/// Submit routing SMS phone number alphanumeric.
#[operation(
    method = POST,
    path = "/api/v2/routing/sms/phonenumbers/alphanumeric",
    output = Json,
    areas = ["routing"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct PostRoutingSmsPhonenumbersAlphanumeric {
    #[body]
    pub body: Payload<Map<Json>>,
}

/// Submit routing SMS phone number import.
#[operation(
    method = POST,
    path = "/api/v2/routing/sms/phonenumbers/import",
    output = models::SmsPhoneNumber,
    areas = ["routing"],
    scopes = ["routing"],
    all_permissions = ["sms:phoneNumber:byoImport"]
)]
#[derive(Clone)]
pub struct PostRoutingSmsPhonenumbersImport {
    #[body]
    pub body: Payload<models::SmsPhoneNumberImport>,
}

/// Replace a routing SMS phone number.
#[operation(
    method = PUT,
    path = "/api/v2/routing/sms/phonenumbers/{addressId}",
    output = Json,
    areas = ["routing"],
    lifecycle = retired
)]
#[derive(Clone)]
pub struct PutRoutingSmsPhonenumber {
    #[path]
    pub address_id: String,
    #[body]
    pub body: Payload<Map<Json>>,
}

/// Delete a routing SMS phone number.
#[operation(
    method = DELETE,
    path = "/api/v2/routing/sms/phonenumbers/{phoneNumberId}",
    status = 202,
    areas = ["routing"],
    scopes = ["routing"],
    all_permissions = ["sms:phoneNumber:delete"]
)]
#[derive(Clone)]
pub struct DeleteRoutingSmsPhonenumber {
    #[path(aliases = ["addressId"])]
    pub phone_number_id: String,
}

/// Get a routing SMS phone number.
#[operation(
    method = GET,
    path = "/api/v2/routing/sms/phonenumbers/{phoneNumberId}",
    output = models::SmsPhoneNumber,
    areas = ["routing"],
    scopes = ["routing", "routing:readonly"],
    all_permissions = ["sms:phoneNumber:view"]
)]
#[derive(Clone)]
pub struct GetRoutingSmsPhonenumber {
    #[path(aliases = ["addressId"])]
    pub phone_number_id: String,
    #[query(values = ["compliance", "supportedContent"])]
    pub expand: Option<String>,
}

/// Update a routing SMS phone number.
#[operation(
    method = PATCH,
    path = "/api/v2/routing/sms/phonenumbers/{phoneNumberId}",
    output = models::SmsPhoneNumber,
    areas = ["routing"],
    scopes = ["routing"],
    all_permissions = ["sms:phoneNumber:edit"]
)]
#[derive(Clone)]
pub struct PatchRoutingSmsPhonenumber {
    #[path]
    pub phone_number_id: String,
    #[body]
    pub body: Payload<models::SmsPhoneNumberPatchRequest>,
}
