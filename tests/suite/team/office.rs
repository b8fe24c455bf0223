//! A sandbox, a team's files, and the replicas that serve them.

use serde_json::{Value, json};
use tokio::process::{Child, Command};

use crate::support::{Browser, Redis, Run, Shell, Tap};

/// A Master Admin, in the group Supervisors.
pub const ANA: &str = "ana.ribeiro@example.com";
pub const KEY: &str = "a-key-for-tests-that-is-long-enough";
pub const AUDIT: &str = "data/audit.jsonl";

pub const POLICY: &str = r#"
[[allow]]
roles = ["Master Admin"]
areas = ["*"]
effects = ["read", "write", "delete"]

[[allow]]
roles = ["agent"]
operations = ["getUsersMe", "getRoutingQueues", "getUser"]
effects = ["read"]
"#;

pub struct Office {
    pub shell: Shell,
    /// Straight to the sandbox, as its own client.
    pub platform: Browser,
    /// Replicas reach the sandbox through it.
    pub tap: Tap,
    pub org: String,
    /// An Agent, who is in no group that has a role.
    pub agent: Value,
    _sandbox: Child,
}

pub struct Replica {
    pub url: String,
    child: Child,
}

impl Office {
    pub async fn new(sandbox_flags: &str) -> Self {
        let (sandbox, url) = Shell::sandbox(sandbox_flags).await;
        let platform = Browser::at(&url).with("authorization", "Bearer sandbox");
        let (token, users) = tokio::join!(platform.get("/api/v2/tokens/me"), platform.get("/api/v2/users"));
        let office = Self {
            shell: Shell::new(),
            tap: Tap::on(&url).await,
            org: token.json()["organization"]["id"].as_str().unwrap().into(),
            agent: users.json()["entities"][2].take(),
            platform,
            _sandbox: sandbox,
        };
        office.configure("");
        office.shell.write("policy.toml", POLICY);
        office
    }

    pub fn sharing(self, redis: &Redis) -> Self {
        self.sharing_at(&redis.url())
    }

    pub fn sharing_at(mut self, url: &str) -> Self {
        self.shell = self.shell.set("CORDBOARD_REDIS_URL", url).set("CORDBOARD_SESSION_KEY", KEY);
        self
    }

    pub fn org_table(&self, id: &str, name: &str) -> String {
        let url = &self.tap.url;
        format!(
            "[[orgs]]\nid = '{id}'\nname = '{name}'\nclient_id = 'sandbox'\napi_url = '{url}'\nlogin_url = '{url}'\n"
        )
    }

    pub fn configure(&self, more: &str) {
        self.shell.write("team.toml", format!("policy = 'policy.toml'\n{more}\n{}", self.org_table(&self.org, "Main")));
    }

    pub fn configure_with_service_login(&self, more: &str) {
        self.configure(more);
        self.shell.write("secret", "sandbox\n");
        let login = "service_client_id = 'sandbox'\nservice_client_secret_file = 'secret'\n";
        self.shell.write("team.toml", self.shell.read("team.toml") + login);
    }

    pub async fn deactivate(&self, email: &str) {
        let users = self.platform.get("/api/v2/users").await.json()["entities"].take();
        let user = users.as_array().unwrap().iter().find(|user| user["email"] == email).unwrap();
        let (path, body) =
            (user["selfUri"].as_str().unwrap(), json!({"version": user["version"], "state": "inactive"}));
        self.platform.with("content-type", "application/json").send("PATCH", path, body.to_string()).await.is(200);
    }

    pub async fn serve(&self) -> Replica {
        self.serve_with("").await
    }

    pub async fn serve_with(&self, flags: &str) -> Replica {
        let mut child = self.shell.start(format!("serve --config team.toml --port 0 {flags}").trim());
        match Shell::line(child.stdout.as_mut().unwrap()).await {
            url if url.is_empty() => panic!("{:?}", Run::of(child).await),
            url => Replica { url, child },
        }
    }

    pub fn agent_email(&self) -> &str {
        self.agent["email"].as_str().unwrap()
    }

    pub fn retitle(&self, title: &str) -> Value {
        json!({"userId": self.agent["id"], "body": {"version": 1, "title": title}})
    }

    pub async fn agent_title(&self) -> Value {
        self.platform.get(&format!("/api/v2/users/{}", self.agent["id"].as_str().unwrap())).await.json()["title"].take()
    }

    /// What follows each `prefix` in the requests that reached the platform, to the end of its word.
    pub fn sent_after(&self, prefix: &str) -> Vec<String> {
        let word = |rest: &str| rest.chars().take_while(char::is_ascii_alphanumeric).collect();
        self.tap.sent().split(prefix).skip(1).map(word).collect()
    }

    pub fn times_sent(&self, text: &str) -> usize {
        self.sent_after(text).len()
    }

    /// The audit log's lines whose `key` has this value.
    pub fn audited(&self, key: &str, value: &str) -> Vec<Value> {
        let log = self.shell.read(AUDIT);
        let whole = log.split_inclusive('\n').filter(|line| line.ends_with('\n'));
        whole.map(|line| serde_json::from_str::<Value>(line).unwrap()).filter(|line| line[key] == value).collect()
    }

    pub fn outcomes(&self, key: &str, value: &str) -> Vec<String> {
        self.audited(key, value).iter().map(|line| line["outcome"].as_str().unwrap().to_owned()).collect()
    }
}

impl Replica {
    pub async fn sign_in(&self, email: &str) -> Browser {
        Browser::at(&self.url).sign_in(email).await
    }

    pub async fn stderr_line(&mut self) -> String {
        Shell::line(self.child.stderr.as_mut().unwrap()).await
    }

    pub async fn stop(self, signal: &str) -> Run {
        let sent = Command::new("kill").args([signal, &self.child.id().unwrap().to_string()]).status().await;
        assert!(sent.unwrap().success());
        Run::of(self.child).await
    }
}
