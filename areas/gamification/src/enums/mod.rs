// Generated: change the generator or its overrides, never this file.

//! The known words of the models' fields.

mod employeeperformance;
mod gamification_contests;
mod gamification_insights;
mod gamification_leaderboard;
mod gamification_metricdefinitions;
mod gamification_profiles;
mod gamification_scorecards;

pub use cordboard_models::enums::*;

pub use self::employeeperformance::*;
pub use self::gamification_contests::*;
pub use self::gamification_insights::*;
pub use self::gamification_leaderboard::*;
pub use self::gamification_metricdefinitions::*;
pub use self::gamification_profiles::*;
pub use self::gamification_scorecards::*;
