// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum AdjustableLiveSpeakerDetectionMode {
    Unknown = "unknown",
    Disabled = "disabled",
    Low = "low",
    Medium = "medium",
    High = "high",
}

#[model]
pub enum AfterCallWorkState {
    Unknown = "unknown",
    NotApplicable = "notApplicable",
    Skipped = "skipped",
    Pending = "pending",
    Complete = "complete",
}

#[model]
pub enum AiAnswerFailureType {
    LowConfidenceError = "LowConfidenceError",
    ParsingError = "ParsingError",
    ServiceError = "ServiceError",
    LowHistoricalAccuracyError = "LowHistoricalAccuracyError",
}

#[model]
pub enum AiScoringFailureType {
    QuotaReached = "QuotaReached",
    ParsingError = "ParsingError",
    ServiceError = "ServiceError",
    InvalidRequest = "InvalidRequest",
    DuplicateFormSameAgent = "DuplicateFormSameAgent",
    Unauthorized = "Unauthorized",
    DuplicateAutomatedFormWithCopiedScore = "DuplicateAutomatedFormWithCopiedScore",
}

#[model]
pub enum AnswerOptionBuiltInType {
    Selected = "Selected",
    Unselected = "Unselected",
}

#[model]
pub enum AssistanceConditionOperator {
    Exists = "EXISTS",
    Notexists = "NOTEXISTS",
}

#[model]
pub enum CallDirection {
    Inbound = "inbound",
    Outbound = "outbound",
}

#[model]
pub enum CallDisconnectType {
    Endpoint = "endpoint",
    EndpointDonotdisturb = "endpoint.donotdisturb",
    Client = "client",
    System = "system",
    Timeout = "timeout",
    Transfer = "transfer",
    TransferConference = "transfer.conference",
    TransferConsult = "transfer.consult",
    TransferDonotdisturb = "transfer.donotdisturb",
    TransferForward = "transfer.forward",
    TransferNoanswer = "transfer.noanswer",
    TransferNotavailable = "transfer.notavailable",
    TransportFailure = "transport.failure",
    Error = "error",
    Peer = "peer",
    Other = "other",
    Spam = "spam",
    Uncallable = "uncallable",
}

#[model]
pub enum CallInitialState {
    Alerting = "alerting",
    Dialing = "dialing",
    Contacting = "contacting",
    Offering = "offering",
    Connected = "connected",
    Disconnected = "disconnected",
    Terminated = "terminated",
    Converting = "converting",
    Uploading = "uploading",
    Transmitting = "transmitting",
    None = "none",
}

#[model]
pub enum CallRecordingState {
    None = "none",
    Active = "active",
    Paused = "paused",
}

#[model]
pub enum CallState {
    Alerting = "alerting",
    Dialing = "dialing",
    Contacting = "contacting",
    Offering = "offering",
    Connected = "connected",
    Disconnected = "disconnected",
    Terminated = "terminated",
    Converting = "converting",
    Uploading = "uploading",
    Transmitting = "transmitting",
    None = "none",
}

#[model]
pub enum CallbackDirection {
    Inbound = "inbound",
    Outbound = "outbound",
}

#[model]
pub enum CallbackDisconnectType {
    Endpoint = "endpoint",
    Client = "client",
    System = "system",
    Timeout = "timeout",
    Transfer = "transfer",
    TransferConference = "transfer.conference",
    TransferConsult = "transfer.consult",
    TransferForward = "transfer.forward",
    TransferNoanswer = "transfer.noanswer",
    TransferNotavailable = "transfer.notavailable",
    TransportFailure = "transport.failure",
    Error = "error",
    Peer = "peer",
    Other = "other",
    Spam = "spam",
    Uncallable = "uncallable",
}

#[model]
pub enum CallbackInitialState {
    Alerting = "alerting",
    Dialing = "dialing",
    Contacting = "contacting",
    Offering = "offering",
    Connected = "connected",
    Disconnected = "disconnected",
    Terminated = "terminated",
    Scheduled = "scheduled",
    None = "none",
}

#[model]
pub enum CallbackState {
    Alerting = "alerting",
    Dialing = "dialing",
    Contacting = "contacting",
    Offering = "offering",
    Connected = "connected",
    Disconnected = "disconnected",
    Terminated = "terminated",
    Scheduled = "scheduled",
    None = "none",
}

#[model]
pub enum CampaignCampaignStatus {
    On = "on",
    Stopping = "stopping",
    Off = "off",
    Complete = "complete",
    Invalid = "invalid",
    ForcedOff = "forced_off",
    ForcedStopping = "forced_stopping",
}

