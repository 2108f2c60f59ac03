//! Redis as large sites run it: as a cluster, or under sentinels. Either may be Valkey.

use std::{
    fs,
    process::{Child, Command, Stdio},
};

use tempfile::TempDir;

use super::{eventually, site::free_address};

/// It is killed when it is dropped.
pub(crate) struct Node {
    pub(crate) address: String,
    process: Child,
    _folder: TempDir,
}

impl Node {
    /// `program` is `redis-server` or `valkey-server`, and `settings` are lines of its file.
    pub(crate) async fn start(program: &str, settings: &str) -> Self {
        let (address, folder) = (free_address(), TempDir::new().unwrap());
        let (file, port) = (folder.path().join("node.conf"), port_of(&address));
        let is_sentinel = settings.starts_with("sentinel");
        let storage = if is_sentinel { "" } else { "save ''\nrepl-diskless-sync-delay 0" };
        fs::write(&file, format!("bind 127.0.0.1\nport {port}\n{storage}\n{settings}\n")).unwrap();
        let mut command = Command::new(program);
        command.arg(file).args(is_sentinel.then_some("--sentinel")).current_dir(&folder);
        let process = command.stdout(Stdio::null()).spawn().expect(program);
        let node = Self { address, process, _folder: folder };
        node.await_answer("PING", "PONG").await;
        node
    }

    /// Three primaries, each with a replica.
    pub(crate) async fn cluster(program: &str) -> Vec<Self> {
        let mut nodes = Vec::new();
        for _ in 0..6 {
            let bus = free_address();
            let settings = format!(
                "cluster-enabled yes\ncluster-node-timeout 3000\ncluster-port {}",
                port_of(&bus)
            );
            nodes.push(Self::start(program, &settings).await);
        }
        let mut create = nodes[0].client();
        create.args(["--cluster", "create"]).args(nodes.iter().map(|node| &node.address));
        let created = create.args(["--cluster-replicas", "1", "--cluster-yes"]).output().unwrap();
        assert!(created.status.success(), "{created:?}");
        for node in &nodes {
            node.await_answer("CLUSTER INFO", "cluster_state:ok").await;
        }
        for replica in &nodes[3..] {
            replica.await_answer("INFO replication", "master_link_status:up").await;
        }
        nodes
    }

    /// A primary and its two replicas, and three sentinels that call it `damka`.
    pub(crate) async fn under_sentinels(program: &str) -> (Vec<Self>, Vec<Self>) {
        let (mut servers, mut sentinels) = (vec![Self::start(program, "").await], Vec::new());
        let primary = servers[0].address.replace(':', " ");
        for _ in 0..2 {
            let replica = Self::start(program, &format!("replicaof {primary}")).await;
            replica.await_answer("INFO replication", "master_link_status:up").await;
            servers.push(replica);
        }
        let settings = format!(
            "sentinel monitor damka {primary} 2\nsentinel down-after-milliseconds damka 2000
            sentinel failover-timeout damka 5000"
        );
        for _ in 0..3 {
            sentinels.push(Self::start(program, &settings).await);
        }
        for sentinel in &sentinels {
            sentinel.await_answer("INFO sentinel", "slaves=2,sentinels=3").await;
        }
        (servers, sentinels)
    }

    pub(crate) fn ask(&self, command: &str) -> String {
        let output = self.client().args(command.split(' ')).output().unwrap();
        String::from_utf8(output.stdout).unwrap()
    }

    pub(crate) async fn await_answer(&self, command: &str, words: &str) {
        eventually(words, async || self.ask(command).contains(words).then_some(())).await;
    }

    /// The first half of what `redis-cli --cluster reshard` does for a slot.
    pub(crate) fn begin_moving(&self, slot: &str, to: &Self) {
        to.set_slot(slot, "IMPORTING", self);
        self.set_slot(slot, "MIGRATING", to);
    }

    pub(crate) fn finish_moving(&self, slot: &str, to: &Self) {
        for key in self.ask(&format!("CLUSTER GETKEYSINSLOT {slot} 1000")).split_whitespace() {
            self.ask(&format!("MIGRATE {} {key} 0 5000", to.address.replace(':', " ")));
        }
        to.set_slot(slot, "NODE", to);
        self.set_slot(slot, "NODE", to);
    }

    fn set_slot(&self, slot: &str, state: &str, other: &Self) {
        let command =
            format!("CLUSTER SETSLOT {slot} {state} {}", other.ask("CLUSTER MYID").trim());
        assert_eq!(self.ask(&command).trim(), "OK");
    }

    fn client(&self) -> Command {
        let mut client = Command::new("redis-cli");
        client.args(["-p", port_of(&self.address)]);
        client
    }
}

impl Drop for Node {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }
}

/// What follows the scheme in an address that names all of these nodes.
pub(crate) fn naming(nodes: &[Node], path: &str) -> String {
    let others = Vec::from_iter(nodes[1..].iter().map(|node| format!("node={}", node.address)));
    format!("{}{path}?{}", nodes[0].address, others.join("&"))
}

fn port_of(address: &str) -> &str {
    address.rsplit_once(':').unwrap().1
}
