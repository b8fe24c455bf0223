// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum FaxSendRequestContentType {
    ApplicationPdf = "application/pdf",
    ImageTiff = "image/tiff",
    ApplicationMsword = "application/msword",
    ApplicationVndOasisOpendocumentText = "application/vnd.oasis.opendocument.text",
    ApplicationVndOpenxmlformatsOfficedocumentWordprocessingmlDocument =
        "application/vnd.openxmlformats-officedocument.wordprocessingml.document",
}

#[model]
pub enum FaxSendResponseUploadMethodType {
    SinglePut = "SINGLE_PUT",
    MultipartPost = "MULTIPART_POST",
}