#[model]
pub enum CampaignDialingMode {
    Agentless = "agentless",
    Preview = "preview",
    Power = "power",
    Predictive = "predictive",
    Progressive = "progressive",
    External = "external",
}

#[model]
pub enum CobrowseWebMessagingSessionCommunicationType {
    Call = "Call",
    Message = "Message",
    Unknown = "Unknown",
}

#[model]
pub enum CobrowsesessionDisconnectType {
    Endpoint = "endpoint",
    Client = "client",
    System = "system",
    Timeout = "timeout",
    Transfer = "transfer",
    TransferConference = "transfer.conference",
    TransferConsult = "transfer.consult",
    TransferForward = "transfer.forward",
    TransportFailure = "transport.failure",
    Error = "error",
    Peer = "peer",
    Other = "other",
    Spam = "spam",
    Uncallable = "uncallable",
}

#[model]
pub enum CobrowsesessionInitialState {
    Alerting = "alerting",
    Dialing = "dialing",
    Contacting = "contacting",
    Offering = "offering",
    Connected = "connected",
    Disconnected = "disconnected",
    Terminated = "terminated",
    Scheduled = "scheduled",
    None = "none",
}

#[model]
pub enum CobrowsesessionState {
    Alerting = "alerting",
    Dialing = "dialing",
    Contacting = "contacting",
    Offering = "offering",
    Connected = "connected",
    Disconnected = "disconnected",
    Terminated = "terminated",
    Scheduled = "scheduled",
    None = "none",
}

#[model]
pub enum ContactIdentifierType {
    SocialLine = "SocialLine",
    SocialFacebook = "SocialFacebook",
    SocialTwitter = "SocialTwitter",
    SocialWhatsapp = "SocialWhatsapp",
    SocialInstagram = "SocialInstagram",
    SocialWhatsappBsuid = "SocialWhatsappBsuid",
    AppleOpaqueId = "AppleOpaqueId",
    Email = "Email",
    Phone = "Phone",
    Cookie = "Cookie",
    ExternalId = "ExternalId",
}

#[model]
pub enum ContactSortDirection {
    Asc = "ASC",
    Desc = "DESC",
}

#[model]
pub enum ConversationRecordingState {
    Active = "ACTIVE",
    Paused = "PAUSED",
    None = "NONE",
}

#[model]
pub enum ConversationState {
    Alerting = "alerting",
    Dialing = "dialing",
    Contacting = "contacting",
    Offering = "offering",
    Connected = "connected",
    Disconnected = "disconnected",
    Terminated = "terminated",
    Converting = "converting",
    Uploading = "uploading",
    Transmitting = "transmitting",
    Parked = "parked",
    None = "none",
}

#[model]
pub enum ConversationChannelMetadataSubType {
    None = "None",
    GoogleBusinessProfile = "GoogleBusinessProfile",
    RoadsideAssistance = "RoadsideAssistance",
    YouTube = "YouTube",
}

#[model]
pub enum ConversationChatDirection {
    Inbound = "inbound",
    Outbound = "outbound",
}

#[model]
pub enum ConversationChatDisconnectType {
    Endpoint = "endpoint",
    Client = "client",
    System = "system",
    Transfer = "transfer",
    TransferConference = "transfer.conference",
    TransferConsult = "transfer.consult",
    TransferForward = "transfer.forward",
    Error = "error",
    Peer = "peer",
    Other = "other",
    Uncallable = "uncallable",
    Timeout = "timeout",
}

#[model]
pub enum ConversationChatInitialState {
    Alerting = "alerting",
    Dialing = "dialing",
    Contacting = "contacting",
    Offering = "offering",
    Connected = "connected",
    Disconnected = "disconnected",
    Terminated = "terminated",
    None = "none",
}

#[model]
pub enum ConversationChatState {
    Alerting = "alerting",
    Dialing = "dialing",
    Contacting = "contacting",
    Offering = "offering",
    Connected = "connected",
    Disconnected = "disconnected",
    Terminated = "terminated",
    None = "none",
}

#[model]
pub enum ConversationContentAttachmentMediaType {
    Image = "Image",
    Video = "Video",
    Audio = "Audio",
    File = "File",
    Link = "Link",
}

#[model]
pub enum ConversationContentButtonResponseType {
    Button = "Button",
    QuickReply = "QuickReply",
    DatePicker = "DatePicker",
    ListPicker = "ListPicker",
    Form = "Form",
}

