//! Locations, number pools, sites with their plans and routes, edges, phones, stations and trunks.

use http::Method;
use serde_json::{Value, json};

use super::users;
use crate::call::Call;
use crate::collections::*;
use crate::error::{Answer, ApiError, bad_request, conflict};
use crate::generic::documents::ITEMS;
use crate::generic::{edit, fit};
use crate::store::{Address, Org};
use crate::value::ValueExt;

const HOME_REGION: &str = "us-east-1";
const MOST_NEW_NUMBERS: usize = 50;
/// The number plans of a new site: the name, which is also the classification, and how it matches.
const DEFAULT_PLANS: [(&str, &str); 6] = [
    ("Emergency", "numberList"),
    ("Extension", "digitLength"),
    ("National", "intraCountryCode"),
    ("International", "interCountryCode"),
    ("Network", "regex"),
    ("Suicide Prevention", "regex"),
];
pub const PHONE_PROPERTIES: &str = r#"{"properties": {
    "phone_label": {"value": {"instance": "Phone"}}, "phone_maxLineKeys": {"value": {"instance": 1}}
}}"#;
/// On a trunk or a station: the object that it was generated for.
pub const OWNER: &str = "sandbox:owner";

pub fn check_location(call: &mut Call<'_>, old: &Value, _: &mut Value) -> Answer<()> {
    let has_number = ["number", "e164"].iter().any(|key| !old["emergencyNumber"][key].text().is_empty());
    bad_request("general.bad.request").when(
        has_number && !call.body["address"].is_null(),
        "A location with an emergency number takes no address, even an unchanged one.",
    )
}

pub fn digits(number: &Value) -> Option<u128> {
    number.text().chars().filter(char::is_ascii_digit).collect::<String>().parse().ok()
}

fn is_within(number: &Value, first: &Value, last: &Value) -> bool {
    digits(number)
        .zip(digits(first).zip(digits(last)))
        .is_some_and(|(number, (first, last))| (first..=last).contains(&number))
}

fn is_in_did_pool(number: &Value, pool: &Value) -> bool {
    is_within(number, &pool["startPhoneNumber"], &pool["endPhoneNumber"])
}

pub fn check_ivr_numbers(call: &mut Call<'_>, old: &Value, ivr: &mut Value) -> Answer<()> {
    let added: Vec<&Value> =
        ivr["dnis"].items().iter().filter(|number| !old["dnis"].items().contains(number)).collect();
    let refusal = bad_request("general.bad.request");
    refusal
        .when(added.len() > MOST_NEW_NUMBERS, &format!("One request can add at most {MOST_NEW_NUMBERS} numbers."))?;
    let pools: Vec<Value> = live(call.org(), DID_POOLS).collect();
    let outside = added.into_iter().find(|number| !pools.iter().any(|pool| is_in_did_pool(number, pool)));
    outside.map_or(Ok(()), |number| Err(refusal.error(format!("The number {number} is in no DID pool."))))
}

/// Where pools overlap, a number is the oldest one's.
pub fn check_did_pool_is_free(call: &Call<'_>, _: &Address, pool: &Value) -> Answer<()> {
    let pools: Vec<Value> = live(call.org(), DID_POOLS).collect();
    let is_its_own = |number: &Value| pools.iter().find(|own| is_in_did_pool(number, own)) == Some(pool);
    let is_used = live(call.org(), IVRS).any(|ivr| ivr["dnis"].items().iter().any(is_its_own));
    conflict("general.conflict").when(is_used, "Numbers of the pool are still assigned.")
}

pub fn check_extension_pool_is_free(call: &Call<'_>, _: &Address, pool: &Value) -> Answer<()> {
    let is_in_pool = |number: &Value| is_within(number, &pool["startNumber"], &pool["endNumber"]);
    let mut holders = live(call.org(), USERS).chain(live(call.org(), GROUPS));
    let is_used = holders.any(|holder| holder.select("addresses.extension").into_iter().any(is_in_pool));
    conflict("general.conflict").when(is_used, "Extensions of the pool are still assigned.")
}

/// A pool needs no name, whatever its model says.
pub fn show_pool(_: &Call<'_>, _: &Address, pool: &mut Value) {
    pool.set(fit::ABSENT, json!(["name"]));
}

