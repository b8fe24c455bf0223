// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum LearningCoverArtUploadUrlRequestContentType {
    ImageBmp = "image/bmp",
    ImageGif = "image/gif",
    ImageJpeg = "image/jpeg",
    ImageJpg = "image/jpg",
    ImagePng = "image/png",
}

#[model]
pub enum LearningCoverArtUploadUrlRequestServerSideEncryption {
    Aes256 = "AES256",
}
