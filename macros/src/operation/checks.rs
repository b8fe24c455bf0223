//! The mistakes that only show when an operation's parts are compared.

use proc_macro2::Ident;
use syn::LitStr;

use super::parameter::Parameter;
use crate::errors::Errors;
use crate::keys::{Arguments, Value};

pub fn check(name: &Ident, arguments: &Arguments, parameters: &[Parameter], errors: &mut Errors) {
    if arguments.get("handler").is_some() {
        check_handler(name, arguments, errors);
    } else if errors.is_empty() {
        // A key that failed to parse has been reported already.
        for (key, example) in [("method", "GET"), ("path", "\"/api/v2/users\"")] {
            if arguments.get(key).is_none() {
                errors.at(name, format!("`{name}` needs a {key}, such as `{key} = {example}`"));
            }
        }
    }
    if let Some(path) = arguments.text("path") {
        check_path(name, path, parameters, errors);
    }
    for (index, parameter) in parameters.iter().enumerate() {
        let Some(first) = parameters[..index].iter().find(|earlier| earlier.key == parameter.key) else { continue };
        let message = match parameter.place {
            "body" => format!("`{name}` has two bodies: `{}` is the first", first.ident),
            _ => format!("`{name}` has two parameters named `{}`", parameter.key),
        };
        errors.at(&parameter.ident, message);
    }
    if let (Some(_), Some(all)) = (arguments.get("any_permission"), arguments.get("all_permissions")) {
        errors.at(&all.ident, "give `any_permission` or `all_permissions`, not both");
    }
    check_literal(arguments, "status", "an HTTP status from 200 to 299", errors, |json| {
        json.parse().is_ok_and(|status: u16| (200..300).contains(&status))
    });
    check_literal(arguments, "resend_safe", "`true` or `false`", errors, |json| json.parse::<bool>().is_ok());
    if let Some(paging) = arguments.get("paging")
        && let Value::Group(keys) = &paging.value
        && keys.get("param").is_none()
        && keys.text("style").is_none_or(|style| style.value() != "link")
    {
        errors.at(&paging.ident, "`paging(…)` needs `param`");
    }
    for (group, key) in [("effect_when", "param"), ("paging", "param"), ("paging", "size")] {
        let Some(Value::Group(nested)) = arguments.get(group).map(|argument| &argument.value) else { continue };
        let Some(target) = nested.text(key) else { continue };
        let wanted = target.value();
        let names_it = |parameter: &Parameter| {
            parameter.key == wanted || (parameter.place == "body" && wanted.starts_with("body."))
        };
        if !parameters.iter().any(names_it) {
            errors.at(target, format!("`{name}` has no parameter `{wanted}`"));
        }
    }
}

fn check_handler(name: &Ident, arguments: &Arguments, errors: &mut Errors) {
    if arguments.get("effect").is_none() && errors.is_empty() {
        errors.at(name, format!("`{name}` has no method to imply an effect; say `effect = read`, `write` or `delete`"));
    }
    let of_routes = ["method", "path", "status", "paging", "job", "upload", "read_before", "inverse"];
    for argument in of_routes.into_iter().filter_map(|key| arguments.get(key)) {
        errors.at(&argument.ident, format!("an operation with a handler has no route, and so no `{}`", argument.key));
    }
}

fn check_literal(arguments: &Arguments, key: &str, expected: &str, errors: &mut Errors, valid: fn(&str) -> bool) {
    if let Some(argument) = arguments.get(key)
        && !matches!(&argument.value, Value::Json(json) if valid(json))
    {
        errors.at(&argument.ident, format!("`{key}` must be {expected}"));
    }
}

fn check_path(name: &Ident, path: &LitStr, parameters: &[Parameter], errors: &mut Errors) {
    let text = path.value();
    if text.starts_with("/@") {
        errors.at(path, "a path does not name its service: put the operation in an area that has one");
    }
    if !text.starts_with('/') || text.contains(['?', '#', '\n']) {
        errors.at(path, "a path starts with `/` and has no query: tag a field `#[query]` for that");
    }
    let mut placeholders = Vec::new();
    for segment in text.split('/').filter(|segment| segment.contains(['{', '}'])) {
        for piece in segment.split_inclusive('}').filter(|piece| piece.contains(['{', '}'])) {
            match piece.strip_suffix('}').and_then(|piece| piece.split_once('{')) {
                Some((_, placeholder)) if !placeholder.contains('{') => placeholders.push(placeholder),
                _ => errors.at(path, format!("the braces in `{segment}` do not match")),
            }
        }
    }
    let in_path = || parameters.iter().filter(|parameter| parameter.place == "path");
    for placeholder in placeholders.iter().filter(|wanted| !in_path().any(|parameter| parameter.key == **wanted)) {
        errors.at(path, format!("`{name}` has no `#[path]` field for the placeholder `{{{placeholder}}}`"));
    }
    for parameter in in_path().filter(|parameter| !placeholders.contains(&parameter.key.as_str())) {
        errors.at(&parameter.ident, format!("the path of `{name}` has no placeholder `{{{}}}`", parameter.key));
    }
}
