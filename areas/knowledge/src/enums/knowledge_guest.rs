// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum DocumentBodyBlockType {
    Paragraph = "Paragraph",
    Image = "Image",
    Video = "Video",
    OrderedList = "OrderedList",
    UnorderedList = "UnorderedList",
    Table = "Table",
}

#[model]
pub enum DocumentBodyBlockWithHighlightType {
    Paragraph = "Paragraph",
    Image = "Image",
    Video = "Video",
    OrderedList = "OrderedList",
    UnorderedList = "UnorderedList",
    Table = "Table",
}

#[model]
pub enum DocumentBodyImagePropertiesAlign {
    Center = "Center",
    Left = "Left",
    Right = "Right",
    Justify = "Justify",
}

#[model]
pub enum DocumentBodyListBlockType {
    ListItem = "ListItem",
}

#[model]
pub enum DocumentBodyListBlockPropertiesOrderedType {
    Number = "Number",
    LowerAlpha = "LowerAlpha",
    LowerGreek = "LowerGreek",
    LowerRoman = "LowerRoman",
    UpperAlpha = "UpperAlpha",
    UpperRoman = "UpperRoman",
    None = "None",
}

#[model]
pub enum DocumentBodyListBlockPropertiesUnorderedType {
    Normal = "Normal",
    Square = "Square",
    Circle = "Circle",
    None = "None",
}

#[model]
pub enum DocumentBodyListBlockWithHighlightType {
    ListItem = "ListItem",
}

#[model]
pub enum DocumentBodyListItemPropertiesAlign {
    Center = "Center",
    Left = "Left",
    Right = "Right",
    Justify = "Justify",
}

#[model]
pub enum DocumentBodyListItemPropertiesFontSize {
    XxSmall = "XxSmall",
    XSmall = "XSmall",
    Small = "Small",
    Medium = "Medium",
    Large = "Large",
    XLarge = "XLarge",
    XxLarge = "XxLarge",
    XxxLarge = "XxxLarge",
}

#[model]
pub enum DocumentBodyListItemPropertiesFontType {
    Paragraph = "Paragraph",
    Heading1 = "Heading1",
    Heading2 = "Heading2",
    Heading3 = "Heading3",
    Heading4 = "Heading4",
    Heading5 = "Heading5",
    Heading6 = "Heading6",
    Preformatted = "Preformatted",
}

#[model]
pub enum DocumentBodyListItemPropertiesOrderedType {
    Number = "Number",
    LowerAlpha = "LowerAlpha",
    LowerGreek = "LowerGreek",
    LowerRoman = "LowerRoman",
    UpperAlpha = "UpperAlpha",
    UpperRoman = "UpperRoman",
    None = "None",
}

#[model]
pub enum DocumentBodyListItemPropertiesUnorderedType {
    Normal = "Normal",
    Square = "Square",
    Circle = "Circle",
    None = "None",
}

#[model]
pub enum DocumentBodyParagraphPropertiesAlign {
    Center = "Center",
    Left = "Left",
    Right = "Right",
    Justify = "Justify",
}

#[model]
pub enum DocumentBodyParagraphPropertiesFontSize {
    XxSmall = "XxSmall",
    XSmall = "XSmall",
    Small = "Small",
    Medium = "Medium",
    Large = "Large",
    XLarge = "XLarge",
    XxLarge = "XxLarge",
    XxxLarge = "XxxLarge",
}

#[model]
pub enum DocumentBodyParagraphPropertiesFontType {
    Paragraph = "Paragraph",
    Heading1 = "Heading1",
    Heading2 = "Heading2",
    Heading3 = "Heading3",
    Heading4 = "Heading4",
    Heading5 = "Heading5",
    Heading6 = "Heading6",
    Preformatted = "Preformatted",
}

#[model]
pub enum DocumentBodyTableCaptionItemType {
    Text = "Text",
    Paragraph = "Paragraph",
    Image = "Image",
    Video = "Video",
    OrderedList = "OrderedList",
    UnorderedList = "UnorderedList",
}