#[model]
pub enum ConversationContentCardActionType {
    Link = "Link",
    Postback = "Postback",
    Unknown = "Unknown",
}

#[model]
pub enum ConversationContentDatePickerDateDisplayFormat {
    DayMonthYear = "dayMonthYear",
    MonthDayYear = "monthDayYear",
    YearMonthDay = "yearMonthDay",
}

#[model]
pub enum ConversationContentInputAutoCompleteType {
    Prefix = "Prefix",
    Name = "Name",
    GivenName = "GivenName",
    MiddleName = "MiddleName",
    FamilyName = "FamilyName",
    Suffix = "Suffix",
    Nickname = "Nickname",
    Title = "Title",
    Organization = "Organization",
    Location = "Location",
    StreetAddress = "StreetAddress",
    Addressline1 = "Addressline1",
    Addressline2 = "Addressline2",
    City = "City",
    State = "State",
    Country = "Country",
    PostalCode = "PostalCode",
    Username = "Username",
    OneTimeCode = "OneTimeCode",
    Email = "Email",
    Phone = "Phone",
    PaymentCardNumber = "PaymentCardNumber",
    PaymentCardExpiration = "PaymentCardExpiration",
    PaymentCardExpirationMonth = "PaymentCardExpirationMonth",
    PaymentCardExpirationYear = "PaymentCardExpirationYear",
    PaymentCardSecurityCode = "PaymentCardSecurityCode",
    PaymentCardType = "PaymentCardType",
    PaymentCardName = "PaymentCardName",
    PaymentCardGivenName = "PaymentCardGivenName",
    PaymentCardMiddleName = "PaymentCardMiddleName",
    PaymentCardFamilyName = "PaymentCardFamilyName",
    Birthdate = "Birthdate",
    BirthdateDay = "BirthdateDay",
    BirthdateMonth = "BirthdateMonth",
    BirthdateYear = "BirthdateYear",
    DateTime = "DateTime",
    FlightNumber = "FlightNumber",
    Url = "Url",
}

#[model]
pub enum ConversationContentInputKeyboardType {
    Default = "Default",
    NumberPunctuation = "NumberPunctuation",
    Number = "Number",
    Phone = "Phone",
    Email = "Email",
    Decimal = "Decimal",
    Websearch = "Websearch",
    Url = "URL",
}

#[model]
pub enum ConversationContentNotificationResponseNotificationStatus {
    Accepted = "Accepted",
    Declined = "Declined",
}

#[model]
pub enum ConversationContentPaymentRequestPaymentPlatform {
    ApplePay = "ApplePay",
}

#[model]
pub enum ConversationContentPaymentResponsePaymentStatus {
    Completed = "Completed",
    Failed = "Failed",
}

#[model]
pub enum ConversationContentPushDeviceType {
    Android = "Android",
    Ios = "IOS",
}

#[model]
pub enum ConversationContentQuickReplyAction {
    Message = "Message",
}

#[model]
pub enum ConversationContentReactionReactionType {
    None = "None",
    Like = "Like",
    Love = "Love",
    Wow = "Wow",
    Haha = "Haha",
    Sad = "Sad",
    Angry = "Angry",
    Thankful = "Thankful",
    Pride = "Pride",
    Care = "Care",
    Share = "Share",
    Comment = "Comment",
    View = "View",
    Rating = "Rating",
}

#[model]
pub enum ConversationContentRequiredContactFieldContactField {
    Address = "Address",
    Name = "Name",
    Phone = "Phone",
    Email = "Email",
}

#[model]
pub enum ConversationContentStoryType {
    Mention = "Mention",
    Reply = "Reply",
}

#[model]
pub enum ConversationContentTextType {
    Text = "Text",
}

#[model]
pub enum ConversationEnrichmentSentimentV2Tag {
    Unknown = "Unknown",
    Positive = "Positive",
    Negative = "Negative",
    Neutral = "Neutral",
}

#[model]
pub enum ConversationEventCoBrowseType {
    Offering = "Offering",
    OfferingExpired = "OfferingExpired",
    OfferingAccepted = "OfferingAccepted",
    OfferingRejected = "OfferingRejected",
}

#[model]
pub enum ConversationEventPresenceType {
    Join = "Join",
    Disconnect = "Disconnect",
    Clear = "Clear",
    SignIn = "SignIn",
    SessionExpired = "SessionExpired",
    Authenticate = "Authenticate",
    AuthenticateFailure = "AuthenticateFailure",
    AuthenticateCancel = "AuthenticateCancel",
}

#[model]
pub enum ConversationEventTypingType {
    On = "On",
}

