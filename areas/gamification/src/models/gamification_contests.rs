// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Decimal, Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct ContestDisqualifiedAgents {
    pub id: Field<String>,
    pub note: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct ContestMetricScore {
    pub metric: Field<Box<models::AddressableEntityRef>>,
    pub percent_of_goal: Field<Decimal>,
    pub score: Field<Decimal>,
    pub total_points: Field<Decimal>,
}

#[model]
pub struct ContestMetricScoreRanked {
    pub metric: Field<Box<models::AddressableEntityRef>>,
    pub percent_of_goal: Field<Decimal>,
    pub rank: Field<i64>,
    pub score: Field<Decimal>,
    pub total_points: Field<Decimal>,
}

#[model]
pub struct ContestMetrics {
    #[field(required)]
    pub id: Field<String>,
    pub name: Field<String>,
    #[field(required)]
    pub minimum_qualifier: Field<i64>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(required)]
    pub weight: Field<i64>,
}

#[model]
pub struct ContestPrizes {
    #[field(required)]
    pub name: Field<String>,
    #[field(required)]
    pub description: Field<String>,
    #[field(required)]
    pub image_id: Field<String>,
    #[field(read_only)]
    pub image_url: Field<String>,
    #[field(required)]
    pub tier: Field<i64>,
    #[field(required)]
    pub winners_count: Field<i64>,
}

