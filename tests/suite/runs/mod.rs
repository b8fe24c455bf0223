//! Plans, journals, resuming and undo.

mod checking;
mod comparing;
pub mod every_object;
mod journal;
mod metadata;
mod planning;
mod resuming;
mod surfaces;
mod undoing;
mod write_rules;

use serde_json::Value;
use tokio::process::Child;

use crate::support::{Run, Shell};

const ZOLA: &str = "zola.okafor@example.com";
const KIRAN: &str = "kiran.pham@example.com";

/// A shell on a sandbox of its own.
struct Org {
    shell: Shell,
    /// Has a home of its own, so its calls are not in the shell's history.
    colleague: Shell,
    _sandbox: Child,
}

impl Org {
    async fn start() -> Self {
        let (sandbox, url) = Shell::sandbox("").await;
        let [shell, colleague] = [(); 2].map(|()| Shell::signing_in_at(&url, "sandbox", "sandbox"));
        Self { shell, colleague, _sandbox: sandbox }
    }

    async fn bulk(&self, operation: &str, sheet: &str, flags: &str) -> Run {
        self.shell.write("rows.csv", sheet);
        self.shell.run(format!("bulk {operation} rows.csv {flags}").trim()).await
    }

    async fn call(&self, line: &str) -> Value {
        let has_files = line.contains(" @") || line.contains("--out");
        let run = if has_files { &self.shell } else { &self.colleague }.run(&format!("call {line}")).await.exits(0);
        if run.stdout.is_empty() { Value::Null } else { run.json() }
    }

    async fn title_of(&self, email: &str) -> Value {
        self.call(&format!("getUser userId=email:{email}")).await["title"].take()
    }
}

/// Without what the platform changes by itself at each write, and with lists of objects in a fixed order.
fn without_bookkeeping(value: Value) -> Value {
    const BOOKKEEPING: [&str; 5] = ["version", "dateModified", "modifiedBy", "modifiedDate", "meta"];
    match value {
        Value::Object(members) => {
            let kept = members.into_iter().filter(|(key, _)| !BOOKKEEPING.contains(&key.as_str()));
            kept.map(|(key, member)| (key, without_bookkeeping(member)))
                .filter(|(_, member)| *member != serde_json::json!([]))
                .collect()
        }
        Value::Array(items) => {
            let mut items: Vec<Value> = items.into_iter().map(without_bookkeeping).collect();
            items.sort_by_key(|item| item.is_object().then(|| item.to_string()));
            items.into()
        }
        other => other,
    }
}
