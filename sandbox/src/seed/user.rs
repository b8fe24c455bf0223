//! A new org's user. As a `Value` it would take most of a large org's start. Fields are in a `Value`'s order.

use serde::Serialize;

use crate::platform::links::{GROUP_LINKS, LANGUAGE_LINKS, QUEUE_LINKS, ROLE_LINKS, SKILL_LINKS, UNJOINED_LINKS};

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct User<'a> {
    pub acd_auto_answer: bool,
    pub addresses: Vec<Address>,
    pub department: &'a str,
    pub division: &'a str,
    pub email: String,
    pub id: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub manager: Option<&'a str>,
    pub name: String,
    #[serde(rename = "sandbox:groups")]
    pub groups: Vec<Link<'a>>,
    #[serde(rename = "sandbox:languages")]
    pub languages: Vec<Link<'a>>,
    #[serde(rename = "sandbox:presence", skip_serializing_if = "Option::is_none")]
    pub presence: Option<&'a str>,
    #[serde(rename = "sandbox:queues")]
    pub queues: Vec<Link<'a>>,
    #[serde(rename = "sandbox:roles")]
    pub roles: Vec<Link<'a>>,
    #[serde(rename = "sandbox:routingStatus", skip_serializing_if = "Option::is_none")]
    pub routing_status: Option<RoutingStatus>,
    #[serde(rename = "sandbox:skills")]
    pub skills: Vec<Link<'a>>,
    #[serde(rename = "sandbox:unjoinedQueues", skip_serializing_if = "Vec::is_empty")]
    pub unjoined: Vec<Link<'a>>,
    pub state: &'a str,
    pub title: &'a str,
    pub version: u32,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Address {
    pub address: String,
    pub media_type: &'static str,
    pub r#type: &'static str,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Link<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub division_id: Option<&'a str>,
    pub id: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub proficiency: Option<f64>,
}

#[derive(Serialize)]
pub struct RoutingStatus {
    pub status: &'static str,
}

impl<'a> Link<'a> {
    pub fn to(id: &'a str) -> Self {
        Self { division_id: None, id, proficiency: None }
    }
}

impl User<'_> {
    /// Each field and value that it is found by.
    pub fn indexed(&self) -> impl Iterator<Item = (&str, &str)> {
        let lists = [
            (GROUP_LINKS, &self.groups),
            (LANGUAGE_LINKS, &self.languages),
            (QUEUE_LINKS, &self.queues),
            (ROLE_LINKS, &self.roles),
            (SKILL_LINKS, &self.skills),
            (UNJOINED_LINKS, &self.unjoined),
        ];
        let links = lists.into_iter().flat_map(|(field, links)| links.iter().map(move |link| (field, link.id)));
        links.chain([("name", &*self.name), ("email", &self.email), ("state", self.state)])
    }
}
