//! Reads a document as an object of its kind, and names any mistake by its line and field.

use std::collections::BTreeMap;

use cordboard_registry::{Json, JsonKind, REDACTED, Reference, Shape, ShapeKind};

use crate::layout::{Field, Layout, Layouts, Place};
use crate::variables;
use crate::yaml::{Node, Problem, Value};

pub struct Typing<'a> {
    pub layouts: &'a Layouts,
    pub variables: &'a BTreeMap<String, String>,
    /// Whether the platform gave the values, which may be newer than its description.
    pub is_snapshot: bool,
}

fn mistake(node: &Node, path: &str, cause: impl std::fmt::Display) -> Problem {
    node.problem(format!("{path}: {cause}"))
}

fn nearest<'a>(word: &str, known: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let distances = known.map(|own| (strsim::damerau_levenshtein(&word.to_lowercase(), &own.to_lowercase()), own));
    distances.filter(|(distance, _)| *distance <= 2 && *distance < word.len() / 2).min().map(|(_, own)| own)
}

fn unknown<'a>(node: &Node, path: &str, key: &str, known: impl Iterator<Item = &'a str>) -> Problem {
    let hint = nearest(key, known).map(|near| format!("; did you mean {near}?")).unwrap_or_default();
    mistake(node, path, format!("unknown field{hint}"))
}

fn number(text: &str) -> Option<Json> {
    Json::parse(text).ok().filter(|json| json.view().kind() == JsonKind::Number)
}

