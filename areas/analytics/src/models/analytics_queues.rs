// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Map, Open, model};

use crate::{enums, models};

#[model]
pub struct QueueObservationDataContainer {
    pub data: Field<Vec<models::ObservationMetricData>>,
    pub group: Field<Map<String>>,
}

#[model]
pub struct QueueObservationQuery {
    pub detail_metrics: Field<Vec<Open<enums::QueueObservationQueryDetailMetrics>>>,
    #[field(required)]
    pub filter: Field<Box<models::QueueObservationQueryFilter>>,
    #[field(required)]
    pub metrics: Field<Vec<Open<enums::QueueObservationQueryMetrics>>>,
}

#[model]
pub struct QueueObservationQueryClause {
    #[field(required)]
    pub predicates: Field<Vec<models::QueueObservationQueryPredicate>>,
    #[field(required)]
    pub r#type: Field<Open<enums::QueueObservationQueryClauseType>>,
}

#[model]
pub struct QueueObservationQueryFilter {
    pub clauses: Field<Vec<models::QueueObservationQueryClause>>,
    pub predicates: Field<Vec<models::QueueObservationQueryPredicate>>,
    #[field(required)]
    pub r#type: Field<Open<enums::QueueObservationQueryFilterType>>,
}

#[model]
pub struct QueueObservationQueryPredicate {
    pub dimension: Field<Open<enums::QueueObservationQueryPredicateDimension>>,
    pub operator: Field<Open<enums::QueueObservationQueryPredicateOperator>>,
    pub range: Field<Box<models::NumericRange>>,
    pub r#type: Field<Open<enums::QueueObservationQueryPredicateType>>,
    pub value: Field<String>,
}

#[model]
pub struct QueueObservationQueryResponse {
    pub results: Field<Vec<models::QueueObservationDataContainer>>,
    pub system_to_organization_mappings: Field<Map<Vec<String>>>,
}
