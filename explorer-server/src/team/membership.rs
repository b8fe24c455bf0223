//! Who a token belongs to, and their roles and groups, as the platform tells it.

use cordboard_executor::{Call, Client, Error, ErrorKind};
use cordboard_registry::{Json, Params};
use serde::{Deserialize, Serialize};

use super::policy::Policy;

/// As many ids as fit well in one URL.
const GROUPS_AT_ONCE: usize = 50;

#[derive(Clone, Serialize, Deserialize)]
pub struct Person {
    pub id: String,
    #[serde(default)]
    pub name: String,
    pub email: Option<String>,
}

/// A role or a group.
#[derive(Deserialize)]
pub struct Held {
    pub id: String,
    pub name: Option<String>,
}

pub struct Membership {
    pub person: Person,
    pub roles: Vec<Held>,
    pub groups: Vec<Held>,
    pub permissions: Option<Json>,
}

impl Membership {
    pub async fn read(client: &Client, policy: &Policy) -> Result<Self, Error> {
        let expand = Params::new().with("expand", vec!["authorization", "groups"]);
        let me = get(client, policy, "/api/v2/users/me", expand).await?;
        let mut groups = held(&me, "groups")?;
        // The platform gives a user's groups as bare references.
        let mut nameless: Vec<_> = groups.iter_mut().filter(|group| group.name.is_none()).collect();
        for some in nameless.chunks_mut(GROUPS_AT_ONCE).filter(|_| policy.names_a_group()) {
            let ids = Json::array(some.iter().map(|group| &group.id));
            let wanted = Params::new().with("id", ids).with("pageSize", GROUPS_AT_ONCE);
            let named = held(&get(client, policy, "/api/v2/groups", wanted).await?, "entities")?;
            for group in some {
                group.name = named.iter().find(|named| named.id == group.id).and_then(|named| named.name.clone());
            }
        }
        Ok(Self {
            person: me.decode().map_err(|_| undecodable("id"))?,
            roles: held(&me, "authorization.roles")?,
            groups,
            permissions: me.view().at("authorization.permissions").map(|permissions| permissions.to_owned()),
        })
    }
}

async fn get(client: &Client, policy: &Policy, route: &str, params: Params) -> Result<Json, Error> {
    let name = policy.routes.get(route).ok_or_else(|| Error::refused(format!("this program lacks GET {route}")))?;
    client.execute(Call::new(name, params)).await?.json()
}

fn held(reply: &Json, path: &str) -> Result<Vec<Held>, Error> {
    let list = reply.view().at(path).filter(|list| !list.is_null());
    list.map_or(Ok(Vec::new()), |list| list.to_owned().decode().map_err(|_| undecodable(path)))
}

fn undecodable(part: &str) -> Error {
    Error::new(ErrorKind::Decode, format!("the platform's description of the user has no usable `{part}`"))
}
