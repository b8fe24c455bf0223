//! Campaigns' status, and the numbers of DNC lists.

use std::collections::BTreeSet;

use http::Method;
use serde_json::Value;

use crate::call::Call;
use crate::collections::DNC_LISTS;
use crate::error::{Answer, bad_request};
use crate::store::Address;
use crate::value::ValueExt;

const NUMBERS: &str = "sandbox:numbers";

/// A campaign that is turned off is `stopping` for as long as a job takes.
pub fn start_stopping(call: &mut Call<'_>, address: &Address, old: &Value, campaign: &Value) {
    if old["campaignStatus"] == "on" && campaign["campaignStatus"] != "on" {
        call.start_timer(address);
    }
}

fn status<'a>(call: &Call<'_>, address: &Address, campaign: &'a Value) -> &'a str {
    match campaign["campaignStatus"].text() {
        "on" => "on",
        _ if call.is_timer_running(address) => "stopping",
        "" | "stopping" => "off",
        other => other,
    }
}

pub fn show_campaign(call: &Call<'_>, address: &Address, campaign: &mut Value) {
    campaign.set("campaignStatus", status(call, address, campaign).to_owned());
}

pub fn check_campaign_is_off(call: &Call<'_>, address: &Address, campaign: &Value) -> Answer<()> {
    let is_running = matches!(status(call, address, campaign), "on" | "stopping");
    bad_request("campaign.in.use").when(is_running, "Turn the campaign off, and wait until it has stopped.")
}

pub fn show_contact_list(call: &Call<'_>, address: &Address, list: &mut Value) {
    if call.flag("includeSize") == Some(true) {
        list.set("size", call.org().collection(&format!("{}/contacts", address.path())).all().len());
    }
}

pub fn show_dnc_list(call: &Call<'_>, _: &Address, list: &mut Value) {
    if call.flag("includeSize") == Some(true) {
        list.set("size", list[NUMBERS].items().len());
    }
}

/// A POST adds, a PATCH adds or removes, and a DELETE removes all. No number expires.
pub fn change_dnc_numbers(call: &mut Call<'_>) -> Answer {
    let address = Address::new(DNC_LISTS, &call.argument(0));
    let mut list = call.org().require(DNC_LISTS, &address.id)?;
    bad_request("dnc.source.operation.not.supported")
        .when(list["dncSourceType"] != "rds", "Only a list of the type rds has phone numbers that can be changed.")?;
    let mut numbers: BTreeSet<String> = list[NUMBERS].texts().into_iter().collect();
    let given = call.body.get("phoneNumbers").unwrap_or(&call.body).texts();
    if call.is(Method::DELETE) {
        numbers.retain(|_| call.flag("expiredOnly") == Some(true));
    } else if call.body["action"] == "Remove" {
        numbers.retain(|number| !given.contains(number));
    } else {
        numbers.extend(given);
    }
    list.set(NUMBERS, Vec::from_iter(numbers));
    call.save(&address, &list);
    Ok(Value::Null)
}
