// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum ScimEmailType {
    Work = "work",
    Other = "other",
}

#[model]
pub enum ScimMetadataResourceType {
    User = "User",
    Group = "Group",
    ServiceProviderConfig = "ServiceProviderConfig",
    ResourceType = "ResourceType",
    Schema = "Schema",
}

#[model]
pub enum ScimPhoneNumberType {
    Work = "work",
    Work2 = "work2",
    Work3 = "work3",
    Work4 = "work4",
    Home = "home",
    Mobile = "mobile",
    Other = "other",
    Microsoftteams = "microsoftteams",
    Zoomphone = "zoomphone",
    Eightbyeight = "eightbyeight",
    Ringcentral = "ringcentral",
}

#[model]
pub enum ScimServiceProviderConfigAuthenticationSchemeType {
    Oauth = "oauth",
    Oauth2 = "oauth2",
    Oauthbearertoken = "oauthbearertoken",
    Httpbasic = "httpbasic",
    Httpdigest = "httpdigest",
}

#[model]
pub enum ScimV2GroupReferenceType {
    User = "User",
    Group = "Group",
    ServiceProviderConfig = "ServiceProviderConfig",
    ResourceType = "ResourceType",
    Schema = "Schema",
}

#[model]
pub enum ScimV2MemberReferenceType {
    User = "User",
    Group = "Group",
    ServiceProviderConfig = "ServiceProviderConfig",
    ResourceType = "ResourceType",
    Schema = "Schema",
}

#[model]
pub enum ScimV2PatchOperationOp {
    Add = "add",
    Replace = "replace",
    Remove = "remove",
}

#[model]
pub enum ScimV2SchemaAttributeMutability {
    ReadWrite = "readWrite",
    ReadOnly = "readOnly",
    Immutable = "immutable",
    WriteOnly = "writeOnly",
}

#[model]
pub enum ScimV2SchemaAttributeReferenceTypes {
    User = "User",
    Group = "Group",
    External = "external",
    Uri = "uri",
}

#[model]
pub enum ScimV2SchemaAttributeReturned {
    Always = "always",
    Never = "never",
    Default = "default",
    Request = "request",
}

#[model]
pub enum ScimV2SchemaAttributeType {
    String = "string",
    Boolean = "boolean",
    Decimal = "decimal",
    Integer = "integer",
    DateTime = "dateTime",
    Reference = "reference",
    Complex = "complex",
}

#[model]
pub enum ScimV2SchemaAttributeUniqueness {
    None = "none",
    Server = "server",
    Global = "global",
}
