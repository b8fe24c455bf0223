//! `copyUser`.

use cordboard_authorization::{GetAuthorizationDivision, PostAuthorizationSubjectDivisionRole};
use cordboard_groups::{GetGroup, PostGroupMembers};
use cordboard_registry::{Context, Failure, Handler, Json, Operation, Payload, async_trait, operation};
use cordboard_routing::{
    PatchRoutingQueueMember, PatchUserRoutinglanguagesBulk, PatchUserRoutingskillsBulk, PostRoutingQueueMembers,
};
use cordboard_search::PostUsersSearch;
use cordboard_users::{PatchUser, PostUsers};
use serde::Deserialize;
use serde_json::{Value, json};

use super::access::{Access, Group, Queue};
use super::lists;
use super::steps::{StepRow, Steps};
use super::user::{self, ABILITIES_IN_A_CALL, Ability, User, abilities_body};
use crate::support::{api, given};

/// Create a user like an existing one.
///
/// The new user gets the other's title, department, division, manager, auto-answer setting, skills, languages, queues,
/// roles and groups. They get no password and no phone number.
#[operation(
    handler,
    effect = write,
    output = Vec<StepRow>,
    all_permissions = [
        "authorization:grant:add", "authorization:grant:view", "directory:user:add", "directory:user:edit",
        "directory:user:view", "routing:queue:view", "routing:queueMember:manage", "routing:skill:assign"
    ],
    scopes = ["authorization", "groups", "routing", "users"]
)]
#[derive(Clone)]
pub struct CopyUser {
    /// The user to copy.
    #[input(lookup(route = "/api/v2/users/search", search, states = ["active", "inactive"]))]
    pub user_id: String,
    /// The new user's full name.
    pub name: String,
    /// The new user's email, which is also their username.
    #[input(format = "email")]
    pub email: String,
    /// The new user's title, if it differs.
    pub title: Option<String>,
    /// The new user's department, if it differs.
    pub department: Option<String>,
    /// The new user's division, if it differs. Roles are still granted in the divisions where the other has them.
    #[input(lookup(filter = "name", route = "/api/v2/authorization/divisions"))]
    pub division_id: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Matches {
    results: Vec<User>,
}

#[async_trait]
impl Handler for CopyUser {
    async fn run(self, context: &dyn Context) -> Result<Vec<StepRow>, Failure> {
        self.check(context).await?;
        let access = Access::read(context, &self.user_id).await?;
        let (model, grants) = (&access.user, access.own_grants());
        let (skills, languages) = (user::skills(context, &model.id).await?, user::languages(context, &model.id).await?);
        let queues: Vec<&Queue> = access.queues.iter().filter(|queue| queue.own.is_some()).collect();
        let groups: Vec<&Group> = access.groups.iter().filter(|group| group.is_own).collect();

        let created = api::send(context, PostUsers::new(Payload::raw(self.profile(model)))).await?;
        let new = User { name: self.name.trim().into(), ..api::decode(&created)? };
        let (settings, batches) = (settings(model), |all: &[Ability]| all.len().div_ceil(ABILITIES_IN_A_CALL));
        let memberships = batches(&skills) + batches(&languages) + queues.len() + grants.len() + groups.len();
        let mut steps = Steps::new(context, &new, 1 + usize::from(settings.is_some()) + memberships);
        steps.attempt("create user", (self.email.trim(), &new.id), async { Ok(created) }).await?;

        if let Some(mut body) = settings {
            // A new user's version. In a plan, the engine supplies the real one.
            body["version"] = 1.into();
            let write = api::send_untyped(context, PatchUser::NAME, json!({ "userId": new.id, "body": body }));
            steps.attempt("copy settings", ("manager and auto-answer", &model.manager.id), write).await?;
        }
        for skills in skills.chunks(ABILITIES_IN_A_CALL) {
            let request = PatchUserRoutingskillsBulk::new(&new.id, Payload::raw(abilities_body(skills)));
            steps.attempt("add skills", (&lists::of_abilities(skills), ""), api::send(context, request)).await?;
        }
        for languages in languages.chunks(ABILITIES_IN_A_CALL) {
            let request = PatchUserRoutinglanguagesBulk::new(&new.id, Payload::raw(abilities_body(languages)));
            steps.attempt("add languages", (&lists::of_abilities(languages), ""), api::send(context, request)).await?;
        }
        for grant in grants {
            let request = PostAuthorizationSubjectDivisionRole::new(&new.id, &grant.division.id, &grant.role.id);
            steps.attempt("grant role", (&grant.label(), &grant.role.id), api::send(context, request)).await?;
        }
        for queue in queues {
            add_to_queue(&mut steps, queue).await?;
        }
        for group in groups {
            steps.attempt("add to group", (&group.name, &group.id), add_to_group(context, &group.id, &new.id)).await?;
        }
        for queue in access.queues.iter().filter(|queue| queue.own.is_none() && !access.is_through_a_group(queue)) {
            let why = format!("{} is in it through a team or skill group, which is not copied", model.name);
            steps.skip("add to queue", (&queue.name, &queue.id), &why);
        }
        for group in access.groups.iter().filter(|group| !group.is_own) {
            let gifts = access.given_by(group);
            let gifts = if gifts.is_empty() { String::new() } else { format!("; it gives {}", gifts.join(", ")) };
            let why = format!("{} is in it as an owner or by its rules, which is not copied{gifts}", model.name);
            steps.skip("add to group", (&group.name, &group.id), &why);
        }
        steps.finish()
    }
}

impl CopyUser {
    async fn check(&self, context: &dyn Context) -> Result<(), Failure> {
        let email = self.email.trim();
        let is_part = |part: &str| {
            !part.is_empty() && !part.contains(|letter: char| letter.is_whitespace() || "@:<>".contains(letter))
        };
        if !email.split_once('@').is_some_and(|(name, domain)| is_part(name) && is_part(domain)) {
            return Err(Failure::refused(format!("email is \"{email}\"; give an address such as ana@example.com")));
        }
        let query = json!({ "query": [
            { "type": "EXACT", "fields": ["email"], "value": email },
            { "type": "EXACT", "fields": ["state"], "values": ["active", "inactive", "deleted"] },
        ] });
        let found: Matches = api::get(context, PostUsersSearch::new(Payload::raw(query))).await?;
        if let Some(User { name, id, .. }) = found.results.iter().find(|user| user.email.eq_ignore_ascii_case(email)) {
            return Err(Failure::refused(format!("{email} belongs to {name} ({id}), who may be inactive or deleted")));
        }
        if let Some(id) = given(&self.division_id) {
            api::send(context, GetAuthorizationDivision::new(id)).await?;
        }
        Ok(())
    }

