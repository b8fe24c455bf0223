//! A client that waits for each answer of `cordboard mcp`.

use serde_json::{Value, json};
use tokio::io::AsyncWriteExt;
use tokio::process::Child;

use super::binary::Shell;

pub struct Mcp(pub Child);

impl Mcp {
    pub async fn writing(shell: &Shell) -> Self {
        Self::start(shell, "--allow-writes --timeout 120000").await
    }

    pub async fn start(shell: &Shell, flags: &str) -> Self {
        let mut client = Self(shell.start(format!("mcp {flags}").trim()));
        let info = json!({"name": "test", "version": "1"});
        let params = json!({"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": info});
        client.send(json!({"jsonrpc": "2.0", "id": 0, "method": "initialize", "params": params})).await;
        Shell::line(client.0.stdout.as_mut().unwrap()).await;
        client.send(json!({"jsonrpc": "2.0", "method": "notifications/initialized"})).await;
        client
    }

    /// A server that has stopped may not read it.
    pub async fn send(&mut self, message: impl std::fmt::Display) {
        let _ = self.0.stdin.as_mut().unwrap().write_all(format!("{message}\n").as_bytes()).await;
    }

    pub async fn ask(&mut self, id: usize, tool: &str, arguments: Value) {
        let params = json!({"name": tool, "arguments": arguments});
        self.send(json!({"jsonrpc": "2.0", "id": id, "method": "tools/call", "params": params})).await;
    }

    /// The next answer's id and result.
    pub async fn answer(&mut self) -> (Value, Value) {
        let message: Value = Shell::line(self.0.stdout.as_mut().unwrap()).await.parse().unwrap();
        let text = message["result"]["content"][0]["text"].as_str().unwrap_or_else(|| panic!("{message}"));
        (message["id"].clone(), text.parse().unwrap())
    }

    pub async fn tool(&mut self, tool: &str, arguments: Value) -> Value {
        self.ask(1, tool, arguments).await;
        self.answer().await.1
    }

    pub async fn call(&mut self, arguments: Value) -> Value {
        self.tool("call_operation", arguments).await
    }

    pub async fn operation(&mut self, name: &str, params: Value) -> Value {
        self.call(json!({"name": name, "params": params})).await
    }
}