impl Typing<'_> {
    pub fn object(&self, layout: &Layout, members: &[(String, Node)]) -> Result<Json, Problem> {
        let mut fields: Vec<(&str, Json)> = Vec::new();
        let is_pasted = members.iter().any(|(key, _)| key == "id");
        for (key, node) in members {
            let is_written_so = |field: &&Field| matches!(&field.place, Place::Own { create, update, .. } if [create, update].contains(&&Some(key.clone())));
            let (name, value) = match layout.field(key).or_else(|| layout.fields.iter().find(is_written_so)) {
                Some(field) => (field.name.as_str(), self.field(field, node)?),
                None if layout.has_free_keys() => (key.as_str(), self.value(&Shape::any(), false, node, key)?),
                // What `get` prints can be pasted, with all that only the platform sets.
                None if layout.kind.shape.property(key).is_some() && is_pasted => continue,
                None if layout.kind.shape.property(key).is_some() => {
                    return Err(mistake(
                        node,
                        key,
                        format!("a promotion does not set this field of a {}", layout.kind.name),
                    ));
                }
                None => return Err(unknown(node, key, key, layout.fields.iter().map(|field| field.name.as_str()))),
            };
            if fields.iter().any(|(known, _)| *known == name) {
                return Err(mistake(node, key, format!("it gives {name} a second time")));
            }
            fields.push((name, value));
        }
        Ok(Json::object(fields))
    }

    fn field(&self, field: &Field, node: &Node) -> Result<Json, Problem> {
        let (Place::Members { keys, list, .. }, path) = (&field.place, &field.name) else {
            return self.value(&field.shape, field.links.values.is_some(), node, &field.name);
        };
        let items = match &node.value {
            Value::List(items) => items,
            // An empty key is too easy a slip to mean that every member goes.
            _ => return Err(mistake(node, path, "it must be a list; [] is one with no members")),
        };
        let member = |item: &Node| self.member(keys, list.values, item, path);
        items.iter().map(member).collect::<Result<Vec<_>, _>>().map(Json::from)
    }

    fn member(&self, keys: &[(String, Reference)], values: &[&str], item: &Node, path: &str) -> Result<Json, Problem> {
        let names = || keys.iter().map(|(key, _)| key.as_str());
        let given = match &item.value {
            Value::Map(given) => given.clone(),
            _ if keys.len() == 1 => vec![(keys[0].0.clone(), item.clone())],
            _ => Vec::new(),
        };
        if let Some((key, node)) =
            given.iter().find(|(key, _)| !names().any(|own| own == key) && !values.contains(&&**key))
        {
            return Err(unknown(node, &format!("{path}.{key}"), key, names().chain(values.iter().copied())));
        }
        let mut fields = Vec::new();
        for (name, is_key) in names().map(|name| (name, true)).chain(values.iter().map(|name| (*name, false))) {
            let shape = if is_key { ShapeKind::Text } else { ShapeKind::Number };
            match given.iter().find(|(key, node)| key == name && !node.is_null()) {
                Some((_, node)) => {
                    fields.push((name, self.value(&shape.into(), is_key, node, &format!("{path}.{name}"))?))
                }
                None if is_key => return Err(mistake(item, path, format!("each needs its {name}"))),
                None => {}
            }
        }
        Ok(if let [(_, only)] = fields.as_slice() { only.clone() } else { Json::object(fields) })
    }

    fn value(&self, shape: &Shape, is_reference: bool, node: &Node, path: &str) -> Result<Json, Problem> {
        let any = Shape::any();
        match (&node.value, &shape.kind) {
            _ if node.is_null() => Ok(Json::null()),
            (Value::Scalar { text, is_bare }, _) => {
                self.scalar(shape, is_reference, text, *is_bare).map_err(|cause| mistake(node, path, cause))
            }
            // A reference as the platform gives it.
            (Value::Map(members), ShapeKind::Object(_) | ShapeKind::Text)
                if is_reference
                    && members.iter().all(|(key, _)| ["id", "name", "selfUri"].contains(&key.as_str()))
                    && let Some(id) = members.iter().find(|(key, _)| key == "id").and_then(|(_, id)| id.text()) =>
            {
                variables::fill(id, self.variables).map(Json::from).map_err(|cause| mistake(node, path, cause))
            }
            (Value::Map(members), ShapeKind::Object(_))
                if is_reference && matches!(members.as_slice(), [(key, _)] if key == "name") =>
            {
                Err(mistake(node, path, "write it on one line, as name:NAME with no space after the colon"))
            }
            (Value::List(items), ShapeKind::List(_) | ShapeKind::Any) => {
                let items = items.iter().map(|item| self.value(shape.item(), is_reference, item, path));
                items.collect::<Result<Vec<_>, _>>().map(Json::from)
            }
            (Value::Map(members), ShapeKind::Object(_) | ShapeKind::Map(_) | ShapeKind::Any) => {
                let member = |(key, node): &(String, Node)| {
                    let (path, property) = (format!("{path}.{key}"), shape.property(key));
                    let known = || shape.properties().iter().map(|own| own.name.as_str());
                    if property.is_none()
                        && known().count() > 0
                        && (!self.is_snapshot || nearest(key, known()).is_some())
                    {
                        return Err(unknown(node, &path, key, known()));
                    }
                    let is_reference = is_reference && Reference::covers_member(shape, key)
                        || property.is_some_and(|own| self.layouts.links(shape, own).values.is_some());
                    let key = variables::fill(key, self.variables).map_err(|cause| mistake(node, &path, cause))?;
                    let value = self.value(shape.member(&key).unwrap_or(&any), is_reference, node, &path)?;
                    Ok((key, value))
                };
                members.iter().map(member).collect::<Result<Vec<_>, _>>().map(Json::object)
            }
            (_, kind) => Err(mistake(node, path, format!("it must be {kind}"))),
        }
    }

    /// No message quotes the value, which may be a secret.
    fn scalar(&self, shape: &Shape, is_reference: bool, given: &str, is_bare: bool) -> Result<Json, String> {
        let (text, has_variable) = (variables::fill(given, self.variables)?, variables::has_any(given));
        let boolean = |words: [&[&str]; 2]| {
            words
                .iter()
                .position(|words| words.iter().any(|word| word.eq_ignore_ascii_case(&text)))
                .map(|at| Json::from(at == 1))
        };
        let as_written =
            || (is_bare && !has_variable).then(|| boolean([&["false"], &["true"]]).or_else(|| number(&text))).flatten();
        let value = match &shape.kind {
            _ if text == REDACTED => Some(REDACTED.into()),
            ShapeKind::List(_) | ShapeKind::Object(_) | ShapeKind::Map(_)
                if has_variable && text.starts_with(['{', '[']) =>
            {
                Json::parse(&text).ok().and_then(|json| Json::parse(&json.view().compact()).ok())
            }
            ShapeKind::Text | ShapeKind::Object(_) if is_reference => {
                let has_prefix = crate::references::name_in(&text).is_some();
                let may_be_an_id =
                    self.is_snapshot || text.contains(['-', '.', '*', '_']) && !text.contains([' ', '@']);
                if !has_prefix && !may_be_an_id {
                    return Err("it refers to an object, so write name: or email: in front of that one's name".into());
                }
                Some(text.as_str().into())
            }
            ShapeKind::Text => {
                let is_listed =
                    shape.values.is_empty() || shape.values.iter().any(|own| own.eq_ignore_ascii_case(&text));
                if !is_listed && !self.is_snapshot {
                    return Err(format!("it must be one of {}", shape.values.join(", ")));
                }
                Some(text.as_str().into())
            }
            ShapeKind::Boolean => boolean([&["false", "no", "off"], &["true", "yes", "on"]]),
            ShapeKind::Integer => number(&text).filter(|number| self.is_snapshot || number.view().is_integer()),
            ShapeKind::Number => number(&text),
            ShapeKind::Any => as_written().or_else(|| Some(text.as_str().into())),
            _ => None,
        };
        value.ok_or_else(|| format!("it must be {}", shape.kind))
    }
}
