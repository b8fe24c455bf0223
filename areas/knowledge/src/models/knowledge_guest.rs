// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Decimal, Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct DocumentBody {
    #[field(required)]
    pub blocks: Field<Vec<models::DocumentBodyBlock>>,
}

#[model]
pub struct DocumentBodyBlock {
    pub image: Field<Box<models::DocumentBodyImage>>,
    pub list: Field<Box<models::DocumentBodyList>>,
    pub paragraph: Field<Box<models::DocumentBodyParagraph>>,
    pub table: Field<Box<models::DocumentBodyTable>>,
    #[field(required)]
    pub r#type: Field<Open<enums::DocumentBodyBlockType>>,
    pub video: Field<Box<models::DocumentBodyVideo>>,
}

#[model]
pub struct DocumentBodyBlockWithHighlight {
    pub image: Field<Box<models::DocumentBodyImage>>,
    pub list: Field<Box<models::DocumentBodyListWithHighlight>>,
    pub paragraph: Field<Box<models::DocumentBodyParagraphWithHighlight>>,
    pub table: Field<Box<models::DocumentBodyTableWithHighlight>>,
    #[field(required)]
    pub r#type: Field<Open<enums::DocumentBodyBlockWithHighlightType>>,
    pub video: Field<Box<models::DocumentBodyVideo>>,
}

#[model]
pub struct DocumentBodyImage {
    pub hyperlink: Field<String>,
    pub properties: Field<Box<models::DocumentBodyImageProperties>>,
    #[field(required)]
    pub url: Field<String>,
}

#[model]
pub struct DocumentBodyImageProperties {
    pub align: Field<Open<enums::DocumentBodyImagePropertiesAlign>>,
    pub alt_text: Field<String>,
    pub background_color: Field<String>,
    pub indentation: Field<Decimal>,
    pub width: Field<Decimal>,
    pub width_with_unit: Field<Box<models::DocumentElementLength>>,
}

#[model]
pub struct DocumentBodyList {
    #[field(required)]
    pub blocks: Field<Vec<models::DocumentBodyListBlock>>,
    pub properties: Field<Box<models::DocumentBodyListBlockProperties>>,
}

#[model]
pub struct DocumentBodyListBlock {
    #[field(required)]
    pub blocks: Field<Vec<models::DocumentListContentBlock>>,
    pub properties: Field<Box<models::DocumentBodyListItemProperties>>,
    #[field(required)]
    pub r#type: Field<Open<enums::DocumentBodyListBlockType>>,
}

#[model]
pub struct DocumentBodyListBlockProperties {
    pub ordered_type: Field<Open<enums::DocumentBodyListBlockPropertiesOrderedType>>,
    pub unordered_type: Field<Open<enums::DocumentBodyListBlockPropertiesUnorderedType>>,
}

#[model]
pub struct DocumentBodyListBlockWithHighlight {
    #[field(required)]
    pub blocks: Field<Vec<models::DocumentListContentBlockWithHighlight>>,
    pub properties: Field<Box<models::DocumentBodyListItemProperties>>,
    #[field(required)]
    pub r#type: Field<Open<enums::DocumentBodyListBlockWithHighlightType>>,
}

#[model]
pub struct DocumentBodyListItemProperties {
    pub align: Field<Open<enums::DocumentBodyListItemPropertiesAlign>>,
    pub background_color: Field<String>,
    pub font_size: Field<Open<enums::DocumentBodyListItemPropertiesFontSize>>,
    pub font_type: Field<Open<enums::DocumentBodyListItemPropertiesFontType>>,
    pub indentation: Field<Decimal>,
    pub ordered_type: Field<Open<enums::DocumentBodyListItemPropertiesOrderedType>>,
    pub text_color: Field<String>,
    pub unordered_type: Field<Open<enums::DocumentBodyListItemPropertiesUnorderedType>>,
}

