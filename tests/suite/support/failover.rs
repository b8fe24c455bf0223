//! A Redis and its replica behind one address, as a managed service has them.

use std::sync::{Arc, Mutex};

use tokio::net::{TcpListener, TcpStream};

use super::redis::Redis;
use super::tap::until;

pub struct RedisPair {
    pub url: String,
    pub primary: Redis,
    pub replica: Redis,
    /// Where new connections go. Those that are open stay where they are.
    target: Arc<Mutex<String>>,
}

fn address(redis: &Redis) -> String {
    redis.url().replace("redis://", "")
}

/// Makes `follower` a read-only copy of `leader`, with no file on disk.
async fn follow(follower: &Redis, leader: &Redis) {
    leader.query::<()>(&["CONFIG", "SET", "repl-diskless-sync", "yes", "repl-diskless-sync-delay", "0"]);
    follower.query::<()>(&["CONFIG", "SET", "repl-diskless-load", "swapdb"]);
    follower.query::<()>(&["REPLICAOF", "127.0.0.1", address(leader).rsplit(':').next().unwrap()]);
    until(async || follower.query::<String>(&["INFO", "replication"]).contains("master_link_status:up")).await;
}

impl RedisPair {
    pub async fn start() -> Self {
        let (primary, replica) = tokio::join!(Redis::start(), Redis::start());
        follow(&replica, &primary).await;
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let url = format!("redis://{}", listener.local_addr().unwrap());
        let target = Arc::new(Mutex::new(address(&primary)));
        let current = target.clone();
        tokio::spawn(async move {
            loop {
                let (mut near, address) = (listener.accept().await.unwrap().0, current.lock().unwrap().clone());
                tokio::spawn(async move {
                    let mut far = TcpStream::connect(address).await?;
                    tokio::io::copy_bidirectional(&mut near, &mut far).await
                });
            }
        });
        Self { url, primary, replica, target }
    }

    /// Waits until the replica has all that the primary has now.
    pub async fn settle(&self) {
        let mark: u64 = self.primary.query(&["INCR", "mark"]);
        until(async || self.replica.query::<Option<u64>>(&["GET", "mark"]) == Some(mark)).await;
    }

    /// Makes the replica the primary, and points the address at it.
    pub fn promote(&mut self) {
        self.replica.query::<()>(&["REPLICAOF", "NO", "ONE"]);
        *self.target.lock().unwrap() = address(&self.replica);
        std::mem::swap(&mut self.primary, &mut self.replica);
    }

    /// As a planned failover goes: the old primary keeps its connections, and refuses writes on them.
    pub async fn switch_over(&mut self) {
        self.settle().await;
        self.promote();
        self.attach_replica().await;
    }

    pub async fn attach_replica(&self) {
        follow(&self.replica, &self.primary).await;
    }
}
