// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum OrgOAuthClientAuthorizedGrantType {
    Code = "CODE",
    Token = "TOKEN",
    Saml2Bearer = "SAML2-BEARER",
    Password = "PASSWORD",
    ClientCredentials = "CLIENT-CREDENTIALS",
}

#[model]
pub enum OrgOAuthClientState {
    Active = "active",
    Disabled = "disabled",
    Inactive = "inactive",
}
