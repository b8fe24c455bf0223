//! Reading users, their skills and the members of a queue.

use std::collections::HashMap;

use cordboard_registry::{Context, Failure, Tap};
use cordboard_routing::{GetRoutingQueueMembers, GetUserRoutinglanguages, GetUserRoutingskills};
use cordboard_users::GetUsers;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::support::api::{self, IDS_IN_A_QUERY, Named};

/// The most skills or languages that one write takes.
pub const ABILITIES_IN_A_CALL: usize = 50;

#[derive(Clone, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct User {
    pub id: String,
    pub name: String,
    pub email: String,
    pub state: String,
    pub title: String,
    pub department: String,
    pub division: Named,
    pub manager: Named,
    pub version: Option<i64>,
    pub acd_auto_answer: bool,
    pub groups: Vec<Named>,
    /// `None` where the platform did not expand them, which it does not promise to.
    pub skills: Option<Vec<Ability>>,
    pub languages: Option<Vec<Ability>>,
}

/// A skill or a language.
#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct Ability {
    pub id: String,
    pub name: String,
    pub proficiency: f64,
    pub state: String,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Member {
    pub id: String,
    pub joined: Option<bool>,
    pub ring_number: Option<i64>,
}

pub fn abilities_body(abilities: &[Ability]) -> Value {
    abilities.iter().map(|ability| json!({ "id": ability.id, "proficiency": ability.proficiency })).collect()
}

pub async fn skills(context: &dyn Context, user_id: &str) -> Result<Vec<Ability>, Failure> {
    api::all(context, GetUserRoutingskills::new(user_id)).await
}

pub async fn languages(context: &dyn Context, user_id: &str) -> Result<Vec<Ability>, Failure> {
    api::all(context, GetUserRoutinglanguages::new(user_id)).await
}

/// Those that exist, in any state, by id.
pub async fn by_ids(context: &dyn Context, ids: &[String]) -> Result<HashMap<String, User>, Failure> {
    let mut users = HashMap::new();
    for ids in ids.chunks(IDS_IN_A_QUERY) {
        let request =
            GetUsers::new().tap(|request| (request.id, request.state) = (Some(ids.into()), Some("any".into())));
        users.extend(api::all::<User>(context, request).await?.into_iter().map(|user| (user.id.clone(), user)));
    }
    Ok(users)
}

/// `member_by` is `user` for those who were added themselves, and `group` for those who are in through one.
pub async fn queue_members(context: &dyn Context, queue_id: &str, member_by: &str) -> Result<Vec<Member>, Failure> {
    let request = GetRoutingQueueMembers::new(queue_id).tap(|request| request.member_by = Some(member_by.into()));
    api::all(context, request).await
}