#[model]
pub struct DocumentBodyListWithHighlight {
    #[field(required)]
    pub blocks: Field<Vec<models::DocumentBodyListBlockWithHighlight>>,
    pub properties: Field<Box<models::DocumentBodyListBlockProperties>>,
}

#[model]
pub struct DocumentBodyParagraph {
    #[field(required)]
    pub blocks: Field<Vec<models::DocumentContentBlock>>,
    pub properties: Field<Box<models::DocumentBodyParagraphProperties>>,
}

#[model]
pub struct DocumentBodyParagraphProperties {
    pub align: Field<Open<enums::DocumentBodyParagraphPropertiesAlign>>,
    pub background_color: Field<String>,
    pub font_size: Field<Open<enums::DocumentBodyParagraphPropertiesFontSize>>,
    pub font_type: Field<Open<enums::DocumentBodyParagraphPropertiesFontType>>,
    pub indentation: Field<Decimal>,
    pub text_color: Field<String>,
}

#[model]
pub struct DocumentBodyParagraphWithHighlight {
    #[field(required)]
    pub blocks: Field<Vec<models::DocumentContentBlockWithHighlight>>,
    pub properties: Field<Box<models::DocumentBodyParagraphProperties>>,
}

#[model]
pub struct DocumentBodyTable {
    pub properties: Field<Box<models::DocumentBodyTableProperties>>,
    #[field(required)]
    pub rows: Field<Vec<models::DocumentBodyTableRowBlock>>,
}

#[model]
pub struct DocumentBodyTableCaptionBlock {
    #[field(required)]
    pub blocks: Field<Vec<models::DocumentBodyTableCaptionItem>>,
}

#[model]
pub struct DocumentBodyTableCaptionItem {
    pub image: Field<Box<models::DocumentBodyImage>>,
    pub list: Field<Box<models::DocumentBodyList>>,
    pub paragraph: Field<Box<models::DocumentBodyParagraph>>,
    pub text: Field<Box<models::DocumentText>>,
    #[field(required)]
    pub r#type: Field<Open<enums::DocumentBodyTableCaptionItemType>>,
    pub video: Field<Box<models::DocumentBodyVideo>>,
}

#[model]
pub struct DocumentBodyTableCellBlock {
    #[field(required)]
    pub blocks: Field<Vec<models::DocumentTableContentBlock>>,
    pub properties: Field<Box<models::DocumentBodyTableCellBlockProperties>>,
}

#[model]
pub struct DocumentBodyTableCellBlockProperties {
    pub background_color: Field<String>,
    pub border_color: Field<String>,
    pub border_style: Field<Open<enums::DocumentBodyTableCellBlockPropertiesBorderStyle>>,
    pub border_width: Field<Decimal>,
    pub cell_type: Field<Open<enums::DocumentBodyTableCellBlockPropertiesCellType>>,
    pub col_span: Field<i64>,
    pub height: Field<Decimal>,
    pub horizontal_align: Field<Open<enums::DocumentBodyTableCellBlockPropertiesHorizontalAlign>>,
    pub row_span: Field<i64>,
    pub scope: Field<Open<enums::DocumentBodyTableCellBlockPropertiesScope>>,
    pub vertical_align: Field<Open<enums::DocumentBodyTableCellBlockPropertiesVerticalAlign>>,
    pub width: Field<Decimal>,
    pub width_with_unit: Field<Box<models::DocumentElementLength>>,
}

#[model]
pub struct DocumentBodyTableCellBlockWithHighlight {
    #[field(required)]
    pub blocks: Field<Vec<models::DocumentTableContentBlockWithHighlight>>,
    pub properties: Field<Box<models::DocumentBodyTableCellBlockProperties>>,
}