pub fn add_home_region(_: &mut Call<'_>, _: &Value, site: &mut Value) -> Answer<()> {
    let mut regions = site["mediaRegions"].texts();
    if (!regions.is_empty() || site["mediaModel"] == "Cloud") && !regions.iter().any(|region| region == HOME_REGION) {
        regions.push(HOME_REGION.into());
        site.set("mediaRegions", regions);
    }
    Ok(())
}

fn routes_path(site: &str) -> String {
    format!("{}/outboundroutes", Address::new(SITES, site).path())
}

pub fn add_default_route(call: &mut Call<'_>, site: &Address, old: &Value, _: &Value) {
    if !old.is_null() {
        return;
    }
    let address = Address::new(&routes_path(&site.id), &call.state.org.new_id());
    let route = json!({
        "id": address.id, "selfUri": address.path(), "name": "Default Outbound Route", "state": "active", "version": 1,
        "classificationTypes": ["Emergency", "National", "International"], "enabled": false, "distribution": "SEQUENTIAL",
    });
    call.state.org.put(&address.collection, &address.id, &route);
}

pub fn check_is_not_default_site(call: &Call<'_>, site: &Address, _: &Value) -> Answer<()> {
    conflict("general.conflict")
        .when(organization(call.org())["defaultSiteId"] == *site.id, "It is the org's default site.")
}

/// A site has each of its edges whole, in three lists, so that a large one cannot be sent back as it was read.
pub fn show_site(call: &Call<'_>, address: &Address, site: &mut Value) {
    if let Some((_, location)) = find(call.org(), LOCATIONS, id_of(&site["location"])) {
        site.update("location", &mut |shown| shown.copy("emergencyNumber", &location));
    }
    if call.lists(address) && !call.expands("edges") {
        return;
    }
    let mut edges: Vec<Value> = live(call.org(), EDGES).filter(|edge| id_of(&edge["site"]) == address.id).collect();
    for edge in &mut edges {
        show_edge(call, &Address::new(EDGES, edge["id"].text()), edge);
        edge.update("site", &mut |shown| shown.copy("name", site));
    }
    if !edges.is_empty() {
        site.merge(json!({ "edges": edges, "primaryEdges": edges, "secondaryEdges": edges }));
    }
}

/// An edge reports its network interfaces, which come to about 5 KB.
pub fn show_edge(_: &Call<'_>, address: &Address, edge: &mut Value) {
    let interface = |port: usize| {
        let endpoint = |line: usize| {
            let id = format!("{}-{port}-{line}", address.id);
            json!({ "id": id, "name": format!("Port {port}, line {line}"), "selfUri": format!("{EDGES}/endpoints/{id}") })
        };
        json!({
            "type": "NETWORK", "name": format!("Port {port}"), "ifName": format!("eth{port}"),
            "ipAddress": format!("192.0.2.{port}"), "macAddress": format!("00:00:5e:00:53:0{port}"),
            "lineTypes": ["TIE", "NETWORK", "TRUNK", "STATION"], "endpoints": (1..=4).map(endpoint).collect::<Value>(),
        })
    };
    if edge["interfaces"].is_null() {
        edge.set("interfaces", (1..=6).map(interface).collect::<Value>());
    }
}

fn plans_address(site: &str) -> Address {
    Address::document(&format!("{}/numberplans", Address::new(SITES, site).path()))
}

/// Until they are first written, a site has the default plans, with ids made from its own.
pub fn plans_of(org: &Org, site: &str) -> Vec<Value> {
    if let Some(written) = org.get(&plans_address(site).collection, "") {
        return written[ITEMS].items().to_vec();
    }
    let plan = |(index, (name, match_type)): (usize, (&str, &str))| {
        json!({
            "id": format!("{index:08x}{}", site.get(8..).unwrap_or(site)), "name": name, "classification": name,
            "matchType": match_type, "priority": index + 1, "state": "active", "version": 1,
        })
    };
    DEFAULT_PLANS.into_iter().enumerate().map(plan).collect()
}

pub fn number_plans(call: &mut Call<'_>) -> Answer {
    Ok(plans_of(call.org(), &call.argument(0)).into())
}