#[model]
pub enum ConversationEventVideoType {
    Offering = "Offering",
    OfferingExpired = "OfferingExpired",
    OfferingAccepted = "OfferingAccepted",
    OfferingRejected = "OfferingRejected",
}

#[model]
pub enum ConversationFormPageComponentFormComponentType {
    ListPicker = "ListPicker",
    DatePicker = "DatePicker",
    WheelPicker = "WheelPicker",
    Input = "Input",
}

#[model]
pub enum ConversationFormResponseContentContentType {
    ButtonResponse = "ButtonResponse",
}

#[model]
pub enum ConversationMessageContentContentType {
    Reactions = "Reactions",
    Attachment = "Attachment",
    Location = "Location",
    QuickReply = "QuickReply",
    Notification = "Notification",
    ButtonResponse = "ButtonResponse",
    Story = "Story",
    Mention = "Mention",
    Card = "Card",
    Carousel = "Carousel",
    Text = "Text",
    QuickReplyV2 = "QuickReplyV2",
    DatePicker = "DatePicker",
    InteractiveApplication = "InteractiveApplication",
    ListPicker = "ListPicker",
    PaymentRequest = "PaymentRequest",
    PaymentResponse = "PaymentResponse",
    Push = "Push",
    Form = "Form",
    RoadsideAssistance = "RoadsideAssistance",
    RichLink = "RichLink",
    NotificationResponse = "NotificationResponse",
    Unknown = "Unknown",
}

#[model]
pub enum ConversationMessageEventEventType {
    CoBrowse = "CoBrowse",
    Typing = "Typing",
    Presence = "Presence",
    Video = "Video",
    Unknown = "Unknown",
}

#[model]
pub enum ConversationMessageMetadataType {
    Text = "Text",
    Structured = "Structured",
    Receipt = "Receipt",
    Event = "Event",
    Message = "Message",
    Unknown = "Unknown",
}

#[model]
pub enum ConversationMessageMetadataContentContentType {
    Reactions = "Reactions",
    Attachment = "Attachment",
    Location = "Location",
    QuickReply = "QuickReply",
    Notification = "Notification",
    ButtonResponse = "ButtonResponse",
    Story = "Story",
    Mention = "Mention",
    Card = "Card",
    Carousel = "Carousel",
    Text = "Text",
    QuickReplyV2 = "QuickReplyV2",
    DatePicker = "DatePicker",
    InteractiveApplication = "InteractiveApplication",
    ListPicker = "ListPicker",
    PaymentRequest = "PaymentRequest",
    PaymentResponse = "PaymentResponse",
    Push = "Push",
    Form = "Form",
    RoadsideAssistance = "RoadsideAssistance",
    RichLink = "RichLink",
    NotificationResponse = "NotificationResponse",
    Unknown = "Unknown",
}

#[model]
pub enum ConversationMessageMetadataContentSubType {
    Image = "Image",
    Video = "Video",
    Audio = "Audio",
    File = "File",
    Link = "Link",
    Mention = "Mention",
    Reply = "Reply",
    Button = "Button",
    QuickReply = "QuickReply",
    Postback = "Postback",
    Unknown = "Unknown",
}

#[model]
pub enum ConversationMessageMetadataEventEventType {
    CoBrowse = "CoBrowse",
    Typing = "Typing",
    Presence = "Presence",
    Video = "Video",
    Unknown = "Unknown",
}

#[model]
pub enum ConversationMessageMetadataEventSubType {
    On = "On",
    Join = "Join",
    Offering = "Offering",
    OfferingExpired = "OfferingExpired",
    OfferingAccepted = "OfferingAccepted",
    OfferingRejected = "OfferingRejected",
    Disconnect = "Disconnect",
    Clear = "Clear",
    SignIn = "SignIn",
    SessionExpired = "SessionExpired",
    Authenticate = "Authenticate",
    AuthenticateFailure = "AuthenticateFailure",
    AuthenticateCancel = "AuthenticateCancel",
    Unknown = "Unknown",
}

#[model]
pub enum ConversationMessagingChannelPlatform {
    Twitter = "Twitter",
    Facebook = "Facebook",
    Instagram = "Instagram",
    Line = "Line",
    Whatsapp = "Whatsapp",
    WebMessaging = "WebMessaging",
    Open = "Open",
    Apple = "Apple",
    Sms = "Sms",
}

#[model]
pub enum ConversationMessagingChannelType {
    Public = "Public",
    Private = "Private",
}