#[model]
pub struct DocumentBodyTableProperties {
    pub alignment: Field<Open<enums::DocumentBodyTablePropertiesAlignment>>,
    pub background_color: Field<String>,
    pub border_color: Field<String>,
    pub border_style: Field<Open<enums::DocumentBodyTablePropertiesBorderStyle>>,
    pub border_width: Field<Decimal>,
    pub caption: Field<Box<models::DocumentBodyTableCaptionBlock>>,
    pub cell_padding: Field<Decimal>,
    pub cell_spacing: Field<Decimal>,
    pub height: Field<Decimal>,
    pub width: Field<Decimal>,
    pub width_with_unit: Field<Box<models::DocumentElementLength>>,
}

#[model]
pub struct DocumentBodyTableRowBlock {
    #[field(required)]
    pub cells: Field<Vec<models::DocumentBodyTableCellBlock>>,
    pub properties: Field<Box<models::DocumentBodyTableRowBlockProperties>>,
}

#[model]
pub struct DocumentBodyTableRowBlockProperties {
    pub alignment: Field<Open<enums::DocumentBodyTableRowBlockPropertiesAlignment>>,
    pub background_color: Field<String>,
    pub border_color: Field<String>,
    pub border_style: Field<Open<enums::DocumentBodyTableRowBlockPropertiesBorderStyle>>,
    pub height: Field<Decimal>,
    pub row_type: Field<Open<enums::DocumentBodyTableRowBlockPropertiesRowType>>,
}

#[model]
pub struct DocumentBodyTableRowBlockWithHighlight {
    #[field(required)]
    pub cells: Field<Vec<models::DocumentBodyTableCellBlockWithHighlight>>,
    pub properties: Field<Box<models::DocumentBodyTableRowBlockProperties>>,
}

#[model]
pub struct DocumentBodyTableWithHighlight {
    pub properties: Field<Box<models::DocumentBodyTableProperties>>,
    #[field(required)]
    pub rows: Field<Vec<models::DocumentBodyTableRowBlockWithHighlight>>,
}

#[model]
pub struct DocumentBodyVideo {
    pub properties: Field<Box<models::DocumentBodyVideoProperties>>,
    #[field(required)]
    pub url: Field<String>,
}

#[model]
pub struct DocumentBodyVideoProperties {
    pub align: Field<Open<enums::DocumentBodyVideoPropertiesAlign>>,
    pub background_color: Field<String>,
    pub height: Field<Box<models::DocumentElementLength>>,
    pub indentation: Field<Decimal>,
    pub width: Field<Box<models::DocumentElementLength>>,
}

#[model]
pub struct DocumentBodyWithHighlight {
    #[field(required)]
    pub blocks: Field<Vec<models::DocumentBodyBlockWithHighlight>>,
}

#[model]
pub struct DocumentContentBlock {
    pub image: Field<Box<models::DocumentBodyImage>>,
    pub text: Field<Box<models::DocumentText>>,
    #[field(required)]
    pub r#type: Field<Open<enums::DocumentContentBlockType>>,
    pub video: Field<Box<models::DocumentBodyVideo>>,
}

#[model]
pub struct DocumentContentBlockWithHighlight {
    pub answer_highlight: Field<Box<models::DocumentContentHighlightIndex>>,
    pub image: Field<Box<models::DocumentBodyImage>>,
    pub text: Field<Box<models::DocumentText>>,
    #[field(required)]
    pub r#type: Field<Open<enums::DocumentContentBlockWithHighlightType>>,
    pub video: Field<Box<models::DocumentBodyVideo>>,
}

#[model]
pub struct DocumentContentHighlightIndex {
    pub end_index: Field<i64>,
    pub start_index: Field<i64>,
}

#[model]
pub struct DocumentElementLength {
    #[field(required)]
    pub unit: Field<Open<enums::DocumentElementLengthUnit>>,
    #[field(required)]
    pub value: Field<Decimal>,
}

#[model]
pub struct DocumentListContentBlock {
    pub image: Field<Box<models::DocumentBodyImage>>,
    pub list: Field<Box<models::DocumentBodyList>>,
    pub text: Field<Box<models::DocumentText>>,
    #[field(required)]
    pub r#type: Field<Open<enums::DocumentListContentBlockType>>,
    pub video: Field<Box<models::DocumentBodyVideo>>,
}

