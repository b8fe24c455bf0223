// Generated: change the generator or its overrides, never this file.

//! The known words of the models' fields.

mod analytics_actions;
mod analytics_agentcopilots;
mod analytics_agents;
mod analytics_botflows;
mod analytics_bots;
mod analytics_casemanagement;
mod analytics_conversations;
mod analytics_evaluations;
mod analytics_flowexecutions;
mod analytics_flows;
mod analytics_journeys;
mod analytics_knowledge;
mod analytics_queues;
mod analytics_ratelimits;
mod analytics_reporting;
mod analytics_resolutions;
mod analytics_routing;
mod analytics_summaries;
mod analytics_surveys;
mod analytics_taskmanagement;
mod analytics_teams;
mod analytics_transcripts;
mod analytics_users;

pub use cordboard_models::enums::*;

pub use self::analytics_actions::*;
pub use self::analytics_agentcopilots::*;
pub use self::analytics_agents::*;
pub use self::analytics_botflows::*;
pub use self::analytics_bots::*;
pub use self::analytics_casemanagement::*;
pub use self::analytics_conversations::*;
pub use self::analytics_evaluations::*;
pub use self::analytics_flowexecutions::*;
pub use self::analytics_flows::*;
pub use self::analytics_journeys::*;
pub use self::analytics_knowledge::*;
pub use self::analytics_queues::*;
pub use self::analytics_ratelimits::*;
pub use self::analytics_reporting::*;
pub use self::analytics_resolutions::*;
pub use self::analytics_routing::*;
pub use self::analytics_summaries::*;
pub use self::analytics_surveys::*;
pub use self::analytics_taskmanagement::*;
pub use self::analytics_teams::*;
pub use self::analytics_transcripts::*;
pub use self::analytics_users::*;