#[model]
pub enum ConversationMessagingFromRecipientIdType {
    Email = "Email",
    Phone = "Phone",
    Opaque = "Opaque",
}

#[model]
pub enum ConversationMessagingToRecipientIdType {
    Email = "Email",
    Phone = "Phone",
    Opaque = "Opaque",
    Topic = "Topic",
}

#[model]
pub enum ConversationNormalizedMessageDirection {
    Inbound = "Inbound",
    Outbound = "Outbound",
}

#[model]
pub enum ConversationNormalizedMessageOriginatingEntity {
    Human = "Human",
    Bot = "Bot",
}

#[model]
pub enum ConversationNormalizedMessageStatus {
    Sent = "Sent",
    Delivered = "Delivered",
    Read = "Read",
    Failed = "Failed",
    Published = "Published",
    Removed = "Removed",
}

#[model]
pub enum ConversationNormalizedMessageType {
    Text = "Text",
    Structured = "Structured",
    Receipt = "Receipt",
    Event = "Event",
    Message = "Message",
    Unknown = "Unknown",
}

#[model]
pub enum ConversationNotificationTemplateButtonType {
    QuickReply = "QuickReply",
    PhoneNumber = "PhoneNumber",
    Url = "Url",
}

#[model]
pub enum ConversationNotificationTemplateHeaderType {
    Text = "Text",
    Media = "Media",
}

#[model]
pub enum ConversationPushProviderIntegrationProvider {
    Fcm = "FCM",
    Apns = "APNS",
}

#[model]
pub enum ConversationReasonCode {
    MessageExpired = "MessageExpired",
    RateLimited = "RateLimited",
    MessageNotAllowed = "MessageNotAllowed",
    GeneralError = "GeneralError",
    UnsupportedMessage = "UnsupportedMessage",
    UnknownMessage = "UnknownMessage",
    InvalidMessageStructure = "InvalidMessageStructure",
    InvalidDestination = "InvalidDestination",
    ServerError = "ServerError",
    MediaTypeNotAllowed = "MediaTypeNotAllowed",
    InvalidMediaContentLength = "InvalidMediaContentLength",
    RecipientOptedOut = "RecipientOptedOut",
    DataFiltered = "DataFiltered",
}

#[model]
pub enum ConversationRecipientAdditionalIdentifierType {
    Deployment = "Deployment",
    Subject = "Subject",
    Unknown = "Unknown",
    Topic = "Topic",
    IngestionRule = "IngestionRule",
    IngestionRuleVersion = "IngestionRuleVersion",
    PhoneNumber = "PhoneNumber",
    Bsuid = "Bsuid",
    ParentBsuid = "ParentBsuid",
    Username = "Username",
}

#[model]
pub enum CreateWebChatMessageRequestBodyType {
    Standard = "standard",
    Notice = "notice",
    MemberJoin = "member-join",
    MemberLeave = "member-leave",
    MediaRequest = "media-request",
}

#[model]
pub enum DataSchemaAppliesTo {
    Contact = "CONTACT",
    Conversation = "CONVERSATION",
    ExternalOrganization = "EXTERNAL_ORGANIZATION",
    OpenAction = "OPEN_ACTION",
    Workitem = "WORKITEM",
    DecisionTable = "DECISION_TABLE",
    UserCustomAttributes = "USER_CUSTOM_ATTRIBUTES",
    ExternalEvents = "EXTERNAL_EVENTS",
}

#[model]
pub enum DisconnectReasonType {
    Q850 = "q850",
    Sip = "sip",
}

#[model]
pub enum EmailDirection {
    Inbound = "inbound",
    Outbound = "outbound",
}

#[model]
pub enum EmailDisconnectType {
    Endpoint = "endpoint",
    Client = "client",
    System = "system",
    Timeout = "timeout",
    Transfer = "transfer",
    TransferConference = "transfer.conference",
    TransferConsult = "transfer.consult",
    TransferForward = "transfer.forward",
    TransferNoanswer = "transfer.noanswer",
    TransferNotavailable = "transfer.notavailable",
    TransportFailure = "transport.failure",
    Error = "error",
    Peer = "peer",
    Other = "other",
    Spam = "spam",
    Uncallable = "uncallable",
}

#[model]
pub enum EmailInitialState {
    Alerting = "alerting",
    Connected = "connected",
    Disconnected = "disconnected",
    None = "none",
    Parked = "parked",
    Transmitting = "transmitting",
}

#[model]
pub enum EmailState {
    Alerting = "alerting",
    Connected = "connected",
    Disconnected = "disconnected",
    None = "none",
    Parked = "parked",
    Transmitting = "transmitting",
}

