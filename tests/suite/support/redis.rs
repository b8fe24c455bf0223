//! A real `redis-server` on loopback that keeps nothing on disk, and ends when it is dropped.

use std::process::Stdio;

use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::process::{Child, Command};

pub struct Redis {
    port: u16,
    server: Child,
}

impl Redis {
    pub async fn start() -> Self {
        // Another test may take the port between its choice and its use.
        for _ in 0..10 {
            let port = std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
            if let Some(server) = serve(port).await {
                return Self { port, server };
            }
        }
        panic!("redis-server did not start");
    }

    pub fn url(&self) -> String {
        format!("redis://127.0.0.1:{}", self.port)
    }

    pub async fn kill(&mut self) {
        self.server.kill().await.unwrap();
    }

    /// Starts it again on the same port, empty.
    pub async fn restart(&mut self) {
        let _ = self.server.kill().await;
        self.server = serve(self.port).await.expect("the port is still free");
    }

    /// Leaves its connections open, and answers none of them.
    pub async fn freeze(&self) {
        self.signal("-STOP").await;
    }

    pub async fn thaw(&self) {
        self.signal("-CONT").await;
    }

    /// Runs one command, such as `&["KEYS", "*"]`.
    pub fn query<T: redis::FromRedisValue>(&self, words: &[&str]) -> T {
        let mut connection = redis::Client::open(self.url()).unwrap().get_connection().unwrap();
        redis::cmd(words[0]).arg(&words[1..]).query(&mut connection).unwrap()
    }

    async fn signal(&self, signal: &str) {
        let sent = Command::new("kill").args([signal, &self.server.id().unwrap().to_string()]).status().await;
        assert!(sent.unwrap().success());
    }
}

async fn serve(port: u16) -> Option<Child> {
    let mut command = Command::new("redis-server");
    command.args(["--bind", "127.0.0.1", "--port", &port.to_string(), "--save", "", "--appendonly", "no"]);
    let mut server = command.stdout(Stdio::piped()).kill_on_drop(true).spawn().expect("redis-server is installed");
    let mut log = BufReader::new(server.stdout.as_mut().unwrap()).lines();
    while let Some(line) = log.next_line().await.unwrap() {
        if line.contains("Ready to accept connections") {
            return Some(server);
        }
    }
    None
}
