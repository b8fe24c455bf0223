//! A new org's users.

use std::collections::HashMap;

use super::catalog::Catalog;
use super::random::{phone_number, pick};
use super::user::{Address, Link, RoutingStatus, User};
use crate::collections::USERS;
use crate::store::Org;

/// Enough to take a month of calls, however large the org.
const MOST_AGENTS_WITH_CALLS: usize = 200;
const TEAM_SIZE: usize = 10;

/// Given and family names that go together. After a colon comes the spelling for an email address.
const NAMES: [(&str, &str); 9] = [
    (
        "Ana Mateo Lucía:lucia Tomás:tomas Inés:ines Rafael",
        "Ribeiro Muñoz:munoz Castaño:castano Varela Quiroga Peña:pena",
    ),
    ("Olive Theo Maeve Jonas Harriet Callum", "Whitlock O'Dell:odell Ashby Penrose Lockhart Marsh-Bell:marshbell"),
    (
        "Zoë:zoe Søren:soren Jürgen:juergen Annika Émile:emile Łucja:lucja",
        "Lindqvist Voß:voss Brandt Dvořák:dvorak Aalto Roche",
    ),
    ("Amara Kwame Nia Tendai Femi Zola", "Okafor Mensah Dlamini Abara Kamau Diallo"),
    ("Linh Arjun Mei Sana Minh Kiran", "Nguyễn:nguyen Rao Tan Iyer Phạm:pham Lim"),
    ("Ирина:irina Ольга:olga Вера:vera Дарья:darya", "Соколова:sokolova Орлова:orlova Белова:belova Зайцева:zaitseva"),
    ("森:mori 青木:aoki 石田:ishida 小川:ogawa", "陽菜:hina 蓮:ren 結衣:yui 大和:yamato"),
    ("ليلى:layla عمر:omar نور:nour سامي:sami", "حداد:haddad منصور:mansour خوري:khoury ناصر:nasser"),
    ("प्रिया:priya रोहन:rohan मीरा:meera अमित:amit", "जोशी:joshi वर्मा:verma मेहता:mehta नायर:nair"),
];

/// Returns some active agents, each with one of their queues.
pub fn add(org: &mut Org, catalog: &Catalog, count: usize) -> Vec<(String, String)> {
    let spellings = |names: &'static str| -> Vec<(&str, String)> {
        let spell = |name: &'static str| name.split_once(':').unwrap_or((name, name));
        names.split(' ').map(spell).map(|(name, ascii)| (name, ascii.to_lowercase())).collect()
    };
    let names = NAMES.map(|(given, family)| (spellings(given), spellings(family)));
    let (mut agents, mut namesakes, mut manager) = (Vec::new(), HashMap::new(), None);
    for index in 0..count {
        let (given, family) = &names[index % names.len()];
        // The administrator is the same for every seed, so that examples can name her.
        let (given, family) = if index == 0 { (&given[0], &family[0]) } else { (pick(org, given), pick(org, family)) };
        let number: &mut u32 = namesakes.entry((given.0, family.0)).or_default();
        *number += 1;
        let suffix = if *number > 1 { number.to_string() } else { String::new() };
        let (id, is_manager) = (org.new_id(), index % TEAM_SIZE == 1);
        let user = User {
            id: &id,
            name: [given.0, " ", family.0].concat(),
            email: [&given.1, ".", &family.1, &suffix, "@example.com"].concat(),
            manager: manager.as_deref().filter(|_| !is_manager),
            ..profile(org, catalog, index)
        };
        if user.state == "active" && agents.len() < MOST_AGENTS_WITH_CALLS {
            agents.push((id.clone(), user.queues[0].id.to_owned()));
        }
        org.seed_indexed(USERS, &id, &user, user.indexed());
        if is_manager {
            manager = Some(id);
        }
    }
    agents
}

/// All but a user's id, name, email and manager.
fn profile<'a>(org: &mut Org, catalog: &'a Catalog, index: usize) -> User<'a> {
    let (title, role, group) = match index {
        0 => ("Administrator", &catalog.admin_role, &catalog.supervisors),
        _ if index % TEAM_SIZE == 1 => ("Team Lead", &catalog.agent_role, &catalog.supervisors),
        _ => (*pick(org, &["Agent", "Senior Agent", "Specialist"]), &catalog.agent_role, pick(org, &catalog.groups)),
    };
    let home = &catalog.divisions[0];
    let division = if index % 4 == 3 { pick(org, &catalog.divisions) } else { home };
    let (queue, other_queue) = (&catalog.queues[index % catalog.queues.len()], pick(org, &catalog.queues));
    let unjoined = (index % 3 == 2 && other_queue != queue).then_some(other_queue);
    let is_active = index % 12 != 11;
    let grant = |role, division: &'a String| Link { division_id: Some(division), ..Link::to(role) };
    let mut user = User {
        title,
        department: pick::<&str>(org, &["Support", "Sales", "Billing", "Operations"]),
        division,
        state: if is_active { "active" } else { "inactive" },
        version: 1,
        addresses: vec![Address { address: phone_number(org), media_type: "PHONE", r#type: "WORK" }],
        skills: abilities(org, &catalog.skills),
        languages: abilities(org, &catalog.languages),
        queues: [queue].into_iter().chain(unjoined).map(|id| Link::to(id)).collect(),
        unjoined: unjoined.into_iter().map(|id| Link::to(id)).collect(),
        groups: vec![Link::to(group)],
        roles: vec![grant(role, division), grant(&catalog.employee_role, home)],
        presence: is_active.then(|| pick(org, &catalog.presences).as_str()),
        ..User::default()
    };
    user.routing_status = (user.presence == Some(&catalog.presences[2])).then_some(RoutingStatus { status: "IDLE" });
    user
}

/// One or two.
fn abilities<'a>(org: &mut Org, ids: &'a [String]) -> Vec<Link<'a>> {
    let mut chosen = vec![pick(org, ids), pick(org, &ids[..2])];
    chosen.dedup();
    chosen.into_iter().map(|id| Link { proficiency: Some(org.random.u32(1..=5).into()), ..Link::to(id) }).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn users_are_stored_and_indexed_as_if_each_had_been_put() {
        let (mut seeded, mut put) = (Org::new(1), Org::new(1));
        let catalog = crate::seed::catalog::add(&mut seeded);
        add(&mut seeded, &catalog, 40);
        for user in seeded.collection(USERS).values() {
            put.put(USERS, user["id"].as_str().unwrap(), &user);
        }
        let [seeded, put] = [&seeded, &put].map(|org| org.collection(USERS));
        assert_eq!(seeded.index(), put.index());
        assert!(seeded.all().iter().all(|position| seeded.text(*position) == put.text(*position)));
    }
}
