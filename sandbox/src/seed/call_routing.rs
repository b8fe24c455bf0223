//! A new org's flows, schedules and call routes.

use serde_json::{Value, json};

use super::catalog::{Catalog, FOUNDED};
use super::random::add_object;
use crate::collections::{FLOWS, IVRS, SCHEDULE_GROUPS, SCHEDULES};
use crate::platform::dependencies::DELETED_RESOURCES;
use crate::store::Org;
use crate::value::ValueExt;

/// For `checkOrg` to find: an unpublished flow on a number, a group whose holidays are past, and a flow that uses a
/// deleted queue.
pub fn add(org: &mut Org, catalog: &Catalog) {
    let (home, deleted_queue) = (&catalog.divisions[0], org.new_id());
    let mut add = |collection, mut object: Value| {
        object.set("division", home.as_str());
        if collection != FLOWS {
            object.merge(json!({ "state": "active", "version": 1, "dateCreated": FOUNDED }));
        }
        json!({ "id": add_object(org, collection, object) })
    };
    let version =
        json!({ "id": "1.0", "name": "1.0", "commitVersion": "1.0", "type": "PUBLISH", "datePublished": FOUNDED });
    let flow = |name, kind| json!({ "name": name, "type": kind, "active": true, "publishedVersion": version });
    let [menu, closed] = ["Main menu", "After hours"].map(|name| add(FLOWS, flow(name, "INBOUNDCALL")));
    add(FLOWS, flow("Hold music", "INQUEUECALL"));
    let mut outdated = flow("Winter sale", "INBOUNDCALL");
    outdated.set(
        DELETED_RESOURCES,
        json!([{ "id": deleted_queue, "name": "Winter orders", "type": "QUEUE", "deleted": true }]),
    );
    add(FLOWS, outdated);
    let checked_in = json!({ "id": "1.0", "name": "1.0", "commitVersion": "1.0", "type": "CHECKIN" });
    let draft = add(FLOWS, json!({ "name": "Returns menu", "type": "INBOUNDCALL", "checkedInVersion": checked_in }));

    let [daily, new_year, stocktaking] = [
        ("Opening hours", "2024-01-08T09:00", "2024-01-08T17:30", Some("FREQ=DAILY;INTERVAL=1")),
        ("New Year's Day", "2025-01-01T00:00", "2025-01-02T00:00", Some("FREQ=YEARLY;BYMONTH=1;BYMONTHDAY=1")),
        ("Stocktaking 2024", "2024-11-04T00:00", "2024-11-05T00:00", None),
    ]
    .map(|(name, start, end, rule)| {
        let mut schedule = json!({ "name": name, "start": format!("{start}:00.000"), "end": format!("{end}:00.000") });
        schedule.merge(json!({ "rrule": rule }));
        add(SCHEDULES, schedule)
    });
    let [office, desk] = [("Head office", new_year), ("Returns desk", stocktaking)].map(|(name, holiday)| {
        let group = json!({ "name": name, "timeZone": "UTC", "openSchedules": [daily], "holidaySchedules": [holiday] });
        add(SCHEDULE_GROUPS, group)
    });

    for (name, lines, open, hours) in [
        ("Customer line", &[0, 1, 2][..], &menu, &office),
        ("Returns line", &[3], &draft, &desk),
        ("International line", &[4, 5], &menu, &office),
    ] {
        let numbers: Value = lines.iter().map(|line| format!("+1317555010{line}")).collect();
        let route = json!({
            "name": name, "dnis": numbers, "scheduleGroup": hours,
            "openHoursFlow": open, "closedHoursFlow": closed, "holidayHoursFlow": closed,
        });
        add(IVRS, route);
    }
}