#[model]
pub enum DocumentBodyTableCellBlockPropertiesBorderStyle {
    Solid = "Solid",
    Dotted = "Dotted",
    Dashed = "Dashed",
    Double = "Double",
    Groove = "Groove",
    Ridge = "Ridge",
    Inset = "Inset",
    Outset = "Outset",
    Hidden = "Hidden",
    None = "None",
}

#[model]
pub enum DocumentBodyTableCellBlockPropertiesCellType {
    Cell = "Cell",
    HeaderCell = "HeaderCell",
}

#[model]
pub enum DocumentBodyTableCellBlockPropertiesHorizontalAlign {
    Center = "Center",
    Left = "Left",
    Right = "Right",
}

#[model]
pub enum DocumentBodyTableCellBlockPropertiesScope {
    Row = "Row",
    Column = "Column",
    RowGroup = "RowGroup",
    ColumnGroup = "ColumnGroup",
    None = "None",
}

#[model]
pub enum DocumentBodyTableCellBlockPropertiesVerticalAlign {
    Top = "Top",
    Middle = "Middle",
    Bottom = "Bottom",
}

#[model]
pub enum DocumentBodyTablePropertiesAlignment {
    Center = "Center",
    Left = "Left",
    Right = "Right",
}

#[model]
pub enum DocumentBodyTablePropertiesBorderStyle {
    Solid = "Solid",
    Dotted = "Dotted",
    Dashed = "Dashed",
    Double = "Double",
    Groove = "Groove",
    Ridge = "Ridge",
    Inset = "Inset",
    Outset = "Outset",
    Hidden = "Hidden",
    None = "None",
}

#[model]
pub enum DocumentBodyTableRowBlockPropertiesAlignment {
    Center = "Center",
    Left = "Left",
    Right = "Right",
}

#[model]
pub enum DocumentBodyTableRowBlockPropertiesBorderStyle {
    Solid = "Solid",
    Dotted = "Dotted",
    Dashed = "Dashed",
    Double = "Double",
    Groove = "Groove",
    Ridge = "Ridge",
    Inset = "Inset",
    Outset = "Outset",
    Hidden = "Hidden",
    None = "None",
}

#[model]
pub enum DocumentBodyTableRowBlockPropertiesRowType {
    Header = "Header",
    Footer = "Footer",
    Body = "Body",
}

#[model]
pub enum DocumentBodyVideoPropertiesAlign {
    Center = "Center",
    Left = "Left",
    Right = "Right",
    Justify = "Justify",
}

#[model]
pub enum DocumentContentBlockType {
    Text = "Text",
    Image = "Image",
    Video = "Video",
}

#[model]
pub enum DocumentContentBlockWithHighlightType {
    Text = "Text",
    Image = "Image",
    Video = "Video",
}

#[model]
pub enum DocumentElementLengthUnit {
    Em = "Em",
    Percentage = "Percentage",
    Px = "Px",
}

#[model]
pub enum DocumentListContentBlockType {
    Text = "Text",
    Image = "Image",
    OrderedList = "OrderedList",
    UnorderedList = "UnorderedList",
    Video = "Video",
}

#[model]
pub enum DocumentListContentBlockWithHighlightType {
    Text = "Text",
    Image = "Image",
    OrderedList = "OrderedList",
    UnorderedList = "UnorderedList",
    Video = "Video",
}

#[model]
pub enum DocumentTableContentBlockType {
    Paragraph = "Paragraph",
    Text = "Text",
    Image = "Image",
    Video = "Video",
    OrderedList = "OrderedList",
    UnorderedList = "UnorderedList",
    Table = "Table",
}

#[model]
pub enum DocumentTableContentBlockWithHighlightType {
    Paragraph = "Paragraph",
    Text = "Text",
    Image = "Image",
    Video = "Video",
    OrderedList = "OrderedList",
    UnorderedList = "UnorderedList",
    Table = "Table",
}

