//! `reportLicences`.

use std::collections::HashMap;

use cordboard_license::GetLicenseUsers;
use cordboard_registry::{Context, Failure, Field, Handler, Tap, async_trait, model, operation};
use cordboard_users::GetUsers;
use jiff::Timestamp;
use serde::Deserialize;

use crate::support::period::ago;
use crate::support::{api, cell, given};

/// Report who holds which licence, and when they last signed in.
///
/// There is a row for each licence of each user.
#[operation(
    handler,
    effect = read,
    output = Vec<LicenceRow>,
    all_permissions = ["directory:user:view"],
    scopes = ["license:readonly", "users:readonly"]
)]
#[derive(Clone)]
pub struct ReportLicences {
    /// Only the licence with this id, such as `cloudCX3`.
    #[input(aliases = ["license"])]
    pub licence: Option<String>,
    /// Only those with no known sign-in for this long, such as `30d`.
    pub unused_for: Option<String>,
}

/// One licence of one user.
#[model]
pub struct LicenceRow {
    /// The licence's id.
    pub licence: Field<String>,
    /// The user's name.
    pub user: Field<String>,
    /// Their email.
    pub email: Field<String>,
    /// `active` or `inactive`.
    pub state: Field<String>,
    /// When they last signed in, if the platform knows.
    #[field(format = "date-time")]
    pub last_sign_in: Field<String>,
    /// How many whole days ago that was.
    pub days_since_sign_in: Field<i64>,
    /// Their id.
    pub user_id: Field<String>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Holder {
    id: String,
    licenses: Vec<String>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct User {
    id: String,
    name: String,
    email: String,
    state: String,
    date_last_login: String,
}

#[async_trait]
impl Handler for ReportLicences {
    async fn run(self, context: &dyn Context) -> Result<Vec<LicenceRow>, Failure> {
        let latest = given(&self.unused_for).map(|age| ago("unusedFor", age)).transpose()?;
        let holders = api::all::<Holder>(context, GetLicenseUsers::new()).await?;
        let mut held: Vec<(&str, &str)> =
            holders.iter().flat_map(|holder| holder.licenses.iter().map(|licence| (&**licence, &*holder.id))).collect();
        if let Some(wanted) = given(&self.licence) {
            let mut known: Vec<&str> = held.iter().map(|(licence, _)| *licence).collect();
            held.retain(|(licence, _)| licence.eq_ignore_ascii_case(wanted));
            if held.is_empty() {
                known.sort_unstable();
                known.dedup();
                context.warn(&format!("nobody holds {wanted}; the licences in use are {}", known.join(", ")));
            }
        }
        let request = GetUsers::new()
            .tap(|request| (request.state, request.expand) = (Some("any".into()), Some(vec!["dateLastLogin".into()])));
        let users = api::all::<User>(context, request).await?;
        let users: HashMap<&str, &User> = users.iter().map(|user| (&*user.id, user)).collect();
        let (now, unknown, mut rows) = (Timestamp::now(), User::default(), Vec::new());
        held.sort_by_cached_key(|(licence, id)| (*licence, users.get(id).map(|user| user.name.to_lowercase())));
        for (licence, id) in held {
            let user = users.get(id).copied().unwrap_or(&unknown);
            let signed_in = user.date_last_login.parse::<Timestamp>().ok();
            if latest.is_none() || signed_in < latest {
                rows.push(LicenceRow {
                    licence: cell(licence),
                    user: cell(&user.name),
                    email: cell(&user.email),
                    state: cell(&user.state),
                    last_sign_in: cell(&user.date_last_login),
                    days_since_sign_in: signed_in
                        .map_or(Field::Null, |then| (now.duration_since(then).as_hours() / 24).max(0).into()),
                    user_id: cell(id),
                    ..LicenceRow::default()
                });
            }
        }
        Ok(rows)
    }
}