    fn profile(&self, model: &User) -> Value {
        let fields = [
            ("name", self.name.trim()),
            ("email", self.email.trim()),
            ("state", "active"),
            ("title", given(&self.title).unwrap_or(&model.title)),
            ("department", given(&self.department).unwrap_or(&model.department)),
            ("divisionId", given(&self.division_id).unwrap_or(&model.division.id)),
        ];
        fields.into_iter().filter(|(_, value)| !value.is_empty()).collect()
    }
}

/// What a user cannot be created with, where the model's differs from a new user's.
fn settings(model: &User) -> Option<Value> {
    let manager = (!model.manager.id.is_empty()).then(|| ("manager", json!(model.manager.id)));
    let auto_answer = model.acd_auto_answer.then_some(("acdAutoAnswer", json!(true)));
    (manager.is_some() || auto_answer.is_some()).then(|| manager.into_iter().chain(auto_answer).collect())
}

async fn add_to_queue(steps: &mut Steps<'_>, queue: &Queue) -> Result<(), Failure> {
    let (context, new, target) = (steps.writes.context, steps.user, (queue.name.as_str(), queue.id.as_str()));
    let request = PostRoutingQueueMembers::new(&queue.id, Payload::raw(json!([{ "id": new.id }])));
    let is_added = steps.attempt("add to queue", target, api::send(context, request)).await?;
    let Some(own) = queue.own.as_ref().filter(|_| is_added) else { return Ok(()) };
    // One call sets the one or the other.
    let ring =
        own.ring_number.filter(|ring| *ring > 1).map(|ring| ("set ring in queue", json!({ "ringNumber": ring })));
    let unjoin = (own.joined == Some(false)).then(|| ("unjoin queue", json!({ "joined": false })));
    for (action, body) in ring.into_iter().chain(unjoin) {
        let params = json!({ "queueId": queue.id, "memberId": new.id, "body": body });
        steps.attempt(action, target, api::send_untyped(context, PatchRoutingQueueMember::NAME, params)).await?;
    }
    Ok(())
}

async fn add_to_group(context: &dyn Context, group_id: &str, user_id: &str) -> Result<Json, Failure> {
    let group: Group = api::get(context, GetGroup::new(group_id)).await?;
    let body = json!({ "memberIds": [user_id], "version": group.version });
    api::send(context, PostGroupMembers::new(group_id, Payload::raw(body))).await
}
