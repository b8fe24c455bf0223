// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Decimal, Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct ActionTemplate {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    pub content_offer: Field<Box<models::ContentOffer>>,
    #[field(read_only)]
    pub created_date: Field<Timestamp>,
    pub description: Field<String>,
    #[field(required)]
    pub media_type: Field<Open<enums::ActionTemplateMediaType>>,
    #[field(read_only)]
    pub modified_date: Field<Timestamp>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(required)]
    pub state: Field<Open<enums::ActionTemplateState>>,
    #[field(read_only)]
    pub version: Field<i64>,
}

#[model]
pub struct ActionTemplateListing {
    pub entities: Field<Vec<models::ActionTemplate>>,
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
pub struct CallToAction {
    pub target: Field<Open<enums::CallToActionTarget>>,
    pub text: Field<String>,
    #[field(required)]
    pub url: Field<String>,
}

#[model]
pub struct CloseButtonStyleProperties {
    pub color: Field<String>,
    pub opacity: Field<Decimal>,
}

#[model]
pub struct ContentOffer {
    pub body: Field<String>,
    pub call_to_action: Field<Box<models::CallToAction>>,
    #[field(required)]
    pub display_mode: Field<Open<enums::ContentOfferDisplayMode>>,
    pub headline: Field<String>,
    pub image_alt_text: Field<String>,
    pub image_url: Field<String>,
    #[field(required)]
    pub layout_mode: Field<Open<enums::ContentOfferLayoutMode>>,
    pub style: Field<Box<models::ContentOfferStylingConfiguration>>,
    pub title: Field<String>,
}

#[model]
pub struct ContentOfferStyleProperties {
    pub background_color: Field<String>,
    pub color: Field<String>,
    pub padding: Field<String>,
}

#[model]
pub struct ContentOfferStylingConfiguration {
    pub body: Field<Box<models::TextStyleProperties>>,
    pub close_button: Field<Box<models::CloseButtonStyleProperties>>,
    pub cta_button: Field<Box<models::CtaButtonStyleProperties>>,
    pub headline: Field<Box<models::TextStyleProperties>>,
    pub offer: Field<Box<models::ContentOfferStyleProperties>>,
    pub position: Field<Box<models::ContentPositionProperties>>,
    pub title: Field<Box<models::TextStyleProperties>>,
}

#[model]
pub struct ContentPositionProperties {
    pub bottom: Field<String>,
    pub left: Field<String>,
    pub right: Field<String>,
    pub top: Field<String>,
}

#[model]
pub struct CtaButtonStyleProperties {
    pub background_color: Field<String>,
    pub color: Field<String>,
    pub font: Field<String>,
    pub font_size: Field<String>,
    pub text_align: Field<Open<enums::CtaButtonStylePropertiesTextAlign>>,
}

#[model]
pub struct PatchActionTemplate {
    #[field(required)]
    pub name: Field<String>,
    pub content_offer: Field<Box<models::PatchContentOffer>>,
    pub description: Field<String>,
    pub media_type: Field<Open<enums::PatchActionTemplateMediaType>>,
    pub state: Field<Open<enums::PatchActionTemplateState>>,
    pub version: Field<i64>,
}

#[model]
pub struct PatchCallToAction {
    pub target: Field<Open<enums::PatchCallToActionTarget>>,
    pub text: Field<String>,
    pub url: Field<String>,
}

#[model]
pub struct PatchCloseButtonStyleProperties {
    pub color: Field<String>,
    pub opacity: Field<Decimal>,
}

#[model]
pub struct PatchContentOffer {
    pub body: Field<String>,
    pub call_to_action: Field<Box<models::PatchCallToAction>>,
    pub display_mode: Field<Open<enums::PatchContentOfferDisplayMode>>,
    pub headline: Field<String>,
    pub image_alt_text: Field<String>,
    pub image_url: Field<String>,
    pub layout_mode: Field<Open<enums::PatchContentOfferLayoutMode>>,
    pub style: Field<Box<models::PatchContentOfferStylingConfiguration>>,
    pub title: Field<String>,
}

#[model]
pub struct PatchContentOfferStyleProperties {
    pub background_color: Field<String>,
    pub color: Field<String>,
    pub padding: Field<String>,
}

#[model]
pub struct PatchContentOfferStylingConfiguration {
    pub body: Field<Box<models::PatchTextStyleProperties>>,
    pub close_button: Field<Box<models::PatchCloseButtonStyleProperties>>,
    pub cta_button: Field<Box<models::PatchCtaButtonStyleProperties>>,
    pub headline: Field<Box<models::PatchTextStyleProperties>>,
    pub offer: Field<Box<models::PatchContentOfferStyleProperties>>,
    pub position: Field<Box<models::PatchContentPositionProperties>>,
    pub title: Field<Box<models::PatchTextStyleProperties>>,
}

#[model]
pub struct PatchContentPositionProperties {
    pub bottom: Field<String>,
    pub left: Field<String>,
    pub right: Field<String>,
    pub top: Field<String>,
}

#[model]
pub struct PatchCtaButtonStyleProperties {
    pub background_color: Field<String>,
    pub color: Field<String>,
    pub font: Field<String>,
    pub font_size: Field<String>,
    pub text_align: Field<Open<enums::PatchCtaButtonStylePropertiesTextAlign>>,
}

#[model]
pub struct PatchTextStyleProperties {
    pub color: Field<String>,
    pub font: Field<String>,
    pub font_size: Field<String>,
    pub text_align: Field<Open<enums::PatchTextStylePropertiesTextAlign>>,
}

#[model]
pub struct TextStyleProperties {
    pub color: Field<String>,
    pub font: Field<String>,
    pub font_size: Field<String>,
    pub text_align: Field<Open<enums::TextStylePropertiesTextAlign>>,
}
