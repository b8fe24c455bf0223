//! Runs the real binary with an empty environment, in a scratch folder that is also its home.

use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::sync::LazyLock;

use serde_json::Value;
use tempfile::TempDir;
use tokio::io::{AsyncBufReadExt, AsyncRead, AsyncWriteExt, BufReader};
use tokio::process::{Child, Command};

use super::Platform;

static BINARY: LazyLock<PathBuf> = LazyLock::new(|| {
    std::env::var_os("CORDBOARD_BIN").map_or_else(
        || {
            let built = std::process::Command::new(env!("CARGO")).args(["build", "-q", "-p", "cordboard-cli"]).status();
            assert!(built.unwrap().success());
            std::env::current_exe().unwrap().parent().unwrap().with_file_name("cordboard")
        },
        PathBuf::from,
    )
});

pub struct Shell {
    home: TempDir,
    variables: Vec<(String, String)>,
}

#[derive(Debug)]
pub struct Run {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Shell {
    pub fn new() -> Self {
        Self { home: TempDir::new().unwrap(), variables: Vec::new() }
    }

    /// With a given token, against a platform on loopback.
    pub async fn at(platform: &Platform) -> Self {
        Self::new().set("CORDBOARD_API_URL", platform.serve().await).set("GENESYSCLOUD_ACCESS_TOKEN", "given-token")
    }

    /// With client credentials, against an address that serves the login too.
    pub fn signing_in_at(url: &str, id: &str, secret: &str) -> Self {
        let hosts = Self::new().set("CORDBOARD_API_URL", url).set("CORDBOARD_LOGIN_URL", url);
        hosts.set("GENESYSCLOUD_OAUTHCLIENT_ID", id).set("GENESYSCLOUD_OAUTHCLIENT_SECRET", secret)
    }

    pub fn set(mut self, name: &str, value: impl ToString) -> Self {
        self.variables.push((name.into(), value.to_string()));
        self
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), content).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    /// Every file in the home, by its path there.
    pub fn files(&self) -> Vec<String> {
        fn below(path: &Path) -> Vec<PathBuf> {
            let entries = std::fs::read_dir(path).ok();
            entries.map_or_else(
                || vec![path.into()],
                |entries| entries.flat_map(|entry| below(&entry.unwrap().path())).collect(),
            )
        }
        let relative = |path: PathBuf| path.strip_prefix(self.home.path()).unwrap().display().to_string();
        let mut files: Vec<String> = below(self.home.path()).into_iter().map(relative).collect();
        files.sort();
        files
    }

    /// The words of `line` are the arguments, and a word may hold `␣` for a space.
    pub fn start(&self, line: &str) -> Child {
        self.spawn(Command::new(&*BINARY), line)
    }

    /// Runs it from a shell that has first run `script`, such as a `ulimit`.
    #[cfg(target_os = "linux")]
    pub async fn run_after(&self, script: &str, line: &str) -> Run {
        let mut command = Command::new("/bin/sh");
        command.args(["-c", &format!("{script}; exec \"$0\" \"$@\"")]).arg(&*BINARY);
        Run::of(self.spawn(command, line)).await
    }

    fn spawn(&self, mut command: Command, line: &str) -> Child {
        command.args(line.split(' ').map(|word| word.replace('␣', " "))).current_dir(self.home.path());
        command.env_clear().env("HOME", self.home.path()).envs(self.variables.clone());
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).kill_on_drop(true).spawn().unwrap()
    }

    pub async fn run(&self, line: &str) -> Run {
        self.pipe("", line).await
    }

    pub async fn pipe(&self, input: impl Into<Vec<u8>>, line: &str) -> Run {
        let mut child = self.start(line);
        let (mut stdin, input) = (child.stdin.take().unwrap(), input.into());
        // A command that refuses its input may stop reading it.
        tokio::spawn(async move { drop(stdin.write_all(&input).await) });
        Run::of(child).await
    }

    /// Starts `cordboard sandbox`, which stops when the child is dropped, and gives its address.
    pub async fn sandbox(flags: &str) -> (Child, String) {
        let mut child = Self::new().start(format!("sandbox --port 0 {flags}").trim());
        let url = Self::line(child.stdout.as_mut().unwrap()).await;
        (child, url)
    }

    /// The next line of a running command's output.
    pub async fn line(output: &mut (impl AsyncRead + Unpin)) -> String {
        let mut line = String::new();
        BufReader::with_capacity(1, output).read_line(&mut line).await.unwrap();
        line.trim_end().to_owned()
    }

    pub async fn interrupt(child: Child) -> Run {
        Self::signal(child, "-INT").await
    }

    pub async fn signal(child: Child, signal: &str) -> Run {
        let sent = Command::new("kill").args([signal, &child.id().unwrap().to_string()]).status().await;
        assert!(sent.unwrap().success());
        Run::of(child).await
    }
}

impl Run {
    pub async fn of(child: Child) -> Self {
        let output = child.wait_with_output().await.unwrap();
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        Self { code: output.status.code().unwrap_or(-1), stdout: text(&output.stdout), stderr: text(&output.stderr) }
    }

    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, code, "{}", self.stderr);
        self
    }

    #[track_caller]
    pub fn says(self, part: &str) -> Self {
        super::assert_has(&self.stderr, part);
        self
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|error| panic!("{error}: {self:?}"))
    }

    pub fn json_lines(&self) -> Vec<Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}
