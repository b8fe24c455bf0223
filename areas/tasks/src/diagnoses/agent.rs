//! What routing knows of an agent.

use std::collections::HashMap;

use cordboard_registry::{Context, Failure, Tap};
use cordboard_routing::{GetRoutingUserUtilization, GetUserRoutinglanguages, GetUserRoutingskills};
use cordboard_users::GetUsers;
use serde::Deserialize;
use serde_json::Value;

use crate::support::api::{self, IDS_IN_A_QUERY, Named};

const EXPANDED: [&str; 6] = ["presence", "routingStatus", "station", "skills", "languages", "conversationSummary"];

/// A part is `None` where the platform did not expand it.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Agent {
    pub id: String,
    pub name: String,
    pub state: String,
    pub version: Option<i64>,
    pub presence: Option<Presence>,
    pub routing_status: Option<RoutingStatus>,
    pub station: Option<Stations>,
    pub skills: Option<Vec<Named>>,
    pub languages: Option<Vec<Named>>,
    /// By medium.
    pub conversation_summary: Option<HashMap<String, Value>>,
    /// `None` if they are no member of the queue.
    #[serde(skip)]
    pub joined: Option<bool>,
    /// The reply of `getRoutingUserUtilization`, once it has been read.
    #[serde(skip)]
    pub utilization: Option<Value>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Presence {
    pub presence_definition: Definition,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Definition {
    pub id: String,
    pub system_presence: String,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct RoutingStatus {
    pub status: String,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Stations {
    pub effective_station: Option<Named>,
    pub default_station: Option<Named>,
    pub last_associated_station: Option<Named>,
}

impl Definition {
    /// The platform spells it in three ways.
    pub fn is_on_queue(&self) -> bool {
        self.system_presence.replace([' ', '_'], "").eq_ignore_ascii_case("onqueue")
    }
}

/// Those that exist, in any state.
pub async fn read(context: &dyn Context, ids: &[String]) -> Result<Vec<Agent>, Failure> {
    let mut agents = Vec::new();
    for ids in ids.chunks(IDS_IN_A_QUERY) {
        let request = GetUsers::new().tap(|request| {
            (request.id, request.state) = (Some(ids.into()), Some("any".into()));
            request.expand = Some(EXPANDED.map(Into::into).into());
        });
        agents.extend(api::all::<Agent>(context, request).await?);
    }
    Ok(agents)
}

impl Agent {
    /// Reads what takes calls of its own.
    pub async fn complete(&mut self, context: &dyn Context) -> Result<(), Failure> {
        if self.skills.is_none() {
            self.skills = Some(api::all(context, GetUserRoutingskills::new(&self.id)).await?);
        }
        if self.languages.is_none() {
            self.languages = Some(api::all(context, GetUserRoutinglanguages::new(&self.id)).await?);
        }
        self.utilization = Some(api::get(context, GetRoutingUserUtilization::new(&self.id)).await?);
        Ok(())
    }

    /// How many conversations of a medium they are in or wrapping up, where that is known.
    pub fn load(&self, medium: &str, settings: &Value) -> Option<i64> {
        let Some(counts) = self.conversation_summary.as_ref()?.get(medium) else { return Some(0) };
        let sides = ["contactCenter"].into_iter().chain((settings["includeNonAcd"] == true).then_some("enterprise"));
        Some(sides.flat_map(|side| ["active", "acw"].map(|key| counts[side][key].as_i64().unwrap_or(0))).sum())
    }
}
