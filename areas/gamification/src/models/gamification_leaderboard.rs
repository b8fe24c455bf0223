// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, model};

use crate::{enums, models};

#[model]
pub struct Leaderboard {
    #[field(read_only, format = "date")]
    pub date_end_workday: Field<String>,
    #[field(read_only, format = "date")]
    pub date_start_workday: Field<String>,
    #[field(read_only)]
    pub division: Field<Box<models::Division>>,
    #[field(read_only)]
    pub leaders: Field<Vec<models::LeaderboardItem>>,
    #[field(read_only)]
    pub metric: Field<Box<models::AddressableEntityRef>>,
    #[field(read_only)]
    pub performance_profile: Field<Box<models::AddressableEntityRef>>,
    #[field(read_only)]
    pub user_rank: Field<Box<models::LeaderboardItem>>,
}

#[model]
pub struct LeaderboardItem {
    #[field(read_only)]
    pub points: Field<i64>,
    #[field(read_only)]
    pub rank: Field<i64>,
    #[field(read_only)]
    pub user: Field<Box<models::UserReference>>,
}

#[model]
pub struct OverallBestPoints {
    #[field(read_only)]
    pub best_points: Field<Vec<models::OverallBestPointsItem>>,
    #[field(read_only)]
    pub division: Field<Box<models::Division>>,
    #[field(read_only)]
    pub performance_profile: Field<Box<models::AddressableEntityRef>>,
}

#[model]
pub struct OverallBestPointsItem {
    #[field(read_only)]
    pub count: Field<i64>,
    #[field(read_only, format = "date")]
    pub date_end_workday: Field<String>,
    #[field(read_only, format = "date")]
    pub date_start_workday: Field<String>,
    #[field(read_only)]
    pub granularity_type: Field<Open<enums::OverallBestPointsItemGranularityType>>,
    #[field(read_only)]
    pub points: Field<i64>,
    #[field(read_only)]
    pub users: Field<Vec<models::UserReference>>,
}
