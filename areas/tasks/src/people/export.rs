//! `exportUsers`.

use std::collections::{BTreeSet, HashMap, HashSet};

use cordboard_registry::{Context, Failure, Field, Handler, Rows, Tap, async_trait, model, operation};
use cordboard_routing::{GetRoutingQueueMembers, GetRoutingQueues};
use cordboard_users::{GetUsers, GetUsersQuery};

use super::lists;
use super::roles::{self, Holdings};
use super::user::{self, Ability, User};
use crate::support::api::{self, Named};
use crate::support::names::Names;
use crate::support::{cell, keep_rows, or_partial};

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

/// The names of what each user has, by user id.
type ByUser = HashMap<String, BTreeSet<String>>;

#[async_trait]
impl Handler for ExportUsers {
    async fn run(self, context: &dyn Context) -> Result<Vec<UserRow>, Failure> {
        let mut users = Vec::new();
        let read = read_users(context, self.state.as_deref().unwrap_or("any"), &mut users).await;
        let mut users = keep_rows(context, users, read)?;
        or_partial(context, "some users' skills and languages are blank", fill_abilities(context, &mut users).await)?;
        let queues = or_partial(context, "the queues column is blank", queues(context).await)?.unwrap_or_default();
        let roles = or_partial(context, "the roles column is blank", roles(context).await)?.unwrap_or_default();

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

async fn read_users(context: &dyn Context, state: &str, users: &mut Vec<User>) -> Result<(), Failure> {
    let wanted = (Some(state.to_owned()), Some(vec!["skills".to_owned(), "languages".to_owned()]));
    let numbered = GetUsers::new().tap(|request| (request.state, request.expand) = wanted.clone());
    match add_users(context, api::pages(context, numbered)?, users).await {
        // Numbered pages are capped. The cursor is not, but it needs the permission in every division.
        Err(failure) if failure.status() == Some(400) && !users.is_empty() => {
            let by_cursor = GetUsersQuery::new().tap(|request| (request.state, request.expand) = wanted);
            add_users(context, api::pages(context, by_cursor)?, users).await
        }
        read => read,
    }
}

async fn add_users(context: &dyn Context, mut list: Rows, users: &mut Vec<User>) -> Result<(), Failure> {
    let mut seen: HashSet<String> = users.iter().map(|user| user.id.clone()).collect();
    while let Some(item) = list.try_next().await? {
        users.extend(Some(api::decode::<User>(&item)?).filter(|user| seen.insert(user.id.clone())));
        context.progress(users.len() as u64, None);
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

/// Read from the queues' side, since from the users' it takes two calls for each user.
async fn queues(context: &dyn Context) -> Result<ByUser, Failure> {
    let (mut by_user, mut queues) = (ByUser::new(), Vec::new());
    // The platform lists the queues that have a peer apart from the others.
    for has_peer in [false, true] {
        let request = GetRoutingQueues::new().tap(|request| request.has_peer = Some(has_peer));
        queues.extend(api::all::<Named>(context, request).await?);
    }
    for (done, queue) in (1..).zip(&queues) {
        for member in api::all::<Named>(context, GetRoutingQueueMembers::new(&queue.id)).await? {
            by_user.entry(member.id).or_default().insert(queue.name.clone());
        }
        context.progress(done, Some(queues.len() as u64));
    }
    Ok(by_user)
}

async fn roles(context: &dyn Context) -> Result<ByUser, Failure> {
    let (mut by_user, mut holdings, roles) = (ByUser::new(), Holdings::default(), roles::all(context).await?);
    for (done, role) in (1..).zip(&roles) {
        for holding in holdings.of(context, role).await? {
            by_user.entry(holding.id).or_default().insert(role.name.clone());
        }
        context.progress(done, Some(roles.len() as u64));
    }
    Ok(by_user)
}