#[model]
pub enum EvaluationMediaType {
    Call = "CALL",
    Callback = "CALLBACK",
    Chat = "CHAT",
    Cobrowse = "COBROWSE",
    Email = "EMAIL",
    Message = "MESSAGE",
    InternalMessage = "INTERNAL_MESSAGE",
    ScreenMonitoring = "SCREEN_MONITORING",
    SocialExpression = "SOCIAL_EXPRESSION",
    Video = "VIDEO",
    Screenshare = "SCREENSHARE",
}

#[model]
pub enum EvaluationResourceType {
    Email = "EMAIL",
}

#[model]
pub enum EvaluationStatus {
    Pending = "PENDING",
    Inprogress = "INPROGRESS",
    Finished = "FINISHED",
    Inreview = "INREVIEW",
    Retracted = "RETRACTED",
}

#[model]
pub enum EvaluationQuestionAutomatedScoringFocus {
    FullInteraction = "FullInteraction",
    EvaluatedAgent = "EvaluatedAgent",
}

#[model]
pub enum EvaluationQuestionType {
    MultipleChoiceQuestion = "multipleChoiceQuestion",
    MultipleSelectQuestion = "multipleSelectQuestion",
    FreeTextQuestion = "freeTextQuestion",
    NpsQuestion = "npsQuestion",
    ReadOnlyTextBlockQuestion = "readOnlyTextBlockQuestion",
}

#[model]
pub enum EvaluationSettingsAssigneeType {
    Original = "Original",
    Individual = "Individual",
    None = "None",
}

#[model]
pub enum EvaluationSourceType {
    Policy = "Policy",
    User = "User",
    Unknown = "Unknown",
    Program = "Program",
}

#[model]
pub enum ExternalContactType {
    Ephemeral = "Ephemeral",
    Identified = "Identified",
    Curated = "Curated",
}

#[model]
pub enum ExternalDataSourcePlatform {
    Salesforce = "SALESFORCE",
}

#[model]
pub enum ExternalOrganizationIdentifierType {
    ExternalId = "ExternalId",
}

#[model]
pub enum InboundOnlySettingInbound {
    Enabled = "Enabled",
    Disabled = "Disabled",
}

#[model]
pub enum InternalMessageDisconnectType {
    Client = "client",
    System = "system",
    Peer = "peer",
    Transfer = "transfer",
}

#[model]
pub enum InternalMessageInitialState {
    Alerting = "alerting",
    Connected = "connected",
    Disconnected = "disconnected",
}

#[model]
pub enum InternalMessageState {
    Alerting = "alerting",
    Connected = "connected",
    Disconnected = "disconnected",
}

#[model]
pub enum MessageDirection {
    Inbound = "inbound",
    Outbound = "outbound",
}

#[model]
pub enum MessageDisconnectType {
    Endpoint = "endpoint",
    Client = "client",
    System = "system",
    Timeout = "timeout",
    Transfer = "transfer",
    TransferConference = "transfer.conference",
    TransferConsult = "transfer.consult",
    TransferForward = "transfer.forward",
    TransferNoanswer = "transfer.noanswer",
    TransferNotavailable = "transfer.notavailable",
    TransportFailure = "transport.failure",
    Error = "error",
    Peer = "peer",
    Other = "other",
    Spam = "spam",
    Uncallable = "uncallable",
    Inactivity = "inactivity",
    SessionExpired = "session.expired",
    Takeover = "takeover",
}

#[model]
pub enum MessageEngagementSource {
    AppleMessagesForBusiness = "AppleMessagesForBusiness",
    Discord = "Discord",
    Email = "Email",
    Facebook = "Facebook",
    FacebookMessenger = "FacebookMessenger",
    Glassdoor = "Glassdoor",
    GoogleBusinessProfile = "GoogleBusinessProfile",
    Instagram = "Instagram",
    KakaoTalk = "KakaoTalk",
    Line = "Line",
    LinkedIn = "LinkedIn",
    MicrosoftTeams = "MicrosoftTeams",
    MobileChat = "MobileChat",
    Other = "Other",
    Qq = "QQ",
    Reddit = "Reddit",
    ServiceNow = "ServiceNow",
    Sfdc = "SFDC",
    Sms = "SMS",
    Snapchat = "Snapchat",
    Telegram = "Telegram",
    Threads = "Threads",
    Trustpilot = "Trustpilot",
    Unspecified = "Unspecified",
    Viber = "Viber",
    WebChat = "WebChat",
    WeChat = "WeChat",
    Weibo = "Weibo",
    WhatsApp = "WhatsApp",
    X = "X",
    Yelp = "Yelp",
    YouTube = "YouTube",
    Zendesk = "Zendesk",
    OpenMessaging = "OpenMessaging",
}