#[model]
pub struct ContestProfile {
    #[field(required)]
    pub id: Field<String>,
    pub name: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct ContestRequesingParticipantDailyInfo {
    pub contest_score: Field<Box<models::ContestScoreRanked>>,
    #[field(format = "date")]
    pub date_workday: Field<String>,
}

#[model]
pub struct ContestScore {
    pub percent_of_goal: Field<Decimal>,
    pub score: Field<Decimal>,
    pub total_points: Field<Decimal>,
}

#[model]
pub struct ContestScoreRanked {
    pub percent_of_goal: Field<Decimal>,
    pub rank: Field<i64>,
    pub score: Field<Decimal>,
    pub tier: Field<i64>,
    pub total_points: Field<Decimal>,
}

#[model]
pub struct ContestScoresAgentTrend {
    pub contest_score: Field<Box<models::ContestScoreRanked>>,
    #[field(format = "date")]
    pub date_workday: Field<String>,
    pub disqualified: Field<bool>,
    pub metric_scores: Field<Vec<models::ContestMetricScoreRanked>>,
}

#[model]
pub struct ContestScoresAgentTrendList {
    pub entities: Field<Vec<models::ContestScoresAgentTrend>>,
    pub user: Field<Box<models::UserReference>>,
}

#[model]
pub struct ContestScoresAgents {
    pub contest_score: Field<Box<models::ContestScoreRanked>>,
    pub disqualified: Field<bool>,
    pub metric_scores: Field<Vec<models::ContestMetricScoreRanked>>,
    pub user: Field<Box<models::UserReference>>,
}

#[model]
pub struct ContestScoresAgentsPagedList {
    #[field(format = "date")]
    pub date_workday: Field<String>,
    pub entities: Field<Vec<models::ContestScoresAgents>>,
    pub page_count: Field<i64>,
    pub page_number: Field<i64>,
    pub page_size: Field<i64>,
    pub total: Field<i64>,
}

#[model]
pub struct ContestScoresGroupTrend {
    pub contest_score: Field<Box<models::ContestScore>>,
    #[field(format = "date")]
    pub date_workday: Field<String>,
    pub metric_scores: Field<Vec<models::ContestMetricScore>>,
}

#[model]
pub struct ContestScoresGroupTrendList {
    pub entities: Field<Vec<models::ContestScoresGroupTrend>>,
}

#[model]
pub struct ContestUserRank {
    pub id: Field<String>,
    pub rank: Field<i64>,
    pub score: Field<Decimal>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct ContestWinners {
    pub tier: Field<i64>,
    pub users: Field<Vec<models::ContestUserRank>>,
    pub winners_count: Field<i64>,
}

#[model]
pub struct ContestWinnersRequest {
    pub tier: Field<i64>,
    pub user_ids: Field<Vec<String>>,
}

#[model]
pub struct ContestsCreateRequest {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub announcement_timezone: Field<String>,
    #[field(required)]
    pub anonymization: Field<Open<enums::ContestsCreateRequestAnonymization>>,
    #[field(required)]
    pub date_announced: Field<Timestamp>,
    #[field(required, format = "date")]
    pub date_end: Field<String>,
    #[field(required, format = "date")]
    pub date_start: Field<String>,
    #[field(required)]
    pub description: Field<String>,
    pub division: Field<Box<models::WritableDivision>>,
    #[field(required)]
    pub metrics: Field<Vec<models::ContestMetrics>>,
    #[field(required)]
    pub participant_ids: Field<Vec<String>>,
    #[field(required)]
    pub prizes: Field<Vec<models::ContestPrizes>>,
    #[field(required)]
    pub profile_id: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(required)]
    pub title: Field<String>,
    #[field(required)]
    pub winning_criteria: Field<Open<enums::ContestsCreateRequestWinningCriteria>>,
}

#[model]
pub struct ContestsEssentials {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub date_announced: Field<Timestamp>,
    pub date_cancelled: Field<Timestamp>,
    #[field(required, format = "date")]
    pub date_end: Field<String>,
    pub date_finalized: Field<Timestamp>,
    pub date_modified: Field<Timestamp>,
    pub date_scores_modified: Field<Timestamp>,
    #[field(required, format = "date")]
    pub date_start: Field<String>,
    #[field(required)]
    pub metrics: Field<Vec<models::ContestMetrics>>,
    pub participant_count: Field<i64>,
    pub profile: Field<Box<models::ContestProfile>>,
    pub requesting_participant_contest_info: Field<Box<models::ContestRequesingParticipantDailyInfo>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub status: Field<Open<enums::ContestsEssentialsStatus>>,
    #[field(required)]
    pub title: Field<String>,
}

#[model]
pub struct ContestsFinalizeRequest {
    pub disqualified_agents: Field<Vec<models::ContestDisqualifiedAgents>>,
    #[field(required)]
    pub status: Field<Open<enums::ContestsFinalizeRequestStatus>>,
    pub winners: Field<Vec<models::ContestWinnersRequest>>,
}

#[model]
pub struct ContestsResponse {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub announcement_timezone: Field<String>,
    #[field(required)]
    pub anonymization: Field<Open<enums::ContestsResponseAnonymization>>,
    pub created_by: Field<Box<models::UserReference>>,
    #[field(required)]
    pub date_announced: Field<Timestamp>,
    pub date_cancelled: Field<Timestamp>,
    #[field(required, format = "date")]
    pub date_end: Field<String>,
    pub date_finalized: Field<Timestamp>,
    pub date_modified: Field<Timestamp>,
    pub date_scores_modified: Field<Timestamp>,
    #[field(required, format = "date")]
    pub date_start: Field<String>,
    #[field(required)]
    pub description: Field<String>,
    pub disqualified_agents: Field<Vec<models::ContestDisqualifiedAgents>>,
    pub division: Field<Box<models::WritableDivision>>,
    #[field(required)]
    pub metrics: Field<Vec<models::ContestMetrics>>,
    pub participant_count: Field<i64>,
    pub participants: Field<Vec<models::UserReference>>,
    #[field(required)]
    pub prizes: Field<Vec<models::ContestPrizes>>,
    pub profile: Field<Box<models::ContestProfile>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub status: Field<Open<enums::ContestsResponseStatus>>,
    #[field(required)]
    pub title: Field<String>,
    pub version: Field<i64>,
    pub winners: Field<Vec<models::ContestWinners>>,
    #[field(required)]
    pub winning_criteria: Field<Open<enums::ContestsResponseWinningCriteria>>,
}

#[model]
pub struct GamificationContestPrizeImageUploadUrlRequest {
    #[field(required)]
    pub content_length: Field<i64>,
    pub content_md5: Field<String>,
    #[field(required)]
    pub content_type: Field<Open<enums::GamificationContestPrizeImageUploadUrlRequestContentType>>,
    pub file_name: Field<String>,
    pub server_side_encryption: Field<Open<enums::GamificationContestPrizeImageUploadUrlRequestServerSideEncryption>>,
    pub signed_url_timeout_seconds: Field<i64>,
}

#[model]
pub struct GetContestsEssentialsListing {
    pub entities: Field<Vec<models::ContestsEssentials>>,
    #[field(format = "uri")]
    pub first_uri: Field<String>,
    #[field(format = "uri")]
    pub last_uri: Field<String>,
    #[field(format = "uri")]
    pub next_uri: Field<String>,
    pub page_count: Field<i64>,
    pub page_number: Field<i64>,
    pub page_size: Field<i64>,
    #[field(format = "uri")]
    pub previous_uri: Field<String>,
    #[field(format = "uri")]
    pub self_uri: Field<String>,
    pub total: Field<i64>,
}

#[model]
pub struct PrizeImages {
    #[field(read_only)]
    pub image_url: Field<String>,
}
