//! Evaluation and survey forms, and the recording policies that assign them.
//!
//! Each version of a form has its own id, and all share a `contextId`. Publishing one freezes it and starts the next.

use http::Method;
use serde_json::{Value, json};

use crate::call::Call;
use crate::collections::{EVALUATION_FORMS, SURVEY_FORMS};
use crate::error::{Answer, ApiError, conflict};
use crate::generic::page;
use crate::store::{Address, Org, Position};
use crate::value::ValueExt;

/// The `contextId` again, as a private list, so that the index gives a form's versions.
const CONTEXT: &str = "sandbox:context";

fn published_path(forms: &str) -> String {
    forms.replace("/forms/", "/publishedforms/")
}

/// Oldest first.
fn versions_of(org: &Org, collection: &str, form: &Value) -> Vec<Position> {
    let forms = org.collection(collection);
    match forms.having(CONTEXT, form["contextId"].text()) {
        [] => forms.position(form["id"].text()).into_iter().collect(),
        versions => versions.to_vec(),
    }
}

pub fn before_save(call: &mut Call<'_>, old: &Value, form: &mut Value) -> Answer<()> {
    if old["published"] == true {
        let message = "This version is published. Edit the newest unpublished version of the form.";
        conflict("request.conflict").when(call.is(Method::PUT), message)?;
        // A PATCH can only disable a published survey form.
        let written = std::mem::replace(form, old.clone());
        form.copy("disabled", &written);
    }
    let context = form["contextId"].as_str().map_or_else(|| call.state.org.new_id(), str::to_owned);
    form.merge(json!({ "contextId": context, CONTEXT: [{ "id": context }], "published": form["published"] == true }));
    Ok(())
}

pub fn after_save(call: &mut Call<'_>, address: &Address, old: &Value, form: &Value) {
    if form["published"] != true {
        return;
    }
    let org = &mut call.state.org;
    org.put(&published_path(&address.collection), &address.id, form);
    if old["published"] != true {
        let (next, mut draft) = (Address::new(&address.collection, &org.new_id()), form.clone());
        draft.merge(json!({ "id": next.id, "selfUri": next.path(), "published": false }));
        org.put(&next.collection, &next.id, &draft);
    }
}

pub fn publish(call: &mut Call<'_>, forms: &str) -> Answer {
    let address = Address::new(forms, call.body["id"].text());
    let old = call.org().require(forms, &address.id)?;
    let mut form = old.clone();
    if call.body["published"] == true {
        form.set("published", true);
        before_save(call, &old, &mut form)?;
        call.save(&address, &form);
        after_save(call, &address, &old, &form);
    }
    Ok(form)
}

/// Newest first.
pub fn versions(call: &mut Call<'_>, forms: &str) -> Answer {
    let versions = versions_of(call.org(), forms, &call.org().require(forms, &call.argument(0))?);
    page::of_items(call, versions.iter().rev().map(|position| call.org().collection(forms).read(*position)).collect())
}

/// A list has each form once, as its newest version.
pub fn is_newest(call: &Call<'_>, collection: &str, form: &Value) -> bool {
    let newest = versions_of(call.org(), collection, form).pop();
    newest == call.org().collection(collection).position(form["id"].text())
}

pub fn show(call: &Call<'_>, address: &Address, form: &mut Value) {
    if !call.lists(address) {
        return;
    }
    form.set("published", false);
    if call.expands("publishHistory") {
        let forms = call.org().collection(&address.collection);
        let versions = versions_of(call.org(), &address.collection, form).into_iter().rev().map(|at| forms.read(at));
        let published: Vec<Value> = versions.filter(|version| version["published"] == true).collect();
        form.set("publishedVersions", json!({ "total": published.len(), "entities": published }));
    }
}

/// A policy names an evaluation form by `id` and `contextId`, and a survey form by `name` and `contextId`.
pub fn check_policy(call: &mut Call<'_>, old: &Value, policy: &mut Value) -> Answer<()> {
    for (field, key, forms) in [("evaluationForm", "id", EVALUATION_FORMS), ("surveyForm", "name", SURVEY_FORMS)] {
        let path = format!("**.{field}");
        for given in policy.select(&path) {
            let is_same = |form: &Value| form[key] == given[key] && form["contextId"] == given["contextId"];
            if !old.select(&path).into_iter().any(is_same)
                && !call.org().collection(forms).values().any(|form| is_same(&form))
            {
                return Err(ApiError::bad_request(format!("{field} needs the {key} and the contextId of one form.")));
            }
        }
    }
    Ok(())
}

pub fn has_wanted_errors(call: &Call<'_>, _: &str, policy: &Value) -> bool {
    call.flag("hasErrors").is_none_or(|wanted| wanted != policy.select("policyErrors.policyErrorMessages").is_empty())
}
