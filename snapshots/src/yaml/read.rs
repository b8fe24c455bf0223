//! YAML as a tree that knows its lines. What a bare word means is left to its reader, who knows the field.

use std::collections::{HashMap, HashSet};

use cordboard_registry::MAX_INPUT_DEPTH;
use saphyr_parser::{Event, Parser, ScalarStyle};

/// Aliases of aliases could otherwise fill the memory.
const MOST_REPEATED_BYTES: usize = 32 << 20;

#[derive(Clone)]
pub struct Node {
    pub line: usize,
    pub value: Value,
}

#[derive(Clone)]
pub enum Value {
    /// `is_bare` if it has no quotes, so that it may be a number, a boolean or null.
    Scalar {
        text: String,
        is_bare: bool,
    },
    List(Vec<Node>),
    Map(Vec<(String, Node)>),
}

pub struct Problem {
    pub line: usize,
    pub cause: String,
}

impl Node {
    pub fn is_null(&self) -> bool {
        matches!(&self.value, Value::Scalar { text, is_bare: true } if ["", "~", "null", "Null", "NULL"].contains(&&**text))
    }

    pub fn text(&self) -> Option<&str> {
        if let Value::Scalar { text, .. } = &self.value { Some(text) } else { None }
    }

    pub fn problem(&self, cause: impl Into<String>) -> Problem {
        Problem { line: self.line, cause: cause.into() }
    }

    /// Every scalar in it that is no key.
    pub fn texts(&self) -> Vec<&str> {
        match &self.value {
            Value::Scalar { text, .. } => vec![text],
            Value::List(items) => items.iter().flat_map(Self::texts).collect(),
            Value::Map(members) => members.iter().flat_map(|(_, member)| member.texts()).collect(),
        }
    }

    /// About its size in memory, and its depth.
    fn extent(&self) -> (usize, usize) {
        let add = |(bytes, depth): (usize, usize), (key, node): (&str, &Self)| {
            let (own, below) = node.extent();
            (bytes + key.len() + own, depth.max(below + 1))
        };
        match &self.value {
            Value::Scalar { text, .. } => (size_of::<Self>() + text.len(), 0),
            Value::List(items) => items.iter().map(|item| ("", item)).fold((size_of::<Self>(), 0), add),
            Value::Map(members) => members.iter().map(|(key, own)| (&**key, own)).fold((size_of::<Self>(), 0), add),
        }
    }
}

/// The documents that are not empty.
pub fn documents(text: &str) -> Result<Vec<Node>, Problem> {
    // Each list or map that has begun, with its line, its anchor and what it has so far.
    let mut open: Vec<(usize, usize, Vec<Node>)> = Vec::new();
    let (mut done, mut anchors, mut repeated) = (Vec::new(), HashMap::<usize, Node>::new(), 0);
    for event in Parser::new_from_str(text) {
        let (event, span) = event.map_err(|error| Problem {
            line: error.marker().line(),
            cause: format!("it is not valid YAML: {}", error.info()),
        })?;
        let line = span.start.line();
        let too_deep =
            || Problem { line, cause: format!("it nests deeper than the limit of {MAX_INPUT_DEPTH} levels") };
        let is_map = event == Event::MappingEnd;
        let (node, anchor) = match event {
            Event::Scalar(text, style, anchor, tag) => {
                let is_bare = style == ScalarStyle::Plain && tag.is_none_or(|tag| tag.suffix != "str");
                (Node { line, value: Value::Scalar { text: text.into_owned(), is_bare } }, anchor)
            }
            Event::SequenceStart(..) | Event::MappingStart(..) if open.len() == MAX_INPUT_DEPTH => {
                return Err(too_deep());
            }
            Event::SequenceStart(anchor, _) | Event::MappingStart(anchor, _) => {
                open.push((line, anchor, Vec::new()));
                continue;
            }
            Event::SequenceEnd | Event::MappingEnd => {
                let Some((line, anchor, nodes)) = open.pop() else { continue };
                (Node { line, value: if is_map { map(nodes)? } else { Value::List(nodes) } }, anchor)
            }
            Event::Alias(anchor) => {
                let node = anchors.get(&anchor).ok_or(Problem { line, cause: "an alias is within itself".into() })?;
                let (bytes, depth) = node.extent();
                repeated += bytes;
                if repeated > MOST_REPEATED_BYTES {
                    let cause = format!("its aliases repeat more than the limit of {} MiB", MOST_REPEATED_BYTES >> 20);
                    return Err(Problem { line, cause });
                } else if depth + open.len() > MAX_INPUT_DEPTH {
                    return Err(too_deep());
                }
                (node.clone(), 0)
            }
            _ => continue,
        };
        anchors.extend((anchor != 0).then(|| (anchor, node.clone())));
        match open.last_mut() {
            Some((.., nodes)) => nodes.push(node),
            None => done.extend((!node.is_null()).then_some(node)),
        }
    }
    Ok(done)
}

/// `nodes` has each key and then its value, which takes the key's line.
fn map(nodes: Vec<Node>) -> Result<Value, Problem> {
    let (mut nodes, mut members, mut seen, mut merged) = (nodes.into_iter(), Vec::new(), HashSet::new(), Vec::new());
    while let Some((key, node)) = nodes.next().zip(nodes.next()) {
        match (&key.value, node.value) {
            (Value::Scalar { text, is_bare: true }, Value::Map(more)) if text == "<<" => merged.extend(more),
            (Value::Scalar { text, .. }, value) if seen.insert(text.clone()) => {
                members.push((text.clone(), Node { line: key.line, value }));
            }
            (Value::Scalar { text, .. }, _) => return Err(key.problem(format!("{text}: it is given twice"))),
            _ => return Err(key.problem("a key must be text")),
        }
    }
    members.extend(merged.into_iter().filter(|(key, _)| seen.insert(key.clone())));
    Ok(Value::Map(members))
}
