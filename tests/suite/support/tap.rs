//! Stands between the binary and a sandbox, to see what is sent and to hold replies back.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};

const POLL: Duration = Duration::from_millis(20);

pub struct Tap {
    pub url: String,
    state: Arc<Mutex<State>>,
}

#[derive(Default)]
struct State {
    sent: String,
    hold_after: Option<(&'static str, usize)>,
}

impl State {
    fn is_holding(&self) -> bool {
        self.hold_after.is_some_and(|(text, times)| self.sent.matches(text).count() > times)
    }
}

impl Tap {
    pub async fn on(sandbox: &str) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let tap = Self { url: format!("http://{}", listener.local_addr().unwrap()), state: Arc::default() };
        let (sandbox, state) = (sandbox.replace("http://", ""), tap.state.clone());
        tokio::spawn(async move {
            loop {
                let (mut near_in, mut near_out) = listener.accept().await.unwrap().0.into_split();
                let (mut far_in, mut far_out) = TcpStream::connect(&sandbox).await.unwrap().into_split();
                let (requests, replies) = (state.clone(), state.clone());
                tokio::spawn(async move {
                    let mut buffer = vec![0; 1 << 16];
                    while let Ok(length @ 1..) = far_in.read(&mut buffer).await {
                        while replies.lock().unwrap().is_holding() {
                            tokio::time::sleep(POLL).await;
                        }
                        let _ = near_out.write_all(&buffer[..length]).await;
                    }
                });
                tokio::spawn(async move {
                    let mut buffer = vec![0; 1 << 16];
                    while let Ok(length @ 1..) = near_in.read(&mut buffer).await {
                        requests.lock().unwrap().sent.push_str(&String::from_utf8_lossy(&buffer[..length]));
                        let _ = far_out.write_all(&buffer[..length]).await;
                    }
                });
            }
        });
        tap
    }

    /// Every request so far, as it was on the wire.
    pub fn sent(&self) -> String {
        self.state.lock().unwrap().sent.clone()
    }

    pub fn count(&self, text: &str) -> usize {
        self.sent().matches(text).count()
    }

    /// Holds back every reply once `text` has been sent more than this many times.
    pub fn hold_after(&self, text: &'static str, times: usize) {
        self.state.lock().unwrap().hold_after = Some((text, times));
    }

    pub fn release(&self) {
        self.state.lock().unwrap().hold_after = None;
    }
}

pub async fn until(mut is_so: impl AsyncFnMut() -> bool) {
    let wait = async {
        while !is_so().await {
            tokio::time::sleep(POLL).await;
        }
    };
    tokio::time::timeout(Duration::from_secs(60), wait).await.expect("it came about within a minute");
}
