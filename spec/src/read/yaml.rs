//! A YAML document as JSON: keys become text, and aliases and `<<` are written out.

use std::collections::HashMap;

use saphyr_parser::{Event, Parser, ScalarStyle};
use serde_json::{Map, Value};

/// As deep as the JSON reader goes.
const MAX_DEPTH: usize = 128;
/// The bytes that anchors and aliases may copy. A few lines of them can stand for gigabytes.
const MAX_COPIED: usize = 256 << 20;

#[derive(Clone)]
struct Node {
    value: Value,
    /// About how many bytes it takes.
    size: usize,
    depth: usize,
}

/// A list or a map that has not ended yet.
struct Open {
    node: Node,
    anchor: usize,
    /// In a map, the key whose value comes next.
    key: Option<String>,
}

pub fn parse(text: &str) -> Result<Value, String> {
    let (mut open, mut anchors, mut copied) = (Vec::<Open>::new(), HashMap::<usize, Node>::new(), 0);
    for event in Parser::new_from_str(text) {
        let (event, span) = event.map_err(|cause| format!("line {}: {}", cause.marker().line(), cause.info()))?;
        let problem = |what: &str| format!("line {}: {what}", span.start.line());
        let mut copy = |node: &Node| {
            copied += node.size;
            (copied <= MAX_COPIED)
                .then(|| node.clone())
                .ok_or_else(|| problem("its aliases stand for more than 256 MiB"))
        };
        let mut start = |value, anchor| {
            open.push(Open { node: Node { value, size: size_of::<Value>(), depth: 1 }, anchor, key: None });
            open.len()
        };
        let (node, anchor) = match event {
            Event::SequenceStart(anchor, ..) | Event::MappingStart(anchor, ..) => {
                let empty =
                    if let Event::MappingStart(..) = event { Map::new().into() } else { Value::Array(Vec::new()) };
                match start(empty, anchor) {
                    ..=MAX_DEPTH => continue,
                    _ => return Err(problem("it nests too deeply")),
                }
            }
            Event::SequenceEnd | Event::MappingEnd => {
                open.pop().map(|ended| (ended.node, ended.anchor)).ok_or_else(|| problem("nothing ends here"))?
            }
            Event::Scalar(text, style, anchor, tag) => {
                let is_key = open.last().is_some_and(|map| map.node.value.is_object() && map.key.is_none());
                let is_text = is_key || style != ScalarStyle::Plain || tag.is_some_and(|tag| tag.suffix == "str");
                let value = if is_text { Value::from(&*text) } else { plain(&text) };
                (Node { value, size: size_of::<Value>() + text.len(), depth: 0 }, anchor)
            }
            Event::Alias(anchor) => {
                (copy(anchors.get(&anchor).ok_or_else(|| problem("an alias is within its own anchor"))?)?, 0)
            }
            _ => continue,
        };
        if node.depth + open.len() > MAX_DEPTH {
            return Err(problem("it nests too deeply"));
        }
        if anchor > 0 {
            anchors.insert(anchor, copy(&node)?);
        }
        match open.last_mut() {
            Some(parent) => parent.add(node),
            None => return Ok(node.value),
        }
    }
    Ok(Value::Null)
}

impl Open {
    fn add(&mut self, Node { value, size, depth }: Node) {
        (self.node.size, self.node.depth) = (self.node.size + size, self.node.depth.max(depth + 1));
        match (&mut self.node.value, self.key.take()) {
            (Value::Object(_), None) => self.key = Some(value.as_str().map_or_else(|| value.to_string(), Into::into)),
            (Value::Object(members), Some(key)) if key == "<<" => {
                let sources = if let Value::Array(sources) = value { sources } else { vec![value] };
                for (key, member) in sources.iter().filter_map(Value::as_object).flatten() {
                    members.entry(key).or_insert_with(|| member.clone());
                }
            }
            (Value::Object(members), Some(key)) => drop(members.insert(key, value)),
            (Value::Array(items), _) => items.push(value),
            _ => {}
        }
    }
}

/// By YAML 1.2's rules, in which `no` and a date are text.
fn plain(text: &str) -> Value {
    match text {
        "" | "~" | "null" | "Null" | "NULL" => Value::Null,
        "true" | "True" | "TRUE" => true.into(),
        "false" | "False" | "FALSE" => false.into(),
        _ => text.parse().map_or_else(|_| text.into(), Value::Number),
    }
}
