// Generated: change the generator or its overrides, never this file.

//! The objects in requests and replies.

mod journey_actionmaps;
mod journey_actiontargets;
mod journey_actiontemplates;
mod journey_deployments;
mod journey_externalevents;
mod journey_flows;
mod journey_outcomes;
mod journey_segments;
mod journey_sessions;
mod journey_views;

pub use cordboard_models::models::*;

pub use self::journey_actionmaps::*;
pub use self::journey_actiontargets::*;
pub use self::journey_actiontemplates::*;
pub use self::journey_deployments::*;
pub use self::journey_externalevents::*;
pub use self::journey_flows::*;
pub use self::journey_outcomes::*;
pub use self::journey_segments::*;
pub use self::journey_sessions::*;
pub use self::journey_views::*;
