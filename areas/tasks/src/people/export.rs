//! `exportUsers`.

use std::collections::{BTreeSet, HashMap, HashSet};

use cordboard_registry::{Context, Failure, Field, Handler, Rows, Tap, async_trait, model, operation};
use cordboard_routing::{GetRoutingQueueMembers, GetRoutingQueues, GetUserQueues};
use cordboard_users::{GetUsers, GetUsersQuery};
use serde::Deserialize;

use super::lists;
use super::roles::{self, Holdings};
use super::user::{self, Ability, User};
use crate::support::api::{self, Named};
use crate::support::names::Names;
use crate::support::{cell, keep_rows, or_partial};

/// The platform's code for a reply that would be over its limit.
const TOO_LARGE: &str = "response.entity.too.large";

/// Export every user with their skills, languages, queues and roles.
///
/// Queues and roles include those that come through a group, and queues that the user has not joined.
#[operation(
    handler,
    effect = read,
    output = Vec<UserRow>,
    all_permissions = ["authorization:role:view", "directory:user:view", "routing:queue:view"],
    scopes = ["authorization:readonly", "groups:readonly", "routing:readonly", "users:readonly"]
)]
#[derive(Clone)]
pub struct ExportUsers {
    /// Only users in this state.
    #[input(default = "any", values = ["any", "active", "inactive", "deleted"])]
    pub state: Option<String>,
}

/// One user.
#[model]
pub struct UserRow {
    /// Their name.
    pub name: Field<String>,
    /// Their email.
    pub email: Field<String>,
    /// `active`, `inactive` or `deleted`.
    pub state: Field<String>,
    /// Their title.
    pub title: Field<String>,
    /// Their department.
    pub department: Field<String>,
    /// Their division's name.
    pub division_name: Field<String>,
    /// Their manager's name.
    pub manager_name: Field<String>,
    /// Such as `Billing:5, Spanish:3`, which `setUserSkills` takes.
    pub skills: Field<String>,
    /// Such as `English:5, French:2`.
    pub languages: Field<String>,
    /// The names of their queues.
    pub queues: Field<String>,
    /// The names of their roles, in any division.
    pub roles: Field<String>,
    /// Their id.
    pub user_id: Field<String>,
    /// Their division's id.
    pub division_id: Field<String>,
    /// Their manager's id.
    pub manager_id: Field<String>,
}

/// The names or ids of what each user has, by user id.
type ByUser = HashMap<String, BTreeSet<String>>;

