// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum WrapUpCodeMappingDefaultSet {
    ContactUncallable = "CONTACT_UNCALLABLE",
    NumberUncallable = "NUMBER_UNCALLABLE",
    RightPartyContact = "RIGHT_PARTY_CONTACT",
    BusinessSuccess = "BUSINESS_SUCCESS",
    BusinessFailure = "BUSINESS_FAILURE",
    BusinessNeutral = "BUSINESS_NEUTRAL",
}

#[model]
pub enum WrapUpCodeMappingMapping {
    ContactUncallable = "CONTACT_UNCALLABLE",
    NumberUncallable = "NUMBER_UNCALLABLE",
    RightPartyContact = "RIGHT_PARTY_CONTACT",
    BusinessSuccess = "BUSINESS_SUCCESS",
    BusinessFailure = "BUSINESS_FAILURE",
    BusinessNeutral = "BUSINESS_NEUTRAL",
}
