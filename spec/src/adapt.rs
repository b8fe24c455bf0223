//! Makes someone else's description fit beside the platform's: only what can be called, each with a name of its own.

use std::collections::{HashMap, HashSet};

use cordboard_registry::{Scheme, placeholders};

use crate::api::{Operation, Parameter, Schema, Spec};
use crate::names;

impl Spec {
    /// Takes out each operation that cannot be called or that `check` refuses, and gives a line about each.
    pub fn keep_callable(&mut self, mut check: impl FnMut(&mut Operation) -> Result<(), String>) -> Vec<String> {
        let broken = self.broken_entries.iter().map(|(path, problem)| format!("{}: {problem}", path.escape_debug()));
        let mut left_out = Vec::from_iter(broken);
        self.operations.retain_mut(|operation| {
            let problem = make_callable(operation).and_then(|()| check(operation)).err();
            let route = || format!("{} {}", operation.method.escape_debug(), operation.path.escape_debug());
            left_out.extend(problem.iter().map(|problem| format!("{}: {problem}", route())));
            problem.is_none()
        });
        left_out
    }

    /// For a service of its own: paths lose the base path, which is part of its address, and nobody is asked for the
    /// credentials as a parameter.
    pub fn separate_service(&mut self) {
        let (base, scheme) = (&self.service.base_path, &self.service.scheme);
        for operation in &mut self.operations {
            if let Some(host) = &operation.other_host {
                operation.problems.push(format!("it is on another host, {host}"));
            } else if let Some(own) = operation.path.strip_prefix(base) {
                operation.path = own.to_owned();
            }
            operation.parameters.retain(|Parameter { name, place, .. }| match scheme {
                Scheme::Header(key) => place != "header" || !name.eq_ignore_ascii_case(key),
                Scheme::Query(key) => place != "query" || name != key,
                _ => true,
            });
            // Some list their bearer token as a parameter too.
            let is_token = |parameter: &&mut Parameter| {
                matches!(parameter.name.as_str(), "token" | "access_token") && *scheme == Scheme::Bearer
            };
            let outside_the_path = operation.parameters.iter_mut().filter(|parameter| parameter.place != "path");
            outside_the_path.filter(is_token).for_each(|token| token.required = false);
        }
    }

    /// Gives each operation a name that nothing else has, and its `operationId` as an alias if that is free too. The
    /// result says which names changed.
    pub fn settle_names(&mut self, area: &str, is_taken: impl Fn(&str) -> bool) -> Vec<String> {
        let (mut notes, mut ids, mut wanted) = (Vec::new(), HashMap::new(), HashMap::new());
        for Operation { id, name, .. } in &self.operations {
            *ids.entry(id.clone()).or_insert(0) += 1;
            *wanted.entry(name.clone()).or_insert(0) += 1;
        }
        let keeps_its_name = |operation: &Operation| {
            let is_its_own_id = operation.id.as_ref() == Some(&operation.name) && ids[&operation.id] == 1;
            (wanted[&operation.name] == 1 || is_its_own_id) && !is_taken(&operation.name)
        };
        let (kept, renamed): (Vec<_>, Vec<_>) = self.operations.iter_mut().partition(|one| keeps_its_name(one));
        let mut used: HashSet<String> = kept.iter().map(|one| one.name.clone()).collect();
        for operation in renamed {
            // Neither twin keeps a shared name: whoever called it could get the other, which may be a delete.
            let is_shared = wanted[&operation.name] > 1;
            let by_route = || names::operation(None, &operation.method, &operation.path);
            let mut name = if is_shared { by_route() } else { operation.name.clone() };
            if is_taken(&name) {
                name = names::camel([names::type_name(area).as_str(), &name].into_iter());
            }
            let mut choices = [name.clone()].into_iter().chain((2..).map(|number| format!("{name}{number}")));
            let name = choices.find(|name| !used.contains(name) && !is_taken(name)).expect("the numbers never run out");
            notes.push(match is_shared {
                true => format!(
                    "the name {} is shared, so {} {} is {name}",
                    operation.name, operation.method, operation.path
                ),
                false => format!("the name {} is taken, so yours is {name}", operation.name),
            });
            used.insert(name.clone());
            operation.name = name;
        }
        for operation in &mut self.operations {
            let is_free = |id: &String| ids[&operation.id] == 1 && !used.contains(id) && !is_taken(id);
            operation.aliases = operation.id.clone().into_iter().filter(is_free).collect();
        }
        notes
    }
}

fn make_callable(operation: &mut Operation) -> Result<(), String> {
    if !Operation::METHODS.contains(&operation.method.as_str()) {
        return Err(format!("the method is not one of {}", Operation::METHODS.join(", ")));
    }
    if !operation.problems.is_empty() {
        return Err(operation.problems.join("; "));
    }
    check_path(&operation.path)?;
    let in_path = Vec::from_iter(placeholders(&operation.path).map(str::to_owned));
    // What is in no placeholder cannot be sent, and so can change nothing.
    operation.parameters.retain(|parameter| parameter.place != "path" || in_path.contains(&parameter.name));
    for name in in_path {
        if name == "body" && operation.body().is_some() {
            return Err("a placeholder is called `body`".into());
        }
        if !operation.parameters.iter().any(|parameter| parameter.place == "path" && parameter.name == name) {
            let schema = Schema { kind: Some("string".into()), ..Schema::default() };
            operation.parameters.push(Parameter {
                name,
                place: "path".into(),
                required: true,
                schema,
                ..Parameter::default()
            });
        }
    }
    // The body and the path keep their keys, and then the first of each name.
    let (mut keys, mut in_turn) = (Vec::new(), Vec::from_iter(&mut operation.parameters));
    in_turn.sort_by_key(|parameter| !matches!(parameter.place.as_str(), "body" | "path"));
    for parameter in in_turn {
        if keys.iter().any(|key| key == parameter.key()) {
            parameter.own_key = Some(format!("{}:{}", parameter.place, parameter.name));
        }
        keys.push(parameter.key().to_owned());
    }
    Ok(())
}

fn check_path(path: &str) -> Result<(), String> {
    let sent = path.split('#').next().unwrap_or_default();
    let (route, query) = sent.split_once('?').unwrap_or((sent, ""));
    let is_matched = |piece: &str| match piece.strip_suffix('}').and_then(|piece| piece.split_once('{')) {
        Some((_, name)) => !name.is_empty() && !name.contains('{'),
        None => !piece.contains(['{', '}']),
    };
    let fixed: String = sent.split(['{', '}']).step_by(2).collect();
    match route {
        _ if !route.split_inclusive('}').all(is_matched) || query.contains(['{', '}']) => {
            Err("the braces in its path do not make placeholders".into())
        }
        _ if route.split('/').any(|segment| matches!(&*segment.to_lowercase().replace("%2e", "."), "." | "..")) => {
            Err("its path has `.` or `..`".into())
        }
        _ if path.contains(char::is_control)
            || fixed.contains('\\')
            || fixed.parse::<http::uri::PathAndQuery>().is_err() =>
        {
            Err("its path has characters that cannot be sent".into())
        }
        _ => Ok(()),
    }
}
