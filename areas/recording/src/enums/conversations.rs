// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum AnnotationReason {
    Hold = "Hold",
    SecurePause = "SecurePause",
    FlowOrQueue = "FlowOrQueue",
    Pause = "Pause",
}

#[model]
pub enum ButtonResponseMessageType {
    QuickReply = "QuickReply",
    Card = "Card",
    Carousel = "Carousel",
}

#[model]
pub enum ButtonResponseType {
    Button = "Button",
    QuickReply = "QuickReply",
    DatePicker = "DatePicker",
    ListPicker = "ListPicker",
    Form = "Form",
}

#[model]
pub enum CardActionType {
    Link = "Link",
    Postback = "Postback",
}

#[model]
pub enum ChatMessageBodyType {
    Standard = "STANDARD",
    Activity = "ACTIVITY",
    Typing = "TYPING",
    Notice = "NOTICE",
    Memberjoin = "MEMBERJOIN",
    Memberleave = "MEMBERLEAVE",
    Mediarequest = "MEDIAREQUEST",
}

#[model]
pub enum MessageMediaAttachmentMediaType {
    ImagePng = "image/png",
    ImageJpeg = "image/jpeg",
    ImageGif = "image/gif",
}

#[model]
pub enum PaymentRequestPaymentPlatform {
    ApplePay = "ApplePay",
}

#[model]
pub enum PaymentResponsePaymentStatus {
    Completed = "Completed",
    Failed = "Failed",
}

#[model]
pub enum QuickReplyAction {
    Message = "Message",
}

#[model]
pub enum RecordingArchiveMedium {
    Cloudarchive = "CLOUDARCHIVE",
}

#[model]
pub enum RecordingFileState {
    Archived = "ARCHIVED",
    Available = "AVAILABLE",
    Deleted = "DELETED",
    Restored = "RESTORED",
    Restoring = "RESTORING",
    Uploading = "UPLOADING",
    Error = "ERROR",
}

#[model]
pub enum RecordingMediaSubtype {
    Trunk = "Trunk",
    Station = "Station",
    Consult = "Consult",
    Screen = "Screen",
    Snippet = "Snippet",
}

#[model]
pub enum RecordingRecordingErrorStatus {
    EmailTranscriptTooLarge = "EMAIL_TRANSCRIPT_TOO_LARGE",
}

#[model]
pub enum RecordingRecordingFileRole {
    CustomerExperience = "CUSTOMER_EXPERIENCE",
    Adhoc = "ADHOC",
}

#[model]
pub enum RecordingAttachmentMediaType {
    Image = "Image",
    Video = "Video",
    Audio = "Audio",
    File = "File",
    Link = "Link",
}

#[model]
pub enum RecordingContentStoryType {
    Mention = "Mention",
    Reply = "Reply",
}

#[model]
pub enum RecordingFormPageComponentFormComponentType {
    ListPicker = "ListPicker",
    DatePicker = "DatePicker",
    WheelPicker = "WheelPicker",
    Input = "Input",
}

#[model]
pub enum RecordingFormResponseContentContentType {
    ButtonResponse = "ButtonResponse",
}

#[model]
pub enum RecordingMessageReceiptStatus {
    Sent = "Sent",
    Delivered = "Delivered",
    Read = "Read",
    Failed = "Failed",
    Published = "Published",
    Removed = "Removed",
}

#[model]
pub enum RecordingMessageReceiptReasonCode {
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
pub enum RecordingMessagingMessageContentType {
    QuickReply = "QuickReply",
    Story = "Story",
    Card = "Card",
    Carousel = "Carousel",
    Attachment = "Attachment",
    Location = "Location",
    Notification = "Notification",
    GenericTemplate = "GenericTemplate",
    ListTemplate = "ListTemplate",
    Postback = "Postback",
    Reactions = "Reactions",
    Mention = "Mention",
    ButtonResponse = "ButtonResponse",
    DatePicker = "DatePicker",
    ListPicker = "ListPicker",
    InteractiveApplication = "InteractiveApplication",
    PaymentRequest = "PaymentRequest",
    PaymentResponse = "PaymentResponse",
    Form = "Form",
    RichLink = "RichLink",
    RoadsideAssistance = "RoadsideAssistance",
    NotificationResponse = "NotificationResponse",
}

#[model]
pub enum RecordingMessagingMessageSocialVisibility {
    Public = "Public",
    Private = "Private",
}

#[model]
pub enum RecordingMetadataArchiveMedium {
    Cloudarchive = "CLOUDARCHIVE",
}

#[model]
pub enum RecordingMetadataFileState {
    Archived = "ARCHIVED",
    Available = "AVAILABLE",
    Deleted = "DELETED",
    Restored = "RESTORED",
    Restoring = "RESTORING",
    Uploading = "UPLOADING",
    Error = "ERROR",
}

#[model]
pub enum RecordingMetadataMediaSubtype {
    Trunk = "Trunk",
    Station = "Station",
    Consult = "Consult",
    Screen = "Screen",
    Snippet = "Snippet",
}

#[model]
pub enum RecordingMetadataRegion {
    AfSouth1 = "af-south-1",
    ApEast1 = "ap-east-1",
    ApNortheast1 = "ap-northeast-1",
    ApNortheast2 = "ap-northeast-2",
    ApNortheast3 = "ap-northeast-3",
    ApSouth1 = "ap-south-1",
    ApSoutheast1 = "ap-southeast-1",
    ApSoutheast2 = "ap-southeast-2",
    ApSoutheast3 = "ap-southeast-3",
    CaCentral1 = "ca-central-1",
    EuCentral1 = "eu-central-1",
    EuCentral2 = "eu-central-2",
    EuWest1 = "eu-west-1",
    EuWest2 = "eu-west-2",
    EuWest3 = "eu-west-3",
    MeCentral1 = "me-central-1",
    MxCentral1 = "mx-central-1",
    SaEast1 = "sa-east-1",
    UsEast1 = "us-east-1",
    UsWest2 = "us-west-2",
}

#[model]
pub enum RecordingTemplateButtonType {
    QuickReply = "QuickReply",
    PhoneNumber = "PhoneNumber",
    Url = "Url",
}

#[model]
pub enum RecordingTemplateHeaderType {
    Text = "Text",
    Media = "Media",
}

#[model]
pub enum RichLinkHeaderType {
    Text = "Text",
    Image = "Image",
    File = "File",
    Video = "Video",
}
