//! Who a token belongs to, and their roles and groups, as the platform tells it.

use axum::http::Method;
use cordboard_executor::{Call, Client, Error, ErrorKind};
use cordboard_registry::{Json, Params};
use serde::{Deserialize, Serialize};

/// As many ids as fit well in one URL.
const GROUPS_AT_ONCE: usize = 50;

#[derive(Clone, Serialize, Deserialize)]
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
    pub async fn read(client: &Client, with_group_names: bool) -> Result<Self, Error> {
        let expand = Params::new().with("expand", vec!["authorization", "groups"]);
        let me = get(client, "/api/v2/users/me", expand).await?;
        let mut groups = listed(&me, "groups")?;
        // The platform gives a user's groups as bare references.
        let mut nameless: Vec<_> = groups.iter_mut().filter(|group| group.name.is_none()).collect();
        for some in nameless.chunks_mut(GROUPS_AT_ONCE).filter(|_| with_group_names) {
            let ids = Json::array(some.iter().map(|group| &group.id));
            let wanted = Params::new().with("id", ids).with("pageSize", GROUPS_AT_ONCE);
            let named = listed(&get(client, "/api/v2/groups", wanted).await?, "entities")?;
            for group in some {
                group.name = named.iter().find(|named| named.id == group.id).and_then(|named| named.name.clone());
            }
        }
        Ok(Self {
            person: me.decode().map_err(|_| undecodable("id"))?,
            roles: listed(&me, "authorization.roles")?,
            groups,
            permissions: me.view().at("authorization.permissions").map(|permissions| permissions.to_owned()),
        })
    }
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