#[model]
pub enum MessageInitialState {
    Alerting = "alerting",
    Connected = "connected",
    Parked = "parked",
    Disconnected = "disconnected",
}

#[model]
pub enum MessageState {
    Alerting = "alerting",
    Connected = "connected",
    Parked = "parked",
    Disconnected = "disconnected",
}

#[model]
pub enum MessageType {
    Apple = "apple",
    Facebook = "facebook",
    Instagram = "instagram",
    Kakao = "kakao",
    Line = "line",
    Open = "open",
    Sms = "sms",
    Telegram = "telegram",
    Twitter = "twitter",
    Webmessaging = "webmessaging",
    Whatsapp = "whatsapp",
    Unknown = "unknown",
}

#[model]
pub enum MessageDetailsMessageStatus {
    Queued = "queued",
    Sent = "sent",
    Failed = "failed",
    Received = "received",
    DeliverySuccess = "delivery-success",
    DeliveryFailed = "delivery-failed",
    Read = "read",
    Removed = "removed",
    Published = "published",
}

#[model]
pub enum MessageDetailsSocialVisibility {
    Private = "private",
    Public = "public",
}

#[model]
pub enum OrgUserState {
    Active = "active",
    Inactive = "inactive",
    Deleted = "deleted",
}

#[model]
pub enum OrganizationProductPlatform {
    GenesysCloud = "GenesysCloud",
    PureCloud = "PureCloud",
    PureEngage = "PureEngage",
    PureEngageCloud = "PureEngageCloud",
    PureConnect = "PureConnect",
    PureConnectCloud = "PureConnectCloud",
    Unknown = "Unknown",
}

#[model]
pub enum OrganizationState {
    Active = "active",
    Inactive = "inactive",
    Deleted = "deleted",
}

#[model]
pub enum ParticipantFlaggedReason {
    General = "general",
}

#[model]
pub enum ParticipantScreenRecordingState {
    Requested = "requested",
    Active = "active",
    Paused = "paused",
    Stopped = "stopped",
    Error = "error",
    Timeout = "timeout",
}

#[model]
pub enum ParticipantWrapupPrompt {
    Mandatory = "mandatory",
    Optional = "optional",
    AgentRequested = "agentRequested",
    Timeout = "timeout",
    ForcedTimeout = "forcedTimeout",
}

#[model]
pub enum QueueLastAgentRoutingMode {
    Disabled = "Disabled",
    QueueMembersOnly = "QueueMembersOnly",
    AnyAgent = "AnyAgent",
}

#[model]
pub enum QueueScoringMethod {
    TimestampAndPriority = "TimestampAndPriority",
    PriorityOnly = "PriorityOnly",
}

#[model]
pub enum QueueSkillEvaluationMethod {
    None = "NONE",
    Best = "BEST",
    All = "ALL",
}

#[model]
pub enum RecordersStateAdhocState {
    Active = "ACTIVE",
    Paused = "PAUSED",
    None = "NONE",
}

#[model]
pub enum RecordersStateAgentExperienceState {
    Active = "ACTIVE",
    Paused = "PAUSED",
    None = "NONE",
}

#[model]
pub enum RecordersStateCustomerExperienceState {
    Active = "ACTIVE",
    Paused = "PAUSED",
    None = "NONE",
}

#[model]
pub enum RecordersStateSnippetState {
    Active = "ACTIVE",
    Paused = "PAUSED",
    None = "NONE",
}

#[model]
pub enum ScreenMonitoringDisconnectType {
    System = "system",
}

#[model]
pub enum ScreenMonitoringInitialState {
    None = "none",
    Connected = "connected",
    Disconnected = "disconnected",
}

#[model]
pub enum ScreenMonitoringMonitoringType {
    Unknown = "Unknown",
    AgentLevel = "AgentLevel",
    ConversationLevel = "ConversationLevel",
}

#[model]
pub enum ScreenMonitoringState {
    None = "none",
    Connected = "connected",
    Disconnected = "disconnected",
}