pub fn number_plan(call: &mut Call<'_>) -> Answer {
    let found = plans_of(call.org(), &call.argument(0)).into_iter().find(|plan| plan["id"] == *call.argument(1));
    found.ok_or_else(|| ApiError::not_found(&call.path()))
}

/// The body is all of the site's plans, in order. One without a known id is new.
pub fn replace_number_plans(call: &mut Call<'_>) -> Answer {
    let site = call.argument(0);
    let (old, mut plans) = (plans_of(call.org(), &site), call.body.items().to_vec());
    let repeats = |(index, plan): (usize, &Value)| plans[..index].iter().any(|earlier| earlier["name"] == plan["name"]);
    bad_request("duplicate.number.plan.name")
        .when(plans.iter().enumerate().any(repeats), "Two plans have one name.")?;
    let is_dropped = |classification: &Value| {
        let has = |plans: &[Value]| plans.iter().any(|plan| plan["classification"] == *classification);
        has(&old) && !has(&plans)
    };
    for route in live(call.org(), &routes_path(&site)) {
        if let Some(used) = route["classificationTypes"].items().iter().find(|used| is_dropped(used)) {
            let message = format!("The classification {used} is used by the outbound route {}.", route["name"]);
            return Err(ApiError::invalid("number.plan.in.use", message));
        }
    }
    for (index, plan) in plans.iter_mut().enumerate() {
        let held = old.iter().find(|held| held["id"] == plan["id"]);
        let id = held.map_or_else(|| call.state.org.new_id(), |held| held["id"].plain());
        plan.merge(
            json!({ "id": id, "priority": index + 1, "state": "active", "version": held.map(|held| &held["version"]) }),
        );
        edit::bump(plan, "version");
    }
    call.save(&plans_address(&site), &json!({ ITEMS: plans }));
    Ok(plans.into())
}

/// Each classification must be that of a number plan, and only one route of a site can have it.
pub fn check_classifications(call: &mut Call<'_>, old: &Value, route: &mut Value) -> Answer<()> {
    let site = call.argument(0);
    let plans = plans_of(call.org(), &site);
    let has = |route: &Value, wanted: &Value| route["classificationTypes"].items().contains(wanted);
    for wanted in route["classificationTypes"].items().iter().filter(|wanted| !has(old, wanted)) {
        if !plans.iter().any(|plan| plan["classification"] == *wanted) {
            let message = format!("No number plan of the site has the classification {wanted}.");
            return Err(ApiError::invalid("address.classification.type.does.not.exist", message));
        }
        if let Some(other) = live(call.org(), &routes_path(&site)).find(|other| has(other, wanted)) {
            let message = format!("The outbound route {} already has the classification {wanted}.", other["name"]);
            return Err(ApiError::invalid("number.plan.type.usage.must.be.unique", message));
        }
    }
    Ok(())
}

/// A line that is sent without its id is a new line.
pub fn identify_lines(call: &mut Call<'_>, old: &Value, holder: &mut Value) -> Answer<()> {
    let known = ids_at(old, "lines");
    for line in holder.get_mut("lines").and_then(Value::as_array_mut).into_iter().flatten() {
        if !known.contains(&line["id"].text()) {
            line.set("id", call.state.org.new_id());
        }
    }
    Ok(())
}

pub fn phone_base_template(call: &mut Call<'_>) -> Answer {
    let model = call.query("phoneMetabaseId").unwrap_or_default();
    let line = json!({ "name": "Line 1", "lineMetaBase": { "id": model.replacen(".json", "_line.json", 1) } });
    let mut template: Value = serde_json::from_str(PHONE_PROPERTIES).unwrap_or_default();
    template.merge(json!({ "name": "", "phoneMetaBase": { "id": model }, "lines": [line] }));
    Ok(template)
}

/// `phoneMetaBase` and `lineBaseSettings` come from the base settings, whatever was sent.
pub fn complete_phone(call: &mut Call<'_>, old: &Value, phone: &mut Value) -> Answer<()> {
    if let Some((_, base)) = find(call.org(), PHONE_BASES, id_of(&phone["phoneBaseSettings"])) {
        let line = base["lines"].get(0).map(|line| json!({ "id": line["id"], "name": line["name"] }));
        phone.copy("phoneMetaBase", &base);
        phone.set("lineBaseSettings", line);
    }
    identify_lines(call, old, phone)
}

