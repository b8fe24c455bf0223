// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Json, Timestamp, operation};

use crate::models;

/// List billing contracts.
#[operation(
    method = GET,
    path = "/api/v2/billing/contracts",
    output = Json,
    areas = ["billing"],
    lifecycle = preview,
    paging(
        cursors = ["cursor", "cursors.after", "after"],
        items = "entities",
        next_uri = "nextUri",
        param = "after",
        size = "pageSize",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetBillingContracts {
    #[query]
    pub before: Option<String>,
    #[query]
    pub after: Option<String>,
    #[query]
    pub page_size: Option<String>,
    #[query]
    pub date_start: Option<String>,
    #[query]
    pub date_end: Option<String>,
    #[query]
    pub status: Option<String>,
    #[query]
    pub external_number: Option<String>,
}

/// List billing contract invoices.
#[operation(
    method = GET,
    path = "/api/v2/billing/contracts/invoices",
    output = Json,
    areas = ["billing"],
    lifecycle = preview,
    paging(
        cursors = ["cursor", "cursors.after", "after"],
        items = "entities",
        next_uri = "nextUri",
        param = "after",
        size = "pageSize",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetBillingContractsInvoices {
    #[query]
    pub before: Option<String>,
    #[query]
    pub after: Option<String>,
    #[query]
    pub page_size: Option<String>,
    #[query]
    pub date_start: Option<String>,
    #[query]
    pub date_end: Option<String>,
    #[query]
    pub payment_status: Option<String>,
}

/// Get a billing contract invoice's document.
#[operation(
    method = GET,
    path = "/api/v2/billing/contracts/invoices/{invoiceId}/document",
    output = Json,
    areas = ["billing"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct GetBillingContractsInvoiceDocument {
    #[path]
    pub invoice_id: String,
}

/// List a billing contract invoice's lines.
#[operation(
    method = GET,
    path = "/api/v2/billing/contracts/invoices/{invoiceId}/lines",
    output = Json,
    areas = ["billing"],
    lifecycle = preview,
    paging(
        cursors = ["cursor", "cursors.after", "after"],
        items = "entities",
        next_uri = "nextUri",
        param = "after",
        size = "pageSize",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetBillingContractsInvoiceLines {
    #[path]
    pub invoice_id: String,
    #[query]
    pub before: Option<String>,
    #[query]
    pub after: Option<String>,
    #[query]
    pub page_size: Option<String>,
}

/// Get a billing contract.
#[operation(
    method = GET,
    path = "/api/v2/billing/contracts/{contractId}",
    output = Json,
    areas = ["billing"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct GetBillingContract {
    #[path]
    pub contract_id: String,
}

/// Get a billing contract's billing period.
#[operation(
    method = GET,
    path = "/api/v2/billing/contracts/{contractId}/billingperiods/{billingPeriodId}",
    output = Json,
    areas = ["billing"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct GetBillingContractBillingperiod {
    #[path]
    pub contract_id: String,
    #[path]
    pub billing_period_id: String,
}

/// Get billing report billable usage.
#[operation(
    method = GET,
    path = "/api/v2/billing/reports/billableusage",
    output = models::BillingUsageReport,
    areas = ["billing"],
    scopes = ["billing:readonly"],
    any_permission = ["billing:subscription:read", "billing:subscription:view"]
)]
#[derive(Clone)]
pub struct GetBillingReportsBillableusage {
    #[query]
    pub start_date: Timestamp,
    #[query]
    pub end_date: Timestamp,
}

/// Get a billing trustee billing overview.
#[operation(
    method = GET,
    path = "/api/v2/billing/trusteebillingoverview/{trustorOrgId}",
    output = models::TrusteeBillingOverview,
    areas = ["billing"],
    scopes = ["billing", "billing:readonly"],
    any_permission = ["affiliateOrganization:clientBilling:view"]
)]
#[derive(Clone)]
pub struct GetBillingTrusteebillingoverviewTrustorOrgId {
    #[path]
    pub trustor_org_id: String,
    #[query(default = 0)]
    pub billing_period_index: Option<i64>,
}
