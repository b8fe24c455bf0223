//! A new org's users.

use std::collections::HashMap;

use serde_json::{Value, json};

use super::catalog::Catalog;
use super::random::{phone_number, pick};
use crate::collections::USERS;
use crate::platform::links::{GROUP_LINKS, LANGUAGE_LINKS, QUEUE_LINKS, ROLE_LINKS, SKILL_LINKS, UNJOINED_LINKS};
use crate::platform::presence::ROUTING_STATUS;
use crate::platform::presence_history::PRESENCE;
use crate::store::Org;
use crate::value::ValueExt;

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
        let id = org.new_id();
        let mut user = profile(org, catalog, index);
        user["id"] = id.as_str().into();
        user["name"] = format!("{} {}", given.0, family.0).into();
        user["email"] = format!("{}.{}{suffix}@example.com", given.1, family.1).into();
        if index % TEAM_SIZE == 1 {
            manager = Some(id.clone());
        } else if let Some(manager) = &manager {
            user["manager"] = manager.as_str().into();
        }
        if user["state"] == "active" && agents.len() < MOST_AGENTS_WITH_CALLS {
            agents.push((id.clone(), user[QUEUE_LINKS][0]["id"].plain()));
        }
        org.put(USERS, &id, &user);
    }
    agents
}

/// All but a user's id, name, email and manager.
fn profile(org: &mut Org, catalog: &Catalog, index: usize) -> Value {
    let (title, role, group) = match index {
        0 => ("Administrator", &catalog.admin_role, &catalog.supervisors),
        _ if index % TEAM_SIZE == 1 => ("Team Lead", &catalog.agent_role, &catalog.supervisors),
        _ => (*pick(org, &["Agent", "Senior Agent", "Specialist"]), &catalog.agent_role, pick(org, &catalog.groups)),
    };
    let home = &catalog.divisions[0];
    let division = if index % 4 == 3 { pick(org, &catalog.divisions) } else { home };
    let (queue, other_queue) = (&catalog.queues[index % catalog.queues.len()], pick(org, &catalog.queues));
    let is_active = index % 12 != 11;
    let mut user = json!({
        "title": title, "department": pick(org, &["Support", "Sales", "Billing", "Operations"]), "division": division,
        "state": if is_active { "active" } else { "inactive" }, "version": 1, "acdAutoAnswer": false,
        "addresses": [{ "address": phone_number(org), "mediaType": "PHONE", "type": "WORK" }],
        SKILL_LINKS: abilities(org, &catalog.skills), LANGUAGE_LINKS: abilities(org, &catalog.languages),
        QUEUE_LINKS: [{ "id": queue }], GROUP_LINKS: [{ "id": group }],
        ROLE_LINKS: [{ "id": role, "divisionId": division }, { "id": catalog.employee_role, "divisionId": home }],
    });
    if index % 3 == 2 && other_queue != queue {
        user[QUEUE_LINKS] = json!([{ "id": queue }, { "id": other_queue }]);
        user[UNJOINED_LINKS] = json!([{ "id": other_queue }]);
    }
    if is_active {
        let presence = pick(org, &catalog.presences);
        user[PRESENCE] = presence.as_str().into();
        if *presence == catalog.presences[2] {
            user[ROUTING_STATUS] = json!({ "status": "IDLE" });
        }
    }
    user
}

/// One or two.
fn abilities(org: &mut Org, ids: &[String]) -> Value {
    let mut chosen = vec![pick(org, ids), pick(org, &ids[..2])];
    chosen.dedup();
    chosen.into_iter().map(|id| json!({ "id": id, "proficiency": f64::from(org.random.u32(1..=5)) })).collect()
}