#[model]
pub struct DocumentListContentBlockWithHighlight {
    pub answer_highlight: Field<Box<models::DocumentContentHighlightIndex>>,
    pub image: Field<Box<models::DocumentBodyImage>>,
    pub list: Field<Box<models::DocumentBodyListWithHighlight>>,
    pub text: Field<Box<models::DocumentText>>,
    #[field(required)]
    pub r#type: Field<Open<enums::DocumentListContentBlockWithHighlightType>>,
    pub video: Field<Box<models::DocumentBodyVideo>>,
}

#[model]
pub struct DocumentTableContentBlock {
    pub image: Field<Box<models::DocumentBodyImage>>,
    pub list: Field<Box<models::DocumentBodyList>>,
    pub paragraph: Field<Box<models::DocumentBodyParagraph>>,
    pub table: Field<Box<models::DocumentBodyTable>>,
    pub text: Field<Box<models::DocumentText>>,
    #[field(required)]
    pub r#type: Field<Open<enums::DocumentTableContentBlockType>>,
    pub video: Field<Box<models::DocumentBodyVideo>>,
}

#[model]
pub struct DocumentTableContentBlockWithHighlight {
    pub answer_highlight: Field<Box<models::DocumentContentHighlightIndex>>,
    pub image: Field<Box<models::DocumentBodyImage>>,
    pub list: Field<Box<models::DocumentBodyListWithHighlight>>,
    pub paragraph: Field<Box<models::DocumentBodyParagraphWithHighlight>>,
    pub table: Field<Box<models::DocumentBodyTableWithHighlight>>,
    pub text: Field<Box<models::DocumentText>>,
    #[field(required)]
    pub r#type: Field<Open<enums::DocumentTableContentBlockWithHighlightType>>,
    pub video: Field<Box<models::DocumentBodyVideo>>,
}

#[model]
pub struct DocumentText {
    pub hyperlink: Field<String>,
    #[field(unique_items)]
    pub marks: Field<Vec<Open<enums::DocumentTextMarks>>>,
    pub properties: Field<Box<models::DocumentTextProperties>>,
    #[field(required)]
    pub text: Field<String>,
}

#[model]
pub struct DocumentTextProperties {
    pub background_color: Field<String>,
    pub font_size: Field<Open<enums::DocumentTextPropertiesFontSize>>,
    pub text_color: Field<String>,
}

#[model]
pub struct EntityReference {
    #[field(required)]
    pub id: Field<String>,
}

