// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum GrammarFileUploadRequestFileType {
    Gram = "gram",
    Grxml = "grxml",
}

#[model]
pub enum GrammarLanguageFileMetadataFileType {
    Gram = "Gram",
    Grxml = "Grxml",
}
