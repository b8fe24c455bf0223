//! Integrations, their configuration and credentials, and data actions.

use http::Method;
use serde_json::{Value, json};

use crate::call::Call;
use crate::collections::{ACTIONS, CREDENTIALS, INTEGRATIONS, check_reference, ids_at};
use crate::error::{Answer, ApiError, conflict};
use crate::generic::{edit, objects};
use crate::store::{Address, Org};
use crate::value::ValueExt;

/// What a read shows in place of a secret. Written back, it is kept as if it were the secret.
const REDACTION: &str = "*****";
/// How the id of an action that only fetches a token starts.
const AUTH_ACTION: &str = "customAuth_-_";
/// An action's templates: the part of `config`, the field, the file's name, and the default.
const TEMPLATES: [(&str, &str, &str, &str); 2] = [
    ("request", "requestTemplate", "requesttemplate.vm", "${input.rawRequest}"),
    ("response", "successTemplate", "successtemplate.vm", "${rawResult}"),
];
/// An action's schemas: the path and the file's name.
const SCHEMAS: [(&str, &str); 2] =
    [("contract.input.inputSchema", "inputschema.json"), ("contract.output.successSchema", "successschema.json")];

pub fn name_after_type(_: &mut Call<'_>, _: &Value, integration: &mut Value) -> Answer<()> {
    if integration["name"].is_null() {
        integration.set("name", integration.at("integrationType.id").clone());
    }
    Ok(())
}

pub fn show(call: &Call<'_>, address: &Address, integration: &mut Value) {
    let code = if integration["intendedState"] == "ENABLED" { "ACTIVE" } else { "INACTIVE" };
    integration.set("reportedState", json!({ "code": code }));
    if call.expands("config.current") {
        integration.set("config.current", config_of(call.org(), address, integration));
    }
}

fn config_address(integration: &Address) -> Address {
    Address::document(&format!("{}/config/current", integration.path()))
}

fn config_of(org: &Org, address: &Address, integration: &Value) -> Value {
    org.get(&config_address(address).collection, "").unwrap_or_else(|| {
        json!({
            "id": "current", "name": integration["name"], "version": 1, "notes": "",
            "properties": {}, "advanced": {}, "credentials": {},
        })
    })
}

pub fn config(call: &mut Call<'_>) -> Answer {
    let address = Address::new(INTEGRATIONS, &call.argument(0));
    Ok(config_of(call.org(), &address, &call.org().require(INTEGRATIONS, &address.id)?))
}

/// The only way to change an integration's name and notes.
pub fn replace_config(call: &mut Call<'_>) -> Answer {
    let address = Address::new(INTEGRATIONS, &call.argument(0));
    let mut integration = call.org().require(INTEGRATIONS, &address.id)?;
    let old = config_of(call.org(), &address, &integration);
    call.check_version(&old, conflict("version.conflict"))?;
    let mut config = call.body.clone();
    config.merge(json!({ "id": "current", "version": old["version"] }));
    edit::bump(&mut config, "version");
    let (held, credentials) = (ids_at(&old, "credentials.*"), ids_at(&config, "credentials.*"));
    credentials
        .iter()
        .filter(|id| !held.contains(id))
        .try_for_each(|id| check_reference(call.org(), CREDENTIALS, id))?;
    ["name", "notes"].iter().for_each(|key| integration.copy(key, &config));
    call.save(&config_address(&address), &config);
    call.state.org.put(INTEGRATIONS, &address.id, &integration);
    let needs_token =
        |id: &&str| call.org().get(CREDENTIALS, id).is_some_and(|found| found.at("type.name") == "userDefinedOAuth");
    let action = Address::new(ACTIONS, &format!("{AUTH_ACTION}{}", address.id));
    if credentials.iter().any(needs_token) && !call.org().collection(ACTIONS).contains(&action.id) {
        let name = integration["name"].text();
        let object = json!({
            "id": action.id, "selfUri": action.path(), "name": format!("{name} (Auth)"), "category": name,
            "integrationId": address.id, "version": 1,
        });
        call.save(&action, &object);
    }
    Ok(config)
}

pub fn credentials(call: &mut Call<'_>) -> Answer {
    objects::list_at(call, CREDENTIALS)
}

/// A get has the names of the fields. No reply has their values.
pub fn redact_credential(call: &Call<'_>, address: &Address, credential: &mut Value) {
    if call.is(Method::GET) && !call.lists(address) {
        credential.update("credentialFields.*", &mut |value| *value = REDACTION.into());
    } else {
        credential.remove("credentialFields");
    }
}

/// A PATCH replaces `config` whole. A template that it gives only as a link stays as it is.
pub fn keep_templates(call: &mut Call<'_>, old: &Value, action: &mut Value) -> Answer<()> {
    if !call.body["config"].is_object() {
        return Ok(());
    }
    let mut config = call.body["config"].clone();
    for (part, field, ..) in TEMPLATES {
        let Some(part_config) = config.get_mut(part) else { continue };
        if part_config.remove(&format!("{field}Uri")).is_some() && part_config[field].is_null() {
            part_config.copy(field, &old["config"][part]);
        }
    }
    action.set("config", config);
    Ok(())
}

pub fn is_action_listed(call: &Call<'_>, _: &str, action: &Value) -> bool {
    !action["id"].text().starts_with(AUTH_ACTION) || call.flag("includeAuthActions") == Some(true)
}

/// A reply has links to the templates in place of their texts.
pub fn show_action(call: &Call<'_>, address: &Address, action: &mut Value) {
    for (part, field, file, _) in TEMPLATES {
        action.update(&format!("config.{part}"), &mut |config| drop(config.remove(field)));
        action.set(&format!("config.{part}.{field}Uri"), format!("{}/templates/{file}", address.path()));
    }
    for (path, file) in SCHEMAS {
        action.set(&format!("{path}Uri"), format!("{}/schemas/{file}", address.path()));
        if call.flag("flatten") == Some(true) {
            action.set(&format!("{path}Flattened"), action.at(path).clone());
        }
    }
}

pub fn template(call: &mut Call<'_>) -> Answer {
    let (action, name) = (call.org().require(ACTIONS, &call.argument(0))?, call.argument(1));
    let found = TEMPLATES.into_iter().find(|(_, _, file, _)| *file == name);
    let (part, field, _, default) = found.ok_or_else(|| ApiError::not_found(&call.path()))?;
    Ok(action["config"][part][field].as_str().unwrap_or(default).into())
}

pub fn schema(call: &mut Call<'_>) -> Answer {
    let (action, name) = (call.org().require(ACTIONS, &call.argument(0))?, call.argument(1));
    let (path, _) =
        SCHEMAS.into_iter().find(|(_, file)| *file == name).ok_or_else(|| ApiError::not_found(&call.path()))?;
    Ok(action.at(path).clone())
}
