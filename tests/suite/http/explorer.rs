//! An explorer that takes a sandbox for a real org, and a colleague who works on that org directly.

use serde_json::{Value, json};
use tokio::process::Child;

use crate::support::{Browser, Shell, Tap};

pub const CREATE_SKILL: &str = "POST /api/v2/routing/skills ";

pub struct Explorer {
    pub api: Browser,
    pub shell: Shell,
    pub tap: Tap,
    platform: Browser,
    server: Child,
    _sandbox: Child,
}

async fn explore(shell: &Shell, flags: &str) -> (Child, Browser) {
    let mut server = shell.start(format!("explore --no-open --port 0 {flags}").trim());
    let link = Shell::line(server.stdout.as_mut().unwrap()).await;
    let (origin, token) = link.split_once("/?token=").expect(&link);
    let api = Browser::at(origin).with("authorization", &format!("Bearer {token}"));
    // It asks which org this is now, and not while the tap holds replies back.
    api.get("/api/session").await.is(200);
    (server, api)
}

impl Explorer {
    pub async fn start() -> Self {
        Self::with("--allow-writes").await
    }

    pub async fn with(flags: &str) -> Self {
        let (sandbox, url) = Shell::sandbox("").await;
        let tap = Tap::on(&url).await;
        let shell = Shell::signing_in_at(&tap.url, "sandbox", "sandbox");
        let (server, api) = explore(&shell, flags).await;
        let platform =
            Browser::at(&url).with("authorization", "Bearer sandbox").with("content-type", "application/json");
        Self { api, shell, tap, platform, server, _sandbox: sandbox }
    }

    /// Kills it, and starts another on the same home folder.
    pub async fn restart(&mut self) {
        self.server.kill().await.unwrap();
        self.tap.release();
        (self.server, self.api) = explore(&self.shell, "--allow-writes").await;
    }

    pub async fn read(&self, path: &str) -> Value {
        self.platform.get(&format!("/api/v2/{path}")).await.is(200).json()
    }

    /// The path of a list's first object, and the object.
    pub async fn first(&self, list: &str) -> (String, Value) {
        let path = format!("{list}/{}", self.read(list).await["entities"][0]["id"].as_str().unwrap());
        let object = self.read(&path).await;
        (path, object)
    }

    /// Sets one field of a user or a queue, behind the explorer's back.
    pub async fn colleague_sets(&self, path: &str, field: &str, value: Value) {
        let now = self.read(path).await;
        let (method, mut body) =
            if path.starts_with("users") { ("PATCH", json!({"version": now["version"]})) } else { ("PUT", now) };
        body[field] = value;
        self.platform.send(method, &format!("/api/v2/{path}"), body.to_string()).await.is(200);
    }

    /// What a form for this write starts from.
    pub async fn original(&self, operation: &str, params: Value) -> Value {
        self.api.post(&format!("/api/operations/{operation}/form"), params).await.is(200).json()["original"].take()
    }

    /// How many requests could have changed something.
    pub fn writes(&self) -> usize {
        let count = |method: &str| self.tap.count(&format!("{method} /api/"));
        ["POST", "PUT", "PATCH", "DELETE"].map(count).iter().sum::<usize>() - self.tap.count("/search HTTP")
    }
}

pub fn retitle(user: &Value, title: &str) -> Value {
    json!({"operation": "patchUser", "params": {"userId": user["id"], "body": {"title": title}}})
}

pub fn new_skills(count: usize) -> Value {
    let rows = Vec::from_iter((0..count).map(|row| json!({"body": {"name": format!("Skill {row}")}})));
    json!({"operation": "postRoutingSkills", "rows": rows})
}

pub fn outcomes(plan_or_run: &Value) -> Vec<&str> {
    plan_or_run["rows"].as_array().unwrap().iter().map(|row| row["outcome"].as_str().unwrap()).collect()
}
