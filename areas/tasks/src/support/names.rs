//! Finds the names of ids, with as few calls as it can.

use std::collections::{BTreeSet, HashMap};

use cordboard_authorization::{GetAuthorizationDivisions, GetAuthorizationRoles};
use cordboard_groups::GetGroups;
use cordboard_oauth::GetOauthClients;
use cordboard_registry::{Context, Failure, Field, Json, Operation, Params};
use cordboard_routing::{GetRoutingLanguages, GetRoutingQueues, GetRoutingSkills, GetRoutingWrapupcodes};
use cordboard_users::GetUsers;

use super::api::{self, IDS_IN_A_QUERY, Listing, Named, PAGE_SIZE};
use super::cell;

/// Past this, reading a whole list takes fewer calls than asking it for each id. An org has too many users for that.
const MOST_ASKED_BY_ID: usize = 500;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    User,
    Client,
    Queue,
    Skill,
    Language,
    WrapupCode,
    Role,
    Division,
    Group,
}

#[derive(Default)]
pub struct Names(HashMap<String, String>);

impl Names {
    pub fn insert(&mut self, Named { id, name }: Named) {
        if !name.is_empty() {
            self.0.insert(id, name);
        }
    }

    pub fn get(&self, id: &str) -> Option<&str> {
        self.0.get(id).map(String::as_str)
    }

    pub fn or_id<'a>(&'a self, id: &'a str) -> &'a str {
        self.get(id).unwrap_or(id)
    }

    pub fn cell(&self, id: &str) -> Field<String> {
        cell(self.get(id).unwrap_or_default())
    }

    /// Looks for the ids that have no name yet. A list that cannot be read costs only its names, and a warning.
    pub async fn learn(&mut self, context: &dyn Context, kind: Kind, ids: &BTreeSet<String>) -> Result<(), Failure> {
        let unknown: Vec<&String> = ids.iter().filter(|id| !id.is_empty() && !self.0.contains_key(*id)).collect();
        if unknown.is_empty() {
            return Ok(());
        }
        match kind.read(context, &unknown).await {
            Ok(found) => found.into_iter().for_each(|named| self.insert(named)),
            Err(failure) if failure.is_final() => return Err(failure),
            Err(failure) => context.warn(&format!("some ids are shown without their names: {failure}")),
        }
        Ok(())
    }
}

impl Kind {
    async fn read(self, context: &dyn Context, ids: &[&String]) -> Result<Vec<Named>, Failure> {
        let params = Params::new().with("pageSize", PAGE_SIZE);
        let (list, params) = match self {
            Self::Client => return Ok(api::get::<Listing>(context, GetOauthClients::new()).await?.entities),
            Self::User => (GetUsers::NAME, params.with("state", "any")),
            Self::Role => (GetAuthorizationRoles::NAME, params.with("userCount", false)),
            Self::Queue => (GetRoutingQueues::NAME, params),
            Self::Skill => (GetRoutingSkills::NAME, params),
            Self::Language => (GetRoutingLanguages::NAME, params),
            Self::WrapupCode => (GetRoutingWrapupcodes::NAME, params),
            Self::Division => (GetAuthorizationDivisions::NAME, params),
            Self::Group => (GetGroups::NAME, params),
        };
        let by_id = |ids: &[&String]| params.clone().with("id", Json::array(ids.iter().copied()));
        let queries: Vec<Params> = if self == Self::User || ids.len() <= MOST_ASKED_BY_ID {
            ids.chunks(IDS_IN_A_QUERY).map(by_id).collect()
        } else {
            vec![params]
        };
        let mut found = Vec::new();
        for query in queries {
            found.extend(context.pages(list, query).all().await?);
        }
        found.iter().map(api::decode).collect()
    }
}
