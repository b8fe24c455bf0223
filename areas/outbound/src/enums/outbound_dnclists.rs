// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum DncListContactMethod {
    Email = "Email",
    Phone = "Phone",
    Any = "Any",
    WhatsApp = "WhatsApp",
}

#[model]
pub enum DncListDncSourceType {
    Rds = "rds",
    RdsCustom = "rds_custom",
    DncCom = "dnc.com",
    Gryphon = "gryphon",
}

#[model]
pub enum DncListCreateContactMethod {
    Email = "Email",
    Phone = "Phone",
    Any = "Any",
    WhatsApp = "WhatsApp",
}

#[model]
pub enum DncListCreateDncSourceType {
    Rds = "rds",
    RdsCustom = "rds_custom",
    DncCom = "dnc.com",
    Gryphon = "gryphon",
}

#[model]
pub enum DncListDivisionViewContactMethod {
    Email = "Email",
    Phone = "Phone",
    Any = "Any",
    WhatsApp = "WhatsApp",
}

#[model]
pub enum DncListDivisionViewDncSourceType {
    Rds = "rds",
    RdsCustom = "rds_custom",
    DncCom = "dnc.com",
    Gryphon = "gryphon",
}

#[model]
pub enum DncPatchCustomExclusionColumnsRequestAction {
    Add = "Add",
    Remove = "Remove",
}

#[model]
pub enum DncPatchEmailsRequestAction {
    Add = "Add",
    Remove = "Remove",
}

#[model]
pub enum DncPatchPhoneNumbersRequestAction {
    Add = "Add",
    Remove = "Remove",
}

#[model]
pub enum DncPatchWhatsAppNumbersRequestAction {
    Add = "Add",
    Remove = "Remove",
}
