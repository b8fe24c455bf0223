// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, model};

use crate::{enums, models};

#[model]
pub struct FeatureSupport {
    #[field(read_only)]
    pub details: Field<String>,
    #[field(read_only)]
    pub feature: Field<String>,
    #[field(read_only)]
    pub support_level: Field<Open<enums::FeatureSupportSupportLevel>>,
}

#[model]
pub struct LanguageSupportInfoRecord {
    #[field(read_only)]
    pub feature_support: Field<Vec<models::FeatureSupport>>,
    #[field(read_only)]
    pub language: Field<String>,
}

#[model]
pub struct LanguageSupportResponse {
    #[field(read_only)]
    pub languages: Field<Vec<models::LanguageSupportInfoRecord>>,
}
