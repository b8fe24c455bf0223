//! An MCP client that waits for each answer.

use serde_json::{Value, json};
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader, Lines};
use tokio::process::{Child, ChildStdout};

use crate::support::Shell;

pub struct Mcp {
    server: Child,
    answers: Lines<BufReader<ChildStdout>>,
}

impl Mcp {
    pub async fn start(shell: &Shell, flags: &str) -> Self {
        let mut server = shell.start(format!("mcp {flags}").trim());
        let answers = BufReader::new(server.stdout.take().unwrap()).lines();
        let mut mcp = Self { server, answers };
        let client = json!({"name": "test", "version": "1"});
        let params = json!({"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": client});
        mcp.send(json!({"jsonrpc": "2.0", "id": 0, "method": "initialize", "params": params})).await;
        mcp.answers.next_line().await.unwrap();
        mcp.send(json!({"jsonrpc": "2.0", "method": "notifications/initialized"})).await;
        mcp
    }

    pub async fn send(&mut self, line: impl std::fmt::Display) {
        self.server.stdin.as_mut().unwrap().write_all(format!("{line}\n").as_bytes()).await.unwrap();
    }

    pub async fn ask(&mut self, id: usize, tool: &str, arguments: Value) {
        let params = json!({"name": tool, "arguments": arguments});
        self.send(json!({"jsonrpc": "2.0", "id": id, "method": "tools/call", "params": params})).await;
    }

    /// The next answer's id and result.
    pub async fn answer(&mut self) -> (Value, Value) {
        let message: Value = self.answers.next_line().await.unwrap().unwrap().parse().unwrap();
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
}
