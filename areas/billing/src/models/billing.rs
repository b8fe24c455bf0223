// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct BillingUsage {
    #[field(required)]
    pub name: Field<String>,
    #[field(required)]
    pub resources: Field<Vec<models::BillingUsageResource>>,
    #[field(required)]
    pub total_usage: Field<String>,
}

#[model]
pub struct BillingUsageReport {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    #[field(required)]
    pub end_date: Field<Timestamp>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(required)]
    pub start_date: Field<Timestamp>,
    pub status: Field<Open<enums::BillingUsageReportStatus>>,
    #[field(required)]
    pub usages: Field<Vec<models::BillingUsage>>,
}

#[model]
pub struct BillingUsageResource {
    #[field(required)]
    pub name: Field<String>,
    #[field(required)]
    pub date: Field<Timestamp>,
}

#[model]
pub struct SubscriptionOverviewUsage {
    #[field(required)]
    pub name: Field<String>,
    pub bundle_quantity: Field<String>,
    #[field(required)]
    pub grouping: Field<String>,
    pub is_cancellable: Field<bool>,
    pub is_third_party: Field<bool>,
    pub overage_price: Field<String>,
    #[field(required)]
    pub part_number: Field<String>,
    pub prepay_price: Field<String>,
    #[field(required)]
    pub prepay_quantity: Field<String>,
    #[field(required)]
    pub unit_of_measure_type: Field<String>,
    pub usage_notes: Field<String>,
    #[field(required)]
    pub usage_quantity: Field<String>,
}

#[model]
pub struct TrusteeBillingOverview {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub billing_period_end_date: Field<Timestamp>,
    pub billing_period_start_date: Field<Timestamp>,
    pub contract_amendment_date: Field<Timestamp>,
    pub contract_effective_date: Field<Timestamp>,
    pub contract_end_date: Field<Timestamp>,
    #[field(required)]
    pub currency: Field<String>,
    #[field(required)]
    pub enabled_products: Field<Vec<String>>,
    pub in_ramp_period: Field<bool>,
    pub minimum_monthly_amount: Field<String>,
    #[field(required)]
    pub organization: Field<Box<models::NamedEntity>>,
    pub ramp_period_end_date: Field<Timestamp>,
    pub ramp_period_start_date: Field<Timestamp>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(required)]
    pub subscription_type: Field<Open<enums::TrusteeBillingOverviewSubscriptionType>>,
    #[field(required)]
    pub usages: Field<Vec<models::SubscriptionOverviewUsage>>,
}
