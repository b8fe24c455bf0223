// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum ApiUsageClientQueryGranularity {
    Day = "Day",
    Week = "Week",
    Month = "Month",
}

#[model]
pub enum ApiUsageClientQueryGroupBy {
    OAuthClientId = "OAuthClientId",
    OrganizationId = "OrganizationId",
    TemplateUri = "TemplateUri",
    HttpMethod = "HttpMethod",
}

#[model]
pub enum ApiUsageClientQueryMetrics {
    Status200 = "Status200",
    Status300 = "Status300",
    Status400 = "Status400",
    Status500 = "Status500",
    Status429 = "Status429",
    Requests = "Requests",
}

#[model]
pub enum OAuthAuthorizationState {
    Unauthorized = "Unauthorized",
    Requested = "Requested",
    Authorized = "Authorized",
    Revoked = "Revoked",
}

#[model]
pub enum OAuthClientAuthorizedGrantType {
    Code = "CODE",
    Token = "TOKEN",
    Saml2Bearer = "SAML2-BEARER",
    Password = "PASSWORD",
    ClientCredentials = "CLIENT-CREDENTIALS",
}

#[model]
pub enum OAuthClientState {
    Active = "active",
    Disabled = "disabled",
    Inactive = "inactive",
}

#[model]
pub enum OAuthClientRequestAuthorizedGrantType {
    Code = "CODE",
    Token = "TOKEN",
    Saml2Bearer = "SAML2-BEARER",
    Password = "PASSWORD",
    ClientCredentials = "CLIENT-CREDENTIALS",
}

#[model]
pub enum OAuthClientRequestState {
    Active = "active",
    Disabled = "disabled",
    Inactive = "inactive",
}
