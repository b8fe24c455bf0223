//! A client that waits for each answer of `cordboard mcp`.

use serde_json::{Value, json};
use tokio::io::AsyncWriteExt;
use tokio::process::Child;

use crate::support::Shell;

pub struct McpClient(pub Child);

impl McpClient {
    pub async fn start(shell: &Shell) -> Self {
        let mut client = Self(shell.start("mcp --allow-writes --timeout 120000"));
        let info = json!({"name": "test", "version": "1"});
        let params = json!({"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": info});
        client.send(json!({"jsonrpc": "2.0", "id": 0, "method": "initialize", "params": params})).await;
        Shell::line(client.0.stdout.as_mut().unwrap()).await;
        client.send(json!({"jsonrpc": "2.0", "method": "notifications/initialized"})).await;
        client
    }

    /// A server that has stopped may not read it.
    async fn send(&mut self, message: Value) {
        let _ = self.0.stdin.as_mut().unwrap().write_all(format!("{message}\n").as_bytes()).await;
    }

    pub async fn ask(&mut self, tool: &str, arguments: Value) {
        let params = json!({"name": tool, "arguments": arguments});
        self.send(json!({"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": params})).await;
    }

    pub async fn answer(&mut self) -> Value {
        let message: Value = Shell::line(self.0.stdout.as_mut().unwrap()).await.parse().unwrap();
        message["result"]["content"][0]["text"].as_str().unwrap().parse().unwrap()
    }

    pub async fn tool(&mut self, tool: &str, arguments: Value) -> Value {
        self.ask(tool, arguments).await;
        self.answer().await
    }

    pub async fn call(&mut self, name: &str, params: Value) -> Value {
        self.tool("call_operation", json!({"name": name, "params": params})).await
    }
}