#[model]
pub enum DocumentTextMarks {
    Bold = "Bold",
    Italic = "Italic",
    Underline = "Underline",
    Strikethrough = "Strikethrough",
    Subscript = "Subscript",
    Superscript = "Superscript",
}

#[model]
pub enum DocumentTextPropertiesFontSize {
    XxSmall = "XxSmall",
    XSmall = "XSmall",
    Small = "Small",
    Medium = "Medium",
    Large = "Large",
    XLarge = "XLarge",
    XxLarge = "XxLarge",
    XxxLarge = "XxxLarge",
}

#[model]
pub enum KnowledgeDocumentGuestSearchQueryType {
    AutoSearch = "AutoSearch",
    ManualSearch = "ManualSearch",
    Suggestion = "Suggestion",
}

#[model]
pub enum KnowledgeDocumentGuestSearchRequestQueryType {
    AutoSearch = "AutoSearch",
    ManualSearch = "ManualSearch",
    Suggestion = "Suggestion",
}

#[model]
pub enum KnowledgeDocumentsAnswerFilterAnswerMode {
    AnswerHighlight = "AnswerHighlight",
    AnswerGeneration = "AnswerGeneration",
}

#[model]
pub enum KnowledgeDocumentsAnswerFilterAppType {
    Assistant = "Assistant",
    BotFlow = "BotFlow",
    MessengerKnowledgeApp = "MessengerKnowledgeApp",
    SmartAdvisor = "SmartAdvisor",
    SupportCenter = "SupportCenter",
}

#[model]
pub enum KnowledgeDocumentsAnswerFilterLanguage {
    EnUs = "en-US",
    EnUk = "en-UK",
    EnAu = "en-AU",
    EnCa = "en-CA",
    EnHk = "en-HK",
    EnIn = "en-IN",
    EnIe = "en-IE",
    EnNz = "en-NZ",
    EnPh = "en-PH",
    EnSg = "en-SG",
    EnZa = "en-ZA",
    DeDe = "de-DE",
    DeAt = "de-AT",
    DeCh = "de-CH",
    EsAr = "es-AR",
    EsCo = "es-CO",
    EsMx = "es-MX",
    EsUs = "es-US",
    EsEs = "es-ES",
    FrFr = "fr-FR",
    FrBe = "fr-BE",
    FrCa = "fr-CA",
    FrCh = "fr-CH",
    PtBr = "pt-BR",
    PtPt = "pt-PT",
    NlNl = "nl-NL",
    NlBe = "nl-BE",
    ItIt = "it-IT",
    CaEs = "ca-ES",
    TrTr = "tr-TR",
    SvSe = "sv-SE",
    FiFi = "fi-FI",
    NbNo = "nb-NO",
    DaDk = "da-DK",
    JaJp = "ja-JP",
    ArAe = "ar-AE",
    ZhCn = "zh-CN",
    ZhTw = "zh-TW",
    ZhHk = "zh-HK",
    KoKr = "ko-KR",
    PlPl = "pl-PL",
    HiIn = "hi-IN",
    ThTh = "th-TH",
    HuHu = "hu-HU",
    ViVn = "vi-VN",
    UkUa = "uk-UA",
    CsCz = "cs-CZ",
    FilPh = "fil-PH",
    MsMy = "ms-MY",
    HeIl = "he-IL",
    ElGr = "el-GR",
}

#[model]
pub enum KnowledgeDocumentsAnswerFilterQueryType {
    Unknown = "Unknown",
    Article = "Article",
    AutoSearch = "AutoSearch",
    Category = "Category",
    ManualSearch = "ManualSearch",
    Recommendation = "Recommendation",
    Suggestion = "Suggestion",
    ExpandedArticle = "ExpandedArticle",
}

