//! Who a token belongs to, and their roles and groups, as the platform tells it.

use axum::http::Method;
use cordboard_executor::{Call, Client, Error, ErrorKind};
use cordboard_registry::{Json, Params};
use serde::{Deserialize, Serialize};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Person {
    pub id: String,
    #[serde(default)]
    pub name: String,
    pub email: Option<String>,
}

#[derive(Deserialize)]
pub struct RoleOrGroup {
    pub id: String,
    pub name: Option<String>,
}

pub struct Membership {
    pub person: Person,
    pub roles: Vec<RoleOrGroup>,
    pub groups: Vec<RoleOrGroup>,
    pub permissions: Option<Json>,
}

impl Membership {
    /// Of the token's own person. One whom the platform has deactivated or deleted counts as signed out, since their
    /// token may outlive that.
    pub async fn read(client: &Client) -> Result<Self, Error> {
        let gone = || Error::new(ErrorKind::NotSignedIn, "the account is no longer active");
        match get(client, "/api/v2/users/me", expanded()).await {
            Err(error) if error.status().is_some_and(|status| matches!(status.as_u16(), 404 | 410)) => Err(gone()),
            me => Self::of(&me?)?.ok_or_else(gone),
        }
    }

    /// Of anyone, by id or as `email:…`. `None` if they are not active.
    pub async fn of_user(client: &Client, user: &str) -> Result<Option<Self>, Error> {
        Self::of(&get(client, "/api/v2/users/{userId}", expanded().with("userId", user)).await?)
    }

    fn of(user: &Json) -> Result<Option<Self>, Error> {
        if user.view().at("state").and_then(|state| state.as_str()).is_some_and(|state| state != "active") {
            return Ok(None);
        }
        Ok(Some(Self {
            person: user.decode().map_err(|_| undecodable("id"))?,
            roles: listed(user, "authorization.roles")?,
            groups: listed(user, "groups")?,
            permissions: user.view().at("authorization.permissions").map(|permissions| permissions.to_owned()),
        }))
    }
}

fn expanded() -> Params {
    Params::new().with("expand", vec!["authorization", "groups"])
}

async fn get(client: &Client, route: &str, params: Params) -> Result<Json, Error> {
    let read = client.registry().at_route(&Method::GET, route);
    let read = read.ok_or_else(|| Error::refused(format!("this program lacks GET {route}")))?;
    client.execute(Call::new(&read.name, params)).await?.json()
}

fn listed(reply: &Json, path: &str) -> Result<Vec<RoleOrGroup>, Error> {
    let list = reply.view().at(path).filter(|list| !list.is_null());
    list.map_or(Ok(Vec::new()), |list| list.to_owned().decode().map_err(|_| undecodable(path)))
}

fn undecodable(part: &str) -> Error {
    Error::new(ErrorKind::Decode, format!("the platform's description of the user has no usable `{part}`"))
}