#[model]
pub enum ScreenshareDisconnectType {
    Endpoint = "endpoint",
    Client = "client",
    System = "system",
    Timeout = "timeout",
    Transfer = "transfer",
    TransferConference = "transfer.conference",
    TransferConsult = "transfer.consult",
    TransferForward = "transfer.forward",
    TransferNoanswer = "transfer.noanswer",
    TransferNotavailable = "transfer.notavailable",
    TransportFailure = "transport.failure",
    Error = "error",
    Peer = "peer",
    Other = "other",
    Spam = "spam",
    Uncallable = "uncallable",
}

#[model]
pub enum ScreenshareInitialState {
    Alerting = "alerting",
    Dialing = "dialing",
    Contacting = "contacting",
    Offering = "offering",
    Connected = "connected",
    Disconnected = "disconnected",
    Terminated = "terminated",
    None = "none",
}

#[model]
pub enum ScreenshareState {
    Alerting = "alerting",
    Dialing = "dialing",
    Contacting = "contacting",
    Offering = "offering",
    Connected = "connected",
    Disconnected = "disconnected",
    Terminated = "terminated",
    None = "none",
}

#[model]
pub enum SearchSortSortOrder {
    Asc = "ASC",
    Desc = "DESC",
    Score = "SCORE",
}

#[model]
pub enum SettingDirectionInbound {
    Enabled = "Enabled",
    Disabled = "Disabled",
}

#[model]
pub enum SettingDirectionOutbound {
    Enabled = "Enabled",
    Disabled = "Disabled",
}

#[model]
pub enum SocialExpressionDisconnectType {
    Endpoint = "endpoint",
    Client = "client",
    System = "system",
    Timeout = "timeout",
    Transfer = "transfer",
    TransferConference = "transfer.conference",
    TransferConsult = "transfer.consult",
    TransferForward = "transfer.forward",
    TransferNoanswer = "transfer.noanswer",
    TransferNotavailable = "transfer.notavailable",
    TransportFailure = "transport.failure",
    Error = "error",
    Peer = "peer",
    Other = "other",
    Spam = "spam",
    Uncallable = "uncallable",
}

#[model]
pub enum SocialExpressionState {
    Alerting = "alerting",
    Dialing = "dialing",
    Contacting = "contacting",
    Offering = "offering",
    Connected = "connected",
    Disconnected = "disconnected",
    Terminated = "terminated",
    None = "none",
}

#[model]
pub enum TransferResponseState {
    Pending = "Pending",
    Active = "Active",
    Complete = "Complete",
    Canceled = "Canceled",
    Failed = "Failed",
    Timeout = "Timeout",
    Unknown = "Unknown",
}

#[model]
pub enum TransferResponseTransferType {
    Attended = "Attended",
    Unattended = "Unattended",
}

#[model]
pub enum VideoDisconnectType {
    Endpoint = "endpoint",
    Client = "client",
    System = "system",
    Timeout = "timeout",
    Transfer = "transfer",
    TransferConference = "transfer.conference",
    TransferConsult = "transfer.consult",
    TransferForward = "transfer.forward",
    TransferNoanswer = "transfer.noanswer",
    TransferNotavailable = "transfer.notavailable",
    TransportFailure = "transport.failure",
    Error = "error",
    Peer = "peer",
    Other = "other",
    Spam = "spam",
    Uncallable = "uncallable",
}

#[model]
pub enum VideoInitialState {
    Alerting = "alerting",
    Dialing = "dialing",
    Contacting = "contacting",
    Offering = "offering",
    Connected = "connected",
    Disconnected = "disconnected",
    Terminated = "terminated",
    None = "none",
}

#[model]
pub enum VideoState {
    Alerting = "alerting",
    Dialing = "dialing",
    Contacting = "contacting",
    Offering = "offering",
    Connected = "connected",
    Disconnected = "disconnected",
    Terminated = "terminated",
    None = "none",
}

#[model]
pub enum VisibilityConditionCombiningOperation {
    And = "AND",
    Or = "OR",
}

#[model]
pub enum VoicemailUploadStatus {
    Pending = "pending",
    Complete = "complete",
    Failed = "failed",
    Timeout = "timeout",
    None = "none",
}

#[model]
pub enum WebChatMemberInfoRole {
    Agent = "AGENT",
    Customer = "CUSTOMER",
    Workflow = "WORKFLOW",
    Acd = "ACD",
}

#[model]
pub enum WebChatMemberInfoState {
    Connected = "CONNECTED",
    Disconnected = "DISCONNECTED",
    Alerting = "ALERTING",
}

#[model]
pub enum WebChatMessageBodyType {
    Standard = "standard",
    Notice = "notice",
    MemberJoin = "member-join",
    MemberLeave = "member-leave",
    MediaRequest = "media-request",
}
