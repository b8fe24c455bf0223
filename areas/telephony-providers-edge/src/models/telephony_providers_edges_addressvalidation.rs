// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, model};

use crate::models;

#[model]
pub struct StreetAddress {
    #[field(name = "A1", required)]
    pub a1: Field<String>,
    #[field(name = "A3", required)]
    pub a3: Field<String>,
    #[field(name = "HNO", required)]
    pub hno: Field<String>,
    #[field(name = "LOC")]
    pub loc: Field<String>,
    #[field(name = "NAM")]
    pub nam: Field<String>,
    #[field(name = "PC", required)]
    pub pc: Field<String>,
    #[field(name = "RD", required)]
    pub rd: Field<String>,
    #[field(required)]
    pub country: Field<String>,
}

#[model]
pub struct SubscriberResponse {
    pub message_returned: Field<Vec<String>>,
    #[field(required)]
    pub status: Field<String>,
}

#[model]
pub struct ValidateAddressRequest {
    pub address: Field<Box<models::StreetAddress>>,
}

#[model]
pub struct ValidateAddressResponse {
    pub response: Field<Box<models::SubscriberResponse>>,
    #[field(required)]
    pub valid: Field<bool>,
}