/// The objects of this collection that were generated for the owner, and are not deleted.
fn generated(org: &Org, collection: &str, owner: &Address) -> Vec<Value> {
    let objects = org.collection(collection);
    objects
        .having(OWNER, &owner.id)
        .iter()
        .map(|position| objects.read(*position))
        .filter(|found| !is_deleted(found))
        .collect()
}

/// Each line of a phone is a station, under the line's id.
pub fn update_stations(call: &mut Call<'_>, address: &Address, _: &Value, phone: &Value) {
    let lines = ids_at(phone, "lines");
    for station in generated(call.org(), STATIONS, address).iter().filter(|station| !lines.contains(&id_of(station))) {
        call.state.org.remove(&Address::new(STATIONS, id_of(station)));
    }
    for id in lines {
        let station = json!({
            "id": id, "selfUri": Address::new(STATIONS, id).path(), "name": phone["name"], "lineAppearanceId": id,
            "webRtcUserId": phone.at("webRtcUser.id"), OWNER: [{ "id": address.id }],
        });
        call.state.org.put(STATIONS, id, &station);
    }
}

pub fn delete_stations(call: &mut Call<'_>, address: &Address, phone: &Value) {
    update_stations(call, address, phone, &Value::Null);
}

pub fn user_stations(call: &mut Call<'_>) -> Answer {
    Ok(stations_of(call.org(), &users::require(call, &call.argument(0))?))
}

pub fn stations_of(org: &Org, user: &Value) -> Value {
    let station = |key: &str| org.get(STATIONS, user[format!("sandbox:{key}")].text());
    let (default, associated) = (station("defaultStation"), station("associatedStation"));
    let effective = associated.as_ref().or(default.as_ref());
    json!({ "defaultStation": default, "associatedStation": associated, "effectiveStation": effective })
}

/// A PUT sets the user's `defaultStation` or `associatedStation`, and a DELETE clears it.
pub fn set_user_station(call: &mut Call<'_>, key: &str) -> Answer {
    let mut user = users::require(call, &call.argument(0))?;
    let station = call.is(Method::PUT).then(|| call.org().require(STATIONS, &call.argument(1))).transpose()?;
    user.merge(json!({ format!("sandbox:{key}"): station.as_ref().map(id_of) }));
    call.save(&users::address(&call.argument(0)), &user);
    Ok(Value::Null)
}

pub fn hide_managed_properties(_: &Call<'_>, _: &Address, base: &mut Value) {
    if base["managed"] == true {
        base.remove("properties");
    }
}

/// An edge group, or an interface of an edge, has one trunk for each base that is assigned to it.
pub fn generate_trunks(call: &mut Call<'_>, owner: &Address, _: &Value, assigned: &Value) {
    let mut bases = [ids_at(assigned, "phoneTrunkBases"), ids_at(assigned, "*.trunkBase")].concat();
    bases.sort_unstable();
    bases.dedup();
    for mut trunk in generated(call.org(), TRUNKS, owner) {
        if let Some(index) = bases.iter().position(|base| *base == id_of(&trunk["trunkBase"])) {
            bases.remove(index);
        } else {
            trunk.set("state", "deleted");
            call.state.org.put(TRUNKS, id_of(&trunk), &trunk);
        }
    }
    let (holder, holder_id) =
        if owner.collection == EDGE_GROUPS { ("edgeGroup", owner.id.clone()) } else { ("edge", call.argument(0)) };
    for id in bases {
        let base = call.org().get(TRUNK_BASES, id).unwrap_or_default();
        let address = Address::new(TRUNKS, &call.state.org.new_id());
        let trunk = json!({
            "id": address.id, "selfUri": address.path(), "name": base["name"], "state": "active", "version": 1,
            "trunkType": base["trunkType"], "trunkBase": reference(call.org(), TRUNK_BASES, id), "enabled": true,
            holder: { "id": holder_id }, OWNER: [{ "id": owner.id }],
        });
        call.state.org.put(TRUNKS, &address.id, &trunk);
    }
}

pub fn delete_trunks(call: &mut Call<'_>, owner: &Address, assigned: &Value) {
    generate_trunks(call, owner, assigned, &Value::Null);
}
