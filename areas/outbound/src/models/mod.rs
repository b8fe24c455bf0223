// Generated: change the generator or its overrides, never this file.

//! The objects in requests and replies.

mod outbound_attemptlimits;
mod outbound_callabletimesets;
mod outbound_callanalysisresponsesets;
mod outbound_campaignrules;
mod outbound_campaigns;
mod outbound_contactlistfilters;
mod outbound_contactlists;
mod outbound_contactlisttemplates;
mod outbound_diagnostics;
mod outbound_digitalrulesets;
mod outbound_dnclists;
mod outbound_events;
mod outbound_filespecificationtemplates;
mod outbound_importtemplates;
mod outbound_messagingcampaigns;
mod outbound_rulesets;
mod outbound_schedules;
mod outbound_sequences;
mod outbound_settings;
mod outbound_wrapupcodemappings;

pub use cordboard_models::models::*;

pub use self::outbound_attemptlimits::*;
pub use self::outbound_callabletimesets::*;
pub use self::outbound_callanalysisresponsesets::*;
pub use self::outbound_campaignrules::*;
pub use self::outbound_campaigns::*;
pub use self::outbound_contactlistfilters::*;
pub use self::outbound_contactlists::*;
pub use self::outbound_contactlisttemplates::*;
pub use self::outbound_diagnostics::*;
pub use self::outbound_digitalrulesets::*;
pub use self::outbound_dnclists::*;
pub use self::outbound_events::*;
pub use self::outbound_filespecificationtemplates::*;
pub use self::outbound_importtemplates::*;
pub use self::outbound_messagingcampaigns::*;
pub use self::outbound_rulesets::*;
pub use self::outbound_schedules::*;
pub use self::outbound_sequences::*;
pub use self::outbound_settings::*;
pub use self::outbound_wrapupcodemappings::*;