#[model]
pub struct GuestCategoryReference {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct GuestCategoryResponseListing {
    pub entities: Field<Vec<models::GuestResponseCategory>>,
    pub next_uri: Field<String>,
    pub previous_uri: Field<String>,
    pub self_uri: Field<String>,
    pub session_id: Field<String>,
}

#[model]
pub struct GuestResponseCategory {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub date_created: Field<Timestamp>,
    pub date_modified: Field<Timestamp>,
    pub description: Field<String>,
    pub external_id: Field<String>,
    #[field(read_only)]
    pub parent_category: Field<Box<models::GuestCategoryReference>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct KnowledgeDocumentAlternative {
    #[field(required)]
    pub autocomplete: Field<bool>,
    #[field(required)]
    pub phrase: Field<String>,
}

#[model]
pub struct KnowledgeDocumentGuestSearch {
    #[field(read_only)]
    pub page_count: Field<i64>,
    pub page_number: Field<i64>,
    pub page_size: Field<i64>,
    #[field(required, min_length = 3, max_length = 2147483647)]
    pub query: Field<String>,
    pub query_type: Field<Open<enums::KnowledgeDocumentGuestSearchQueryType>>,
    #[field(read_only)]
    pub results: Field<Vec<models::KnowledgeDocumentGuestSearchResult>>,
    #[field(read_only)]
    pub search_id: Field<String>,
    #[field(read_only)]
    pub session_id: Field<String>,
    #[field(read_only)]
    pub total: Field<i64>,
}

#[model]
pub struct KnowledgeDocumentGuestSearchRequest {
    #[field(minimum = 1, maximum = 5)]
    pub answer_highlight_top_results: Field<i64>,
    pub include_draft_documents: Field<bool>,
    #[field(read_only)]
    pub page_count: Field<i64>,
    pub page_number: Field<i64>,
    pub page_size: Field<i64>,
    #[field(required, min_length = 3, max_length = 2147483647)]
    pub query: Field<String>,
    pub query_type: Field<Open<enums::KnowledgeDocumentGuestSearchRequestQueryType>>,
    #[field(read_only)]
    pub search_id: Field<String>,
    #[field(read_only)]
    pub session_id: Field<String>,
    #[field(read_only)]
    pub total: Field<i64>,
}

#[model]
pub struct KnowledgeDocumentGuestSearchResult {
    pub confidence: Field<Decimal>,
    pub document: Field<Box<models::KnowledgeGuestSearchDocumentResponse>>,
}

#[model]
pub struct KnowledgeDocumentsAnswerFilter {
    pub answer_mode: Field<Vec<Open<enums::KnowledgeDocumentsAnswerFilterAnswerMode>>>,
    pub app_type: Field<Open<enums::KnowledgeDocumentsAnswerFilterAppType>>,
    pub insert_highlight_into_variation_content: Field<bool>,
    pub language: Field<Open<enums::KnowledgeDocumentsAnswerFilterLanguage>>,
    pub query: Field<String>,
    pub query_type: Field<Open<enums::KnowledgeDocumentsAnswerFilterQueryType>>,
    pub search_id: Field<String>,
    #[field(required, min_items = 1, max_items = 10)]
    pub variation_ids: Field<Vec<String>>,
}

#[model]
pub struct KnowledgeGuestAnswerDocumentResponse {
    pub id: Field<String>,
    pub answer: Field<String>,
    pub title: Field<String>,
    pub variation: Field<Box<models::KnowledgeGuestDocumentVariationAnswer>>,
}

#[model]
pub struct KnowledgeGuestAnswerDocumentsResponse {
    pub results: Field<Vec<models::KnowledgeGuestAnswerDocumentResponse>>,
}

#[model]
pub struct KnowledgeGuestDocumentCopy {
    #[field(read_only)]
    pub application: Field<Box<models::KnowledgeGuestSearchClientApplication>>,
    #[field(required)]
    pub document_variation_id: Field<String>,
    #[field(required)]
    pub document_version_id: Field<String>,
    pub query_type: Field<Open<enums::KnowledgeGuestDocumentCopyQueryType>>,
    pub search_id: Field<String>,
    #[field(read_only)]
    pub session_id: Field<String>,
    pub surfacing_method: Field<Open<enums::KnowledgeGuestDocumentCopySurfacingMethod>>,
}

#[model]
pub struct KnowledgeGuestDocumentFeedback {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(read_only)]
    pub application: Field<Box<models::KnowledgeGuestSearchClientApplication>>,
    #[field(min_length = 0, max_length = 2000)]
    pub comment: Field<String>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    #[field(required)]
    pub document: Field<Box<models::KnowledgeGuestDocumentVersionReference>>,
    #[field(required)]
    pub document_variation: Field<Box<models::EntityReference>>,
    pub query_type: Field<Open<enums::KnowledgeGuestDocumentFeedbackQueryType>>,
    #[field(required)]
    pub rating: Field<Open<enums::KnowledgeGuestDocumentFeedbackRating>>,
    pub reason: Field<Open<enums::KnowledgeGuestDocumentFeedbackReason>>,
    pub search: Field<Box<models::EntityReference>>,
    #[field(read_only)]
    pub session_id: Field<String>,
    pub state: Field<Open<enums::KnowledgeGuestDocumentFeedbackState>>,
    pub surfacing_method: Field<Open<enums::KnowledgeGuestDocumentFeedbackSurfacingMethod>>,
}

#[model]
pub struct KnowledgeGuestDocumentPresentation {
    #[field(read_only)]
    pub application: Field<Box<models::KnowledgeGuestSearchClientApplication>>,
    #[field(required)]
    pub documents: Field<Vec<models::PresentedKnowledgeDocument>>,
    pub query_type: Field<Open<enums::KnowledgeGuestDocumentPresentationQueryType>>,
    pub search_id: Field<String>,
    #[field(read_only)]
    pub session_id: Field<String>,
    pub surfacing_method: Field<Open<enums::KnowledgeGuestDocumentPresentationSurfacingMethod>>,
}

#[model]
pub struct KnowledgeGuestDocumentResponse {
    #[field(read_only)]
    pub id: Field<String>,
    pub alternatives: Field<Vec<models::KnowledgeDocumentAlternative>>,
    #[field(read_only)]
    pub category: Field<Box<models::GuestCategoryReference>>,
    #[field(read_only)]
    pub created_by: Field<Box<models::UserReference>>,
    pub date_created: Field<Timestamp>,
    pub date_imported: Field<Timestamp>,
    pub date_modified: Field<Timestamp>,
    pub date_published: Field<Timestamp>,
    pub document_version: Field<Box<models::AddressableEntityRef>>,
    pub last_published_version_number: Field<i64>,
    #[field(read_only)]
    pub modified_by: Field<Box<models::UserReference>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(read_only)]
    pub session_id: Field<String>,
    pub state: Field<Open<enums::KnowledgeGuestDocumentResponseState>>,
    pub title: Field<String>,
    pub variations: Field<Vec<models::KnowledgeGuestDocumentVariation>>,
    pub visible: Field<bool>,
}

