//! Writes one operation's declaration.

use anyhow::Result;
use cordboard_registry::Style;
use serde_json::{Value, json};

use super::attribute::Arguments;
use super::source::{Source, doc_line, one_line};
use crate::facts;
use crate::layout::{Layout, SHARED};
use crate::names;
use crate::overrides::Overrides;
use cordboard_spec::infer::{Job, Summaries};
use cordboard_spec::names::{area, javascript, upper_first};
use cordboard_spec::{Operation, Parameter, Security, Spec};

pub struct OperationWriter<'a> {
    pub spec: &'a Spec,
    pub overrides: &'a Overrides,
    pub layout: &'a Layout,
    pub summaries: Summaries<'a>,
}

impl OperationWriter<'_> {
    pub fn write(&self, operation: &Operation, area: &str, source: &mut Source) -> Result<()> {
        let mut paging = self.infer(operation, facts::paging)?;
        let written = operation.summary.as_deref().and_then(one_line).map(|line| line.trim_end_matches('.').to_owned());
        let summary = written.unwrap_or_else(|| self.summaries.of(operation, paging.is_some()));
        let mut arguments = self.route(operation, source);
        self.behaviour(operation, &mut arguments);
        access(operation, &mut arguments);
        if let Some(paging) = &mut paging {
            paging.item = self.item_type(operation, Some(&paging.items), area, source);
        }
        let mut job = self.infer(operation, facts::job)?;
        if let Some(job) = &mut job {
            job.item = self.result_type(job, area, source)?;
        }
        arguments.group("paging", paging, &["style", "item"]);
        arguments.group("job", job, &["item"]);
        arguments.group("upload", facts::upload(self.spec, operation, self.overrides), &[]);

        let reversal = &self.overrides.reversal;
        arguments.group("read_before", reversal.read_before.get(&operation.name), &[]);
        arguments.group("inverse", reversal.inverse(&operation.name), &["change"]);
        let attribute = arguments.attribute(&source.registry("operation"), "");
        let fields = self.fields(operation, source)?;
        let name = upper_first(&operation.name);
        source.items += &format!("/// {summary}.\n{attribute}#[derive(Clone)]\npub struct {name} {{\n{fields}}}\n\n");
        Ok(())
    }

    fn infer<T>(
        &self,
        operation: &Operation,
        rule: fn(&Spec, &Operation, &Overrides) -> Result<Option<T>>,
    ) -> Result<Option<T>> {
        match rule(self.spec, operation, self.overrides) {
            // Our rules are the platform's habits, which a plugin's API need not share.
            Err(problem) if self.layout.is_plugin => {
                eprintln!("note: left as a plain call: {problem:#}");
                Ok(None)
            }
            found => found,
        }
    }

    /// The model of a reply's items, or of the reply itself, if this area can name it.
    fn item_type(&self, operation: &Operation, items: Option<&str>, area: &str, source: &mut Source) -> Option<String> {
        let reply = operation.reply()?;
        let schema = items.filter(|items| *items != ".").map_or(Some(reply), |items| self.spec.field(reply, items))?;
        let item = schema.items.as_deref().or(items.is_none().then_some(schema))?;
        let home = &self.layout.models[item.model()?].area;
        (home == area || home == SHARED).then(|| source.rust_type(item, None, self.overrides))
    }

    fn result_type(&self, job: &Job, area: &str, source: &mut Source) -> Result<Option<String>> {
        let Some(last) = self.spec.get_at(job.results.as_ref().unwrap_or(&job.poll)) else { return Ok(None) };
        let walked = self.infer(last, facts::paging)?.map(|paging| paging.items);
        Ok(self.item_type(last, walked.as_deref().or(job.items.as_deref()), area, source))
    }

    fn route(&self, operation: &Operation, source: &mut Source) -> Arguments {
        let mut arguments = Arguments::default();
        arguments.bare("method", &operation.method);
        arguments.text("path", &operation.path);
        if let Some(reply) = operation.reply() {
            let ty = source.rust_type(reply, None, self.overrides);
            let may_be_empty = operation.replies.values().any(Option::is_none)
                || operation.parameters.iter().any(|parameter| parameter.name == "If-None-Match");
            arguments.bare("output", if may_be_empty { format!("Option<{ty}>") } else { ty });
        }
        if let Some(status) = operation.usual_status().filter(|status| *status != 200) {
            arguments.bare("status", status);
        }
        arguments.texts("aliases", &operation.aliases);
        arguments.texts("areas", &operation.tags.iter().map(|tag| area(tag)).collect::<Vec<_>>());
        for (key, media_types) in [("consumes", &operation.consumes), ("produces", &operation.produces)] {
            if media_types != &["application/json"] {
                arguments.texts(key, media_types);
            }
        }
        arguments
    }

    fn behaviour(&self, operation: &Operation, arguments: &mut Arguments) {
        if let Some(lifecycle) = operation.lifecycle.as_deref().or(operation.deprecated.then_some("deprecated")) {
            arguments.bare("lifecycle", lifecycle);
        }
        if let Some((effect, resend_safe)) = facts::effect(operation, &self.overrides.effects) {
            arguments.bare("effect", effect);
            arguments.bare("resend_safe", resend_safe);
        }
        let when = self.overrides.effects.when.get(&operation.name);
        arguments.group(
            "effect_when",
            when.map(|(param, effect)| json!({"param": param, "effect": effect})),
            &["effect"],
        );
    }

    /// The constructor's arguments come first: those in the path, in its order, then the other required ones.
    fn fields(&self, operation: &Operation, source: &mut Source) -> Result<String> {
        let keys: Vec<String> = operation.parameters.iter().map(|parameter| parameter.key().to_owned()).collect();
        let names = names::members(&operation.name, &keys, names::field, &self.overrides.renames)?;
        let mut fields: Vec<(String, &Parameter)> = names.into_iter().zip(&operation.parameters).collect();
        fields.sort_by_key(|(_, parameter)| {
            let in_path = operation.path.find(&format!("{{{}}}", parameter.name));
            (!is_required(operation, parameter), in_path.unwrap_or(usize::MAX))
        });
        Ok(fields.iter().map(|(name, parameter)| self.field(operation, parameter, name, source)).collect())
    }

    fn field(&self, operation: &Operation, parameter: &Parameter, field: &str, source: &mut Source) -> String {
        let place = format!("{}.{}", operation.name, parameter.name);
        let schema = self.overrides.types.get(&place).unwrap_or(parameter.schema());
        let mut arguments = Arguments::default();
        if names::assumed_wire(field) != parameter.name {
            arguments.text("name", &parameter.name);
        }
        let mut aliases = parameter.former_names.clone();
        aliases.extend(
            Some(javascript(&parameter.name)).filter(|name| *name != parameter.name && !aliases.contains(name)),
        );
        let is_anothers = |alias: &String| alias != parameter.key() && operation.parameter(alias).is_some();
        aliases.retain(|alias| !alias.is_empty() && !is_anothers(alias));
        arguments.texts("aliases", &aliases);
        if self.layout.is_plugin && parameter.style != Style::Repeated {
            arguments.bare("style", format!("{:?}", parameter.style).to_lowercase());
        }
        arguments.flag("secret", self.overrides.secrets.contains(&place));
        match &schema.default {
            Some(Value::String(text)) if schema.is("string") => arguments.text("default", text),
            Some(literal @ (Value::Bool(_) | Value::Number(_))) => arguments.bare("default", literal),
            _ => {}
        }
        arguments.rules(schema);
        if !schema.is("boolean") {
            arguments.texts("values", &schema.innermost().words());
        }

        let mut ty = source.rust_type(schema, None, self.overrides);
        if parameter.place == "body" {
            if schema.is("object") && schema.additional_properties.is_none() {
                ty = source.wrap("Map", &ty);
            }
            ty = source.wrap("Payload", &ty);
        }
        let ty = if is_required(operation, parameter) { ty } else { format!("Option<{ty}>") };
        let doc = doc_line(parameter.schema(), "    ");
        format!("{doc}{}    pub {field}: {ty},\n", arguments.attribute(&parameter.place, "    "))
    }
}

/// A DELETE on a collection needs its list of ids whatever the description says: without one it may take all.
fn is_required(operation: &Operation, parameter: &Parameter) -> bool {
    let lists_ids = parameter.name == "id" || parameter.name.to_lowercase().ends_with("ids");
    parameter.required || parameter.place == "path" || (operation.method == "DELETE" && lists_ids)
}

/// The platform's description states a scheme for each operation that needs a token.
fn access(operation: &Operation, arguments: &mut Arguments) {
    match &operation.security {
        Security::Unstated | Security::Public => arguments.bare("auth", "none"),
        security if security.is_for_guests() => arguments.bare("auth", "guest"),
        security => arguments.texts("scopes", security.scopes()),
    }
    let key = if operation.needs_all_permissions { "all_permissions" } else { "any_permission" };
    arguments.texts(key, &operation.permissions);
}
