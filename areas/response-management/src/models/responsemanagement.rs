// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Map, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct AppleInvitation {
    #[field(required)]
    pub business_name: Field<String>,
    #[field(required)]
    pub locale: Field<String>,
    #[field(required)]
    pub template_type: Field<Open<enums::AppleInvitationTemplateType>>,
    #[field(required)]
    pub transcript_message: Field<String>,
}

#[model]
pub struct Button {
    pub content: Field<String>,
    pub content_text: Field<String>,
    pub payload: Field<String>,
    pub r#type: Field<Open<enums::ButtonType>>,
}

#[model]
pub struct CardBodyText {
    #[field(required)]
    pub content: Field<String>,
    #[field(required)]
    pub content_type: Field<Open<enums::CardBodyTextContentType>>,
}

#[model]
pub struct Carousel {
    #[field(required)]
    pub cards: Field<Vec<models::CarouselCard>>,
}

#[model]
pub struct CarouselCard {
    #[field(required)]
    pub buttons: Field<Vec<models::Button>>,
    pub card_body_text: Field<Box<models::CardBodyText>>,
    #[field(required)]
    pub header: Field<Box<models::MessageHeader>>,
}

#[model]
pub struct CreateResponseAssetRequest {
    #[field(required)]
    pub name: Field<String>,
    pub content_md5: Field<String>,
    pub division_id: Field<String>,
}

#[model]
pub struct CreateResponseAssetResponse {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(read_only)]
    pub headers: Field<Map<String>>,
    #[field(read_only)]
    pub url: Field<String>,
}

#[model]
pub struct FooterTemplate {
    pub applicable_resources: Field<Vec<Open<enums::FooterTemplateApplicableResources>>>,
    pub r#type: Field<Open<enums::FooterTemplateType>>,
}

#[model]
pub struct Library {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    #[field(read_only)]
    pub created_by: Field<Box<models::User>>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    pub division: Field<Box<models::WritableDivision>>,
    pub response_type: Field<Open<enums::LibraryResponseType>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub version: Field<i64>,
}

#[model]
pub struct LibraryBatchRequest {
    #[field(required)]
    pub library_ids: Field<Vec<String>>,
}