#[model]
pub struct KnowledgeGuestDocumentResponseListing {
    pub entities: Field<Vec<models::KnowledgeGuestDocumentResponse>>,
    pub next_uri: Field<String>,
    pub previous_uri: Field<String>,
    pub self_uri: Field<String>,
}

#[model]
pub struct KnowledgeGuestDocumentSuggestion {
    pub page_size: Field<i64>,
    #[field(required)]
    pub query: Field<String>,
    #[field(read_only)]
    pub results: Field<Vec<models::KnowledgeGuestDocumentSuggestionResult>>,
    #[field(read_only)]
    pub session_id: Field<String>,
}

#[model]
pub struct KnowledgeGuestDocumentSuggestionRequest {
    pub include_draft_documents: Field<bool>,
    pub page_size: Field<i64>,
    #[field(required)]
    pub query: Field<String>,
}

#[model]
pub struct KnowledgeGuestDocumentSuggestionResult {
    pub matched_phrase: Field<String>,
}

#[model]
pub struct KnowledgeGuestDocumentVariation {
    #[field(read_only)]
    pub id: Field<String>,
    pub body: Field<Box<models::DocumentBody>>,
    #[field(required)]
    pub contexts: Field<Vec<models::KnowledgeGuestDocumentVariationContext>>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    #[field(read_only)]
    pub date_modified: Field<Timestamp>,
    #[field(read_only)]
    pub document: Field<Box<models::AddressableEntityRef>>,
    pub document_version: Field<Box<models::AddressableEntityRef>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct KnowledgeGuestDocumentVariationAnswer {
    #[field(read_only)]
    pub id: Field<String>,
    pub body: Field<Box<models::DocumentBodyWithHighlight>>,
    #[field(required)]
    pub contexts: Field<Vec<models::KnowledgeGuestDocumentVariationContext>>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    #[field(read_only)]
    pub date_modified: Field<Timestamp>,
    #[field(read_only)]
    pub document: Field<Box<models::AddressableEntityRef>>,
    pub document_version: Field<Box<models::AddressableEntityRef>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct KnowledgeGuestDocumentVariationContext {
    #[field(required)]
    pub context: Field<Box<models::AddressableEntityRef>>,
    #[field(required)]
    pub values: Field<Vec<models::AddressableEntityRef>>,
}

#[model]
pub struct KnowledgeGuestDocumentVersionReference {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub version_id: Field<String>,
}

#[model]
pub struct KnowledgeGuestDocumentView {
    #[field(required)]
    pub document_variation_id: Field<String>,
    #[field(required)]
    pub document_version_id: Field<String>,
    pub query_type: Field<Open<enums::KnowledgeGuestDocumentViewQueryType>>,
    pub search_id: Field<String>,
    pub surfacing_method: Field<Open<enums::KnowledgeGuestDocumentViewSurfacingMethod>>,
}

#[model]
pub struct KnowledgeGuestSearchClientApplication {
    pub assistant: Field<Box<models::EntityReference>>,
    pub bot_flow: Field<Box<models::EntityReference>>,
    pub deployment: Field<Box<models::EntityReference>>,
    #[field(required)]
    pub r#type: Field<Open<enums::KnowledgeGuestSearchClientApplicationType>>,
}

#[model]
pub struct KnowledgeGuestSearchDocumentResponse {
    #[field(read_only)]
    pub id: Field<String>,
    pub alternatives: Field<Vec<models::KnowledgeDocumentAlternative>>,
    pub answer: Field<String>,
    #[field(read_only)]
    pub category: Field<Box<models::GuestCategoryReference>>,
    #[field(read_only)]
    pub created_by: Field<Box<models::UserReference>>,
    pub date_created: Field<Timestamp>,
    pub date_imported: Field<Timestamp>,
    pub date_modified: Field<Timestamp>,
    pub date_published: Field<Timestamp>,
    pub document_version: Field<Box<models::AddressableEntityRef>>,
    pub last_published_version_number: Field<i64>,
    #[field(read_only)]
    pub modified_by: Field<Box<models::UserReference>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(read_only)]
    pub session_id: Field<String>,
    pub state: Field<Open<enums::KnowledgeGuestSearchDocumentResponseState>>,
    pub title: Field<String>,
    pub variations: Field<Vec<models::KnowledgeGuestDocumentVariationAnswer>>,
    pub visible: Field<bool>,
}

#[model]
pub struct KnowledgeGuestSession {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub app: Field<Box<models::KnowledgeGuestSessionApp>>,
    pub contexts: Field<Vec<models::KnowledgeGuestSessionContext>>,
    #[field(required)]
    pub customer_id: Field<String>,
    pub journey_session_id: Field<String>,
    pub page_url: Field<String>,
}

#[model]
pub struct KnowledgeGuestSessionApp {
    #[field(required)]
    pub deployment_id: Field<String>,
    #[field(required)]
    pub r#type: Field<Open<enums::KnowledgeGuestSessionAppType>>,
}

#[model]
pub struct KnowledgeGuestSessionContext {
    #[field(required)]
    pub id: Field<String>,
    #[field(required)]
    pub values: Field<Vec<models::Entity>>,
}

#[model]
pub struct PresentedKnowledgeDocument {
    #[field(required)]
    pub document_id: Field<String>,
    #[field(required)]
    pub document_variation_id: Field<String>,
    #[field(required)]
    pub document_version_id: Field<String>,
    pub surfacing_method: Field<Open<enums::PresentedKnowledgeDocumentSurfacingMethod>>,
}

#[model]
pub struct SearchUpdateRequest {
    #[field(required)]
    pub answered: Field<bool>,
    pub selected_answer: Field<Box<models::SelectedAnswer>>,
    pub selected_answers: Field<Vec<models::SelectedAnswer>>,
    #[field(read_only)]
    pub session_id: Field<String>,
}

#[model]
pub struct SelectedAnswer {
    #[field(required)]
    pub document: Field<Box<models::AddressableEntityRef>>,
}
