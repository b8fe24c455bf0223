//! What a user is a member of, and whether they are so themselves or through a group.

use std::collections::BTreeSet;

use cordboard_authorization::GetAuthorizationSubject;
use cordboard_groups::{GetGroup, GetGroupIndividuals};
use cordboard_registry::{Context, Failure, Tap};
use cordboard_routing::GetUserQueues;
use cordboard_users::GetUser;
use serde::Deserialize;

use super::roles::division_name;
use super::user::{self, Member, User};
use crate::support::api::{self, Listing, Named};

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Queue {
    pub id: String,
    pub name: String,
    /// Groups, teams and skill groups whose members are all in it.
    pub member_groups: Vec<Named>,
    /// The user's own membership, if they have one.
    #[serde(skip)]
    pub own: Option<Member>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Grant {
    /// The user, or the group through which they have it.
    pub subject_id: String,
    pub role: Named,
    pub division: Named,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Subject {
    grants: Vec<Grant>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Group {
    pub id: String,
    pub name: String,
    pub version: i64,
    /// Whether the user was added to it, and is not only its owner or a match for its rules.
    #[serde(skip)]
    pub is_own: bool,
}

pub struct Access {
    pub user: User,
    pub queues: Vec<Queue>,
    pub grants: Vec<Grant>,
    pub groups: Vec<Group>,
}

impl Grant {
    pub fn label(&self) -> String {
        let division = Some(division_name(&self.division)).filter(|name| !name.is_empty());
        format!("{} in {}", self.role.name, division.unwrap_or(&self.division.id))
    }
}

impl Access {
    pub async fn read(context: &dyn Context, user_id: &str) -> Result<Self, Failure> {
        let user: User =
            api::get(context, GetUser::new(user_id).tap(|get| get.expand = Some(vec!["groups".into()]))).await?;
        // Without duplicates, a grant of their own may hide behind the same one from a group.
        let subject = GetAuthorizationSubject::new(&user.id).tap(|get| get.include_duplicates = Some(true));
        let grants = api::get::<Subject>(context, subject).await?.grants;
        let queues = queues(context, &user.id).await?;

        let granting = grants.iter().map(|grant| &grant.subject_id).filter(|id| **id != user.id);
        let group_ids: BTreeSet<&String> = user.groups.iter().map(|group| &group.id).chain(granting).collect();
        let mut groups = Vec::new();
        for id in group_ids {
            let mut group: Group = api::get(context, GetGroup::new(id)).await?;
            let individuals: Listing = api::get(context, GetGroupIndividuals::new(id)).await?;
            group.is_own = individuals.entities.iter().any(|individual| individual.id == user.id);
            groups.push(group);
        }
        Ok(Self { user, queues, grants, groups })
    }

    pub fn own_grants(&self) -> Vec<&Grant> {
        self.grants.iter().filter(|grant| grant.subject_id == self.user.id).collect()
    }

    /// The roles and queues that come with a group.
    pub fn given_by(&self, group: &Group) -> Vec<String> {
        let roles = self.grants.iter().filter(|grant| grant.subject_id == group.id);
        let queues = self.queues.iter().filter(|queue| queue.member_groups.iter().any(|giver| giver.id == group.id));
        let roles = roles.map(|grant| format!("the role {}", grant.label()));
        roles.chain(queues.map(|queue| format!("the queue {}", queue.name))).collect()
    }

    pub fn is_through_a_group(&self, queue: &Queue) -> bool {
        queue.member_groups.iter().any(|giver| self.groups.iter().any(|group| group.id == giver.id))
    }
}

/// The platform lists joined queues and the others apart.
async fn queues(context: &dyn Context, user_id: &str) -> Result<Vec<Queue>, Failure> {
    let mut queues: Vec<Queue> = Vec::new();
    for joined in [true, false] {
        let request = GetUserQueues::new(user_id).tap(|request| request.joined = Some(joined));
        for mut queue in api::all::<Queue>(context, request).await? {
            if queues.iter().all(|known| known.id != queue.id) {
                let members = user::queue_members(context, &queue.id, "user").await?;
                queue.own = members.into_iter().find(|member| member.id == user_id);
                queues.push(queue);
            }
        }
    }
    Ok(queues)
}
