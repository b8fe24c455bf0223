// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, model};

use crate::{enums, models};

#[model]
pub struct BuAlternativeShiftJobResponse {
    #[field(required)]
    pub id: Field<String>,
    pub bulk_update_trades_results: Field<Box<models::AlternativeShiftBulkUpdateTradesResponseTemplate>>,
    pub download_url: Field<String>,
    pub error: Field<Box<models::ErrorBody>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(required)]
    pub status: Field<Open<enums::BuAlternativeShiftJobResponseStatus>>,
    #[field(required)]
    pub r#type: Field<Open<enums::BuAlternativeShiftJobResponseType>>,
    pub view_offers_results: Field<Box<models::AlternativeShiftOffersViewResponseTemplate>>,
    pub view_trades_results: Field<Box<models::AlternativeShiftTradesViewResponseTemplate>>,
}

#[model]
pub struct BuListAlternativeShiftTradesResponse {
    pub job: Field<Box<models::BuAlternativeShiftJobResponse>>,
    pub result: Field<Box<models::AlternativeShiftTradeListing>>,
}

#[model]
pub struct ListWrapperAlternativeShiftBuSettingsActivityCategory {
    pub values: Field<Vec<Open<enums::ListWrapperAlternativeShiftBuSettingsActivityCategoryValues>>>,
}

#[model]
pub struct ListWrapperAlternativeShiftBuSettingsGranularity {
    pub values: Field<Vec<Open<enums::ListWrapperAlternativeShiftBuSettingsGranularityValues>>>,
}

#[model]
pub struct SearchAlternativeShiftTradesRequest {
    pub agent_ids: Field<Vec<String>>,
    pub management_unit_ids: Field<Vec<String>>,
}

#[model]
pub struct UpdateAlternativeShiftBuSettingsRequest {
    pub enabled_granularities: Field<Box<models::ListWrapperAlternativeShiftBuSettingsGranularity>>,
    #[field(required)]
    pub metadata: Field<Box<models::WfmVersionedEntityMetadata>>,
    pub min_minutes_before_start_time: Field<i64>,
    pub retained_activity_categories: Field<Box<models::ListWrapperAlternativeShiftBuSettingsActivityCategory>>,
}