#[model]
pub struct LibraryEntityListing {
    pub entities: Field<Vec<models::Library>>,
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
pub struct MessageFooter {
    pub content: Field<String>,
    pub r#type: Field<Open<enums::MessageFooterType>>,
}

#[model]
pub struct MessageHeader {
    pub content: Field<String>,
    pub r#type: Field<Open<enums::MessageHeaderType>>,
}

#[model]
pub struct MessagingTemplate {
    pub whats_app: Field<Box<models::WhatsAppDefinition>>,
}

#[model]
pub struct QueryCriteriaGroup {
    pub and: Field<Vec<models::QueryCriteriaItem>>,
    pub criteria: Field<Box<models::QueryCriteriaItem>>,
    pub not: Field<Vec<models::QueryCriteriaItem>>,
    pub or: Field<Vec<models::QueryCriteriaItem>>,
}

#[model]
pub struct QueryCriteriaItem {
    #[field(required)]
    pub key: Field<Open<enums::QueryCriteriaItemKey>>,
    #[field(required)]
    pub operator: Field<Open<enums::QueryCriteriaItemOperator>>,
    pub value: Field<String>,
}

#[model]
pub struct QueryCriteriaQuery {
    #[field(required)]
    pub query: Field<Vec<models::QueryCriteriaGroup>>,
}

#[model]
pub struct Response {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub apple_invitation: Field<Box<models::AppleInvitation>>,
    pub assets: Field<Vec<models::RmsAssetAddressableRef>>,
    #[field(read_only)]
    pub created_by: Field<Box<models::User>>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    pub footer: Field<Box<models::FooterTemplate>>,
    pub interaction_type: Field<Open<enums::ResponseInteractionType>>,
    #[field(required)]
    pub libraries: Field<Vec<models::DomainEntityRef>>,
    pub messaging_template: Field<Box<models::MessagingTemplate>>,
    pub response_type: Field<Open<enums::ResponseResponseType>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub substitutions: Field<Vec<models::ResponseSubstitution>>,
    pub substitutions_schema: Field<Box<models::JsonSchemaDocument>>,
    pub texts: Field<Vec<models::ResponseText>>,
    pub version: Field<i64>,
}

#[model]
pub struct ResponseAsset {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub content_length: Field<i64>,
    pub content_location: Field<String>,
    pub content_type: Field<String>,
    pub created_by: Field<Box<models::DomainEntityRef>>,
    pub date_created: Field<Timestamp>,
    pub date_modified: Field<Timestamp>,
    pub division: Field<Box<models::Division>>,
    pub modified_by: Field<Box<models::DomainEntityRef>>,
    pub responses: Field<Vec<models::DomainEntityRef>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct ResponseAssetBulkRequest {
    #[field(required, min_items = 1, max_items = 50)]
    pub asset_ids: Field<Vec<String>>,
    pub sort_by: Field<String>,
    pub sort_order: Field<Open<enums::ResponseAssetBulkRequestSortOrder>>,
}

#[model]
pub struct ResponseAssetEntityListing {
    pub entities: Field<Vec<models::ResponseAsset>>,
    pub not_found: Field<Vec<String>>,
}

#[model]
pub struct ResponseAssetFilter {
    pub end_value: Field<String>,
    pub fields: Field<Vec<String>>,
    pub start_value: Field<String>,
    pub r#type: Field<Open<enums::ResponseAssetFilterType>>,
    pub value: Field<String>,
    pub values: Field<Vec<String>>,
}

#[model]
pub struct ResponseAssetRequest {
    #[field(required)]
    pub name: Field<String>,
    pub division_id: Field<String>,
}

#[model]
pub struct ResponseAssetSearchRequest {
    pub page_number: Field<i64>,
    pub page_size: Field<i64>,
    #[field(required)]
    pub query: Field<Vec<models::ResponseAssetFilter>>,
    pub sort_by: Field<String>,
    pub sort_order: Field<Open<enums::ResponseAssetSearchRequestSortOrder>>,
}

#[model]
pub struct ResponseAssetSearchResults {
    pub page_count: Field<i64>,
    pub page_number: Field<i64>,
    pub page_size: Field<i64>,
    pub results: Field<Vec<models::ResponseAsset>>,
    pub total: Field<i64>,
}

#[model]
pub struct ResponseAssetStatus {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(read_only)]
    pub error_code: Field<String>,
    #[field(read_only)]
    pub error_message: Field<String>,
    #[field(read_only)]
    pub status: Field<Open<enums::ResponseAssetStatusStatus>>,
}

#[model]
pub struct ResponseEntityList {
    pub entities: Field<Vec<models::Response>>,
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
pub struct ResponseEntityListing {
    pub entities: Field<Vec<models::Response>>,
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
pub struct ResponseFilter {
    #[field(required)]
    pub name: Field<String>,
    #[field(required)]
    pub operator: Field<Open<enums::ResponseFilterOperator>>,
    #[field(required)]
    pub values: Field<Vec<String>>,
}

#[model]
pub struct ResponseQueryRequest {
    pub filters: Field<Vec<models::ResponseFilter>>,
    pub page_number: Field<i64>,
    pub page_size: Field<i64>,
    pub query_phrase: Field<String>,
}

#[model]
pub struct ResponseQueryResults {
    #[field(required)]
    pub results: Field<Box<models::ResponseEntityList>>,
}

#[model]
pub struct ResponseSubstitution {
    #[field(required)]
    pub id: Field<String>,
    pub default_value: Field<String>,
    pub description: Field<String>,
}

#[model]
pub struct ResponseText {
    #[field(required)]
    pub content: Field<String>,
    pub content_type: Field<Open<enums::ResponseTextContentType>>,
    pub r#type: Field<Open<enums::ResponseTextType>>,
}

#[model]
pub struct RmsAssetAddressableRef {
    pub id: Field<String>,
    pub asset_usage: Field<Open<enums::RmsAssetAddressableRefAssetUsage>>,
    pub content_location: Field<String>,
    #[field(format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct StatusInfo {
    #[field(read_only)]
    pub code: Field<String>,
    #[field(read_only)]
    pub message: Field<String>,
}

#[model]
pub struct WhatsAppDefinition {
    #[field(required)]
    pub name: Field<String>,
    pub buttons: Field<Vec<models::Button>>,
    pub carousel: Field<Box<models::Carousel>>,
    pub category: Field<Open<enums::WhatsAppDefinitionCategory>>,
    pub header: Field<Box<models::MessageHeader>>,
    pub integration_id: Field<String>,
    #[field(required)]
    pub language: Field<String>,
    pub message_footer: Field<Box<models::MessageFooter>>,
    pub namespace: Field<String>,
    #[field(read_only)]
    pub status_info: Field<Box<models::StatusInfo>>,
    #[field(read_only)]
    pub template_status: Field<String>,
}
