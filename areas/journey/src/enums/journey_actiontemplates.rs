// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum ActionTemplateMediaType {
    Webchat = "webchat",
    WebMessagingOffer = "webMessagingOffer",
    ContentOffer = "contentOffer",
    IntegrationAction = "integrationAction",
    ArchitectFlow = "architectFlow",
    OpenAction = "openAction",
}

#[model]
pub enum ActionTemplateState {
    Active = "Active",
    Inactive = "Inactive",
    Deleted = "Deleted",
}

#[model]
pub enum CallToActionTarget {
    Blank = "Blank",
    Itself = "Self",
}

#[model]
pub enum ContentOfferDisplayMode {
    Modal = "Modal",
    Overlay = "Overlay",
    Toast = "Toast",
}

#[model]
pub enum ContentOfferLayoutMode {
    TextOnly = "TextOnly",
    ImageOnly = "ImageOnly",
    LeftText = "LeftText",
    RightText = "RightText",
    TopText = "TopText",
    BottomText = "BottomText",
}

#[model]
pub enum CtaButtonStylePropertiesTextAlign {
    Left = "Left",
    Right = "Right",
    Center = "Center",
}

#[model]
pub enum PatchActionTemplateMediaType {
    Webchat = "webchat",
    WebMessagingOffer = "webMessagingOffer",
    ContentOffer = "contentOffer",
    IntegrationAction = "integrationAction",
    ArchitectFlow = "architectFlow",
    OpenAction = "openAction",
}

#[model]
pub enum PatchActionTemplateState {
    Active = "Active",
    Inactive = "Inactive",
    Deleted = "Deleted",
}

#[model]
pub enum PatchCallToActionTarget {
    Blank = "Blank",
    Itself = "Self",
}

#[model]
pub enum PatchContentOfferDisplayMode {
    Modal = "Modal",
    Overlay = "Overlay",
    Toast = "Toast",
}

#[model]
pub enum PatchContentOfferLayoutMode {
    TextOnly = "TextOnly",
    ImageOnly = "ImageOnly",
    LeftText = "LeftText",
    RightText = "RightText",
    TopText = "TopText",
    BottomText = "BottomText",
}

#[model]
pub enum PatchCtaButtonStylePropertiesTextAlign {
    Left = "Left",
    Right = "Right",
    Center = "Center",
}

#[model]
pub enum PatchTextStylePropertiesTextAlign {
    Left = "Left",
    Right = "Right",
    Center = "Center",
}

#[model]
pub enum TextStylePropertiesTextAlign {
    Left = "Left",
    Right = "Right",
    Center = "Center",
}
