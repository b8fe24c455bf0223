// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, model};

use crate::{enums, models};

#[model]
pub struct Usage {
    pub types: Field<Vec<models::UsageItem>>,
}

#[model]
pub struct UsageItem {
    pub total_document_byte_count: Field<i64>,
    pub total_document_count: Field<i64>,
    pub r#type: Field<Open<enums::UsageItemType>>,
}
