// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Timestamp, model};

use crate::models;

#[model]
pub struct TweetUsage {
    pub date_start: Field<Timestamp>,
    pub ingestion_limit: Field<i64>,
    pub tweet_count: Field<i64>,
}

#[model]
pub struct TwitterDataHistoricalTweetRequest {
    pub countries: Field<Vec<String>>,
    #[field(required)]
    pub search_terms: Field<String>,
}

#[model]
pub struct TwitterDataHistoricalTweetResponse {
    pub matching_tweets: Field<i64>,
    pub previous_number_of_days: Field<i64>,
    pub usage_statistics: Field<Box<models::TweetUsage>>,
}
