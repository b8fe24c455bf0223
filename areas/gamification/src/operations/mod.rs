// Generated: change the generator or its overrides, never this file.

//! The requests.

mod employeeperformance;
mod gamification_contests;
mod gamification_insights;
mod gamification_leaderboard;
mod gamification_metricdefinitions;
mod gamification_metrics;
mod gamification_profiles;
mod gamification_scorecards;
mod gamification_status;
mod gamification_templates;

pub use self::employeeperformance::*;
pub use self::gamification_contests::*;
pub use self::gamification_insights::*;
pub use self::gamification_leaderboard::*;
pub use self::gamification_metricdefinitions::*;
pub use self::gamification_metrics::*;
pub use self::gamification_profiles::*;
pub use self::gamification_scorecards::*;
pub use self::gamification_status::*;
pub use self::gamification_templates::*;
