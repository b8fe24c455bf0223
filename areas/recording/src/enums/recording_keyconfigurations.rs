// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum RecordingEncryptionConfigurationKeyConfigurationType {
    KmsSymmetric = "KmsSymmetric",
    LocalKeyManager = "LocalKeyManager",
    Native = "Native",
    None = "None",
}