#[derive(Default)]
struct Listed {
    users: Vec<User>,
    role_ids: ByUser,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Queue {
    id: String,
    name: String,
    member_count: Option<u64>,
    member_groups: Vec<Named>,
}

#[async_trait]
impl Handler for ExportUsers {
    async fn run(self, context: &dyn Context) -> Result<Vec<UserRow>, Failure> {
        let mut listed = Listed::default();
        let read = read_users(context, self.state.as_deref().unwrap_or("any"), &mut listed).await;
        let mut users = keep_rows(context, listed.users, read)?;
        or_partial(context, "some users' skills and languages are blank", fill_abilities(context, &mut users).await)?;
        let live: Vec<&User> = users.iter().filter(|user| user.state != "deleted").collect();
        let queues = or_partial(context, "the queues column is blank", queues(context, &live).await)?;
        let roles = or_partial(context, "the roles column is blank", roles(context, &live, &listed.role_ids).await)?;
        let (queues, roles) = (queues.unwrap_or_default(), roles.unwrap_or_default());

        let mut names = Names::default();
        for user in &users {
            names.insert(Named { id: user.id.clone(), name: user.name.clone() });
            names.insert(user.division.clone());
        }
        let ids = |of: fn(&User) -> &Named| users.iter().map(|user| of(user).id.clone()).collect::<BTreeSet<_>>();
        let (managers, divisions) = (ids(|user| &user.manager), ids(|user| &user.division));
        names.learn(context, "user", &managers).await?;
        names.learn(context, "division", &divisions).await?;

        let abilities = |held: Option<Vec<Ability>>| cell(lists::of_abilities(&held.unwrap_or_default()));
        let held =
            |all: &ByUser, id: &str| cell(lists::of_names(all.get(id).into_iter().flatten().map(String::as_str)));
        let row = |user: User| UserRow {
            name: cell(user.name),
            email: cell(user.email),
            state: cell(user.state),
            title: cell(user.title),
            department: cell(user.department),
            division_name: names.cell(&user.division.id),
            manager_name: names.cell(&user.manager.id),
            skills: abilities(user.skills),
            languages: abilities(user.languages),
            queues: held(&queues, &user.id),
            roles: held(&roles, &user.id),
            user_id: cell(user.id),
            division_id: cell(user.division.id),
            manager_id: cell(user.manager.id),
            ..UserRow::default()
        };
        Ok(users.into_iter().map(row).collect())
    }
}

async fn read_users(context: &dyn Context, state: &str, listed: &mut Listed) -> Result<(), Failure> {
    let mut expand = Vec::from(["skills", "languages", "authorization"].map(String::from));
    let mut is_past_cap = false;
    loop {
        let wanted = (Some(state.to_owned()), Some(expand.clone()));
        let list = match is_past_cap {
            false => api::pages(context, GetUsers::new().tap(|request| (request.state, request.expand) = wanted))?,
            true => api::pages(context, GetUsersQuery::new().tap(|request| (request.state, request.expand) = wanted))?,
        };
        let failure = match add_users(context, list, listed).await {
            Err(failure) if failure.status() == Some(400) => failure,
            read => return read,
        };
        if failure.to_string().contains(TOO_LARGE) && expand.iter().any(|word| word == "authorization") {
            // Each user's roles come with all of their permissions.
            expand.retain(|word| word != "authorization");
        } else if !is_past_cap && !listed.users.is_empty() {
            // Numbered pages are capped. The cursor is not, but it needs the permission in every division.
            is_past_cap = true;
        } else {
            return Err(failure);
        }
    }
}

async fn add_users(context: &dyn Context, mut list: Rows, listed: &mut Listed) -> Result<(), Failure> {
    let mut seen: HashSet<String> = listed.users.iter().map(|user| user.id.clone()).collect();
    while let Some(item) = list.try_next().await? {
        let user = api::decode::<User>(&item)?;
        if !seen.insert(user.id.clone()) {
            continue;
        }
        if let Some(roles) = item.view().at("authorization.roles").filter(|roles| !roles.is_null()) {
            let roles = api::decode::<Vec<Named>>(&roles.to_owned())?;
            listed.role_ids.insert(user.id.clone(), roles.into_iter().map(|role| role.id).collect());
        }
        listed.users.push(user);
        context.progress(listed.users.len() as u64, None);
    }
    Ok(())
}

async fn fill_abilities(context: &dyn Context, users: &mut [User]) -> Result<(), Failure> {
    for user in users.iter_mut().filter(|user| user.state != "deleted") {
        if user.skills.is_none() {
            user.skills = Some(user::skills(context, &user.id).await?);
        }
        if user.languages.is_none() {
            user.languages = Some(user::languages(context, &user.id).await?);
        }
    }
    Ok(())
}

/// Read from the queues' side or from the users', whichever takes fewer calls.
async fn queues(context: &dyn Context, users: &[&User]) -> Result<ByUser, Failure> {
    let (mut by_user, mut queues) = (ByUser::new(), Vec::new());
    // The platform lists the queues that have a peer apart from the others.
    for has_peer in [false, true] {
        let request = GetRoutingQueues::new().tap(|request| request.has_peer = Some(has_peer));
        queues.extend(api::all::<Queue>(context, request).await?);
    }
    queues.retain(|queue| queue.member_count != Some(0) || !queue.member_groups.is_empty());
    let pages: u64 = queues.iter().map(|queue| queue.member_count.unwrap_or(0).div_ceil(api::PAGE_SIZE).max(1)).sum();
    if 2 * (users.len() as u64) < pages {
        return queues_of_each(context, users).await;
    }
    for (done, queue) in (1..).zip(&queues) {
        for member in api::all::<Named>(context, GetRoutingQueueMembers::new(&queue.id)).await? {
            by_user.entry(member.id).or_default().insert(queue.name.clone());
        }
        context.progress(done, Some(queues.len() as u64));
    }
    Ok(by_user)
}

async fn queues_of_each(context: &dyn Context, users: &[&User]) -> Result<ByUser, Failure> {
    let mut by_user = ByUser::new();
    for (done, user) in (1..).zip(users) {
        for joined in [true, false] {
            let request = GetUserQueues::new(&user.id).tap(|request| request.joined = Some(joined));
            let queues = api::all::<Named>(context, request).await?;
            by_user.entry(user.id.clone()).or_default().extend(queues.into_iter().map(|queue| queue.name));
        }
        context.progress(done, Some(users.len() as u64));
    }
    Ok(by_user)
}

/// The list of users gave their roles, unless the platform dropped that part, as it may. Then each role is asked.
async fn roles(context: &dyn Context, users: &[&User], role_ids: &ByUser) -> Result<ByUser, Failure> {
    let (mut by_user, mut holdings, roles) = (ByUser::new(), Holdings::default(), roles::all(context).await?);
    if users.iter().all(|user| role_ids.contains_key(&user.id)) {
        let names: HashMap<&String, &String> = roles.iter().map(|role| (&role.id, &role.name)).collect();
        let named = |ids: &BTreeSet<String>| ids.iter().filter_map(|id| Some((*names.get(id)?).clone())).collect();
        return Ok(users.iter().map(|user| (user.id.clone(), named(&role_ids[&user.id]))).collect());
    }
    for (done, role) in (1..).zip(&roles) {
        for holding in holdings.of(context, role).await? {
            by_user.entry(holding.id).or_default().insert(role.name.clone());
        }
        context.progress(done, Some(roles.len() as u64));
    }
    Ok(by_user)
}