#[model]
pub enum KnowledgeGuestDocumentCopyQueryType {
    Unknown = "Unknown",
    Article = "Article",
    AutoSearch = "AutoSearch",
    Category = "Category",
    ManualSearch = "ManualSearch",
    Recommendation = "Recommendation",
    Suggestion = "Suggestion",
    ExpandedArticle = "ExpandedArticle",
}

#[model]
pub enum KnowledgeGuestDocumentCopySurfacingMethod {
    Unknown = "Unknown",
    Article = "Article",
    Snippet = "Snippet",
    Highlight = "Highlight",
    Generative = "Generative",
}

#[model]
pub enum KnowledgeGuestDocumentFeedbackQueryType {
    Unknown = "Unknown",
    Article = "Article",
    AutoSearch = "AutoSearch",
    Category = "Category",
    ManualSearch = "ManualSearch",
    Recommendation = "Recommendation",
    Suggestion = "Suggestion",
    ExpandedArticle = "ExpandedArticle",
}

#[model]
pub enum KnowledgeGuestDocumentFeedbackRating {
    Negative = "Negative",
    Positive = "Positive",
}

#[model]
pub enum KnowledgeGuestDocumentFeedbackReason {
    DocumentContent = "DocumentContent",
    SearchResults = "SearchResults",
}

#[model]
pub enum KnowledgeGuestDocumentFeedbackState {
    Draft = "Draft",
    Final = "Final",
}

#[model]
pub enum KnowledgeGuestDocumentFeedbackSurfacingMethod {
    Unknown = "Unknown",
    Article = "Article",
    Snippet = "Snippet",
    Highlight = "Highlight",
    Generative = "Generative",
}

#[model]
pub enum KnowledgeGuestDocumentPresentationQueryType {
    Unknown = "Unknown",
    Article = "Article",
    AutoSearch = "AutoSearch",
    Category = "Category",
    ManualSearch = "ManualSearch",
    Recommendation = "Recommendation",
    Suggestion = "Suggestion",
    ExpandedArticle = "ExpandedArticle",
}

#[model]
pub enum KnowledgeGuestDocumentPresentationSurfacingMethod {
    Unknown = "Unknown",
    Article = "Article",
    Snippet = "Snippet",
    Highlight = "Highlight",
    Generative = "Generative",
}

#[model]
pub enum KnowledgeGuestDocumentResponseState {
    Draft = "Draft",
    Published = "Published",
    Archived = "Archived",
}

#[model]
pub enum KnowledgeGuestDocumentViewQueryType {
    Unknown = "Unknown",
    Article = "Article",
    AutoSearch = "AutoSearch",
    Category = "Category",
    ManualSearch = "ManualSearch",
    Recommendation = "Recommendation",
    Suggestion = "Suggestion",
    ExpandedArticle = "ExpandedArticle",
}

#[model]
pub enum KnowledgeGuestDocumentViewSurfacingMethod {
    Unknown = "Unknown",
    Article = "Article",
    Snippet = "Snippet",
    Highlight = "Highlight",
    Generative = "Generative",
}

#[model]
pub enum KnowledgeGuestSearchClientApplicationType {
    Assistant = "Assistant",
    BotFlow = "BotFlow",
    MessengerKnowledgeApp = "MessengerKnowledgeApp",
    SmartAdvisor = "SmartAdvisor",
    SupportCenter = "SupportCenter",
}

#[model]
pub enum KnowledgeGuestSearchDocumentResponseState {
    Draft = "Draft",
    Published = "Published",
    Archived = "Archived",
}

#[model]
pub enum KnowledgeGuestSessionAppType {
    MessengerKnowledgeApp = "MessengerKnowledgeApp",
    SupportCenter = "SupportCenter",
}

#[model]
pub enum PresentedKnowledgeDocumentSurfacingMethod {
    Unknown = "Unknown",
    Article = "Article",
    Snippet = "Snippet",
    Highlight = "Highlight",
    Generative = "Generative",
}
