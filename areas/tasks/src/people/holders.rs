//! `findRoleHolders`.

use std::collections::BTreeSet;

use cordboard_authorization::{GetAuthorizationDivision, GetAuthorizationRole};
use cordboard_registry::{Context, Failure, Field, Handler, Tap, async_trait, model, operation};

use super::roles::{self, ANY, Holding, Holdings, Role, USER};
use super::user;
use crate::support::api::{self, Named};
use crate::support::names::Names;
use crate::support::{cell, given, keep_rows};

/// Find who holds a role or a permission.
///
/// There is a row for each division in which someone holds it, themselves or through a group.
#[operation(
    handler,
    effect = read,
    output = Vec<HolderRow>,
    all_permissions = ["authorization:role:view"],
    scopes = ["authorization:readonly", "groups:readonly", "users:readonly"]
)]
#[derive(Clone)]
pub struct FindRoleHolders {
    /// The role. Give this or a permission.
    #[input(lookup(filter = "name", route = "/api/v2/authorization/roles"))]
    pub role_id: Option<String>,
    /// A permission, such as `routing:queue:edit` or `routing:queue:*`. Roles that give it by a wildcard count too.
    pub permission: Option<String>,
    /// Only those who hold it in this division, or in all divisions.
    #[input(lookup(filter = "name", route = "/api/v2/authorization/divisions"))]
    pub division_id: Option<String>,
}

/// One way in which someone holds a role in a division.
#[model]
pub struct HolderRow {
    /// The holder's name.
    pub name: Field<String>,
    /// A user's email.
    pub email: Field<String>,
    /// A user's state.
    pub state: Field<String>,
    /// `user`, `oauth client`, `trustee user` or `trustee group`.
    pub kind: Field<String>,
    /// The role's name.
    pub role_name: Field<String>,
    /// The division's name, or `All divisions`.
    pub division_name: Field<String>,
    /// The group through which they hold it, if any.
    pub group_name: Field<String>,
    /// The role's permissions that give the one asked for.
    pub permissions: Field<String>,
    /// The holder's id.
    pub subject_id: Field<String>,
    /// The role's id.
    pub role_id: Field<String>,
    /// The division's id, or `*`.
    pub division_id: Field<String>,
    /// The group's id.
    pub group_id: Field<String>,
}

#[async_trait]
impl Handler for FindRoleHolders {
    async fn run(self, context: &dyn Context) -> Result<Vec<HolderRow>, Failure> {
        let roles = self.roles(context).await?;
        let division_id = given(&self.division_id);
        if let Some(id) = division_id.filter(|id| *id != ANY) {
            // A mistyped id would otherwise read as "nobody holds it there".
            api::send(context, GetAuthorizationDivision::new(id)).await?;
        }
        let mut found = Vec::new();
        let read = read_holdings(context, &roles, &mut found).await;
        for (_, holding) in &mut found {
            holding.divisions.retain(|division| division_id.is_none_or(|id| id == division.id) || division.id == ANY);
        }
        found.retain(|(_, holding)| !holding.divisions.is_empty());
        self.rows(context, keep_rows(context, found, read)?).await
    }
}

async fn read_holdings<'a>(
    context: &dyn Context,
    roles: &'a [Role],
    found: &mut Vec<(&'a Role, Holding)>,
) -> Result<(), Failure> {
    let mut holdings = Holdings::default();
    for (done, role) in (1..).zip(roles) {
        found.extend(holdings.of(context, role).await?.into_iter().map(|holding| (role, holding)));
        context.progress(done, Some(roles.len() as u64));
    }
    Ok(())
}

impl FindRoleHolders {
    async fn roles(&self, context: &dyn Context) -> Result<Vec<Role>, Failure> {
        match (given(&self.role_id), given(&self.permission)) {
            (Some(id), None) => {
                let request = GetAuthorizationRole::new(id).tap(|request| request.user_count = Some(false));
                Ok(vec![api::get(context, request).await?])
            }
            (None, Some(permission)) => {
                // The oldest permissions, such as `admin`, are one word.
                let is_word = |part: &str| !part.is_empty() && !part.contains(char::is_whitespace);
                let is_whole = permission.split(':').count() == 3 || !permission.contains([':', '*']);
                if !is_whole || !permission.split(':').all(is_word) {
                    let problem = format!("permission is \"{permission}\"; write it like routing:queue:edit");
                    return Err(Failure::refused(problem));
                }
                let mut roles = roles::all(context).await?;
                roles.retain(|role| !role.giving(permission).is_empty());
                if roles.is_empty() {
                    context.warn(&format!("no role gives {permission}"));
                }
                Ok(roles)
            }
            _ => Err(Failure::refused("give either roleId or permission")),
        }
    }

    async fn rows(&self, context: &dyn Context, found: Vec<(&Role, Holding)>) -> Result<Vec<HolderRow>, Failure> {
        let (mut user_ids, mut division_ids, mut group_ids) = (BTreeSet::new(), BTreeSet::new(), BTreeSet::new());
        let mut names = Names::default();
        for (_, holding) in &found {
            user_ids.extend((holding.kind == USER).then(|| holding.id.clone()));
            group_ids.insert(holding.group.id.clone());
            names.insert(holding.group.clone());
            for division in &holding.divisions {
                division_ids.insert(division.id.clone());
                names.insert(Named { id: division.id.clone(), name: roles::division_name(division).into() });
            }
        }
        names.learn(context, "division", &division_ids).await?;
        names.learn(context, "group", &group_ids).await?;
        let users = user::by_ids(context, &Vec::from_iter(user_ids)).await?;

        let mut rows = Vec::new();
        for (role, holding) in &found {
            let user = users.get(&holding.id);
            let permissions = given(&self.permission).map(|wanted| role.giving(wanted).join(", "));
            rows.extend(holding.divisions.iter().map(|division| HolderRow {
                name: cell(user.map_or(&holding.name, |user| &user.name)),
                email: user.map_or(Field::Null, |user| cell(&user.email)),
                state: user.map_or(Field::Null, |user| cell(&user.state)),
                kind: cell(holding.kind.trim_start_matches("PC_").replace('_', " ").to_lowercase()),
                role_name: cell(&role.name),
                division_name: names.cell(&division.id),
                group_name: names.cell(&holding.group.id),
                permissions: permissions.as_ref().map_or(Field::Null, cell),
                subject_id: cell(&holding.id),
                role_id: cell(&role.id),
                division_id: cell(&division.id),
                group_id: cell(&holding.group.id),
                ..HolderRow::default()
            }));
        }
        Ok(rows)
    }
}
