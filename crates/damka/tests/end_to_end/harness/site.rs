use std::{
    io::{BufRead, BufReader},
    net::TcpListener,
    path::Path,
    process::{self, Child, Command, Stdio},
    sync::atomic::{AtomicU32, Ordering},
};

use damka_runtime::{
    Secret,
    database::{self, Location},
    id, testing,
};
use sea_orm::{Database, DatabaseConnection};
use tempfile::TempDir;

use super::{Client, eventually};

/// The binary, untouched by the caller's own settings.
pub(crate) fn damka() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_damka"));
    for (name, _) in std::env::vars().filter(|(name, _)| name.starts_with("DAMKA_")) {
        command.env_remove(name);
    }
    command
}

/// A running site. Its processes end with it.
pub(crate) struct Site {
    processes: Vec<Process>,
    folder: TempDir,
    /// With `{service}` in it. None on SQLite.
    database_url: Option<String>,
}

struct Process {
    name: &'static str,
    address: String,
    command: Command,
    child: Option<Child>,
}

impl Site {
    /// One process, named "all". Rate limits are off unless the flags say otherwise.
    pub(crate) async fn alone(flags: &[&str]) -> Self {
        let mut site = Self::empty();
        site.add("all", &[]).args(flags);
        site.start_all().await;
        site
    }

    /// A process for each service, and a second for game ("game 2") and for matchmaking.
    pub(crate) async fn cluster() -> Self {
        let mut site = Self::empty();
        let prefix = format!("site_{}", id::random().to_lowercase());
        let mut database_url = String::new();
        for service in ["account", "chat", "game", "matchmaking", "rating"] {
            let url = testing::create_postgres(&format!("{prefix}_{service}")).await;
            database_url = format!("{}{{service}}", url.strip_suffix(service).unwrap());
        }
        site.database_url = Some(database_url.clone());
        let service = |name: &'static str| name.split(' ').next().unwrap();
        for name in [
            "account",
            "engine",
            "rating",
            "game",
            "game 2",
            "matchmaking",
            "matchmaking 2",
            "chat",
            "gateway",
        ] {
            site.add(name, &[service(name)]);
        }
        let mut settings = vec![
            ("DATABASE_URL".to_owned(), database_url),
            ("REDIS_URL".to_owned(), testing::redis_url()),
            ("SERVICE_KEY".to_owned(), Secret::generate().reveal().to_owned()),
            ("SIGNING_KEYS".to_owned(), Secret::generate().reveal().to_owned()),
        ];
        for process in &site.processes {
            let replicas =
                site.processes.iter().filter(|other| service(other.name) == process.name);
            let addresses: Vec<_> = replicas.map(|replica| replica.address.as_str()).collect();
            settings
                .push((format!("{}_ADDRESS", process.name.to_uppercase()), addresses.join(",")));
        }
        for process in &mut site.processes {
            let known = settings.iter().filter(|(_, value)| !value.is_empty());
            process.command.envs(known.map(|(name, value)| (format!("DAMKA_{name}"), value)));
        }
        site.start_all().await;
        site
    }

    fn empty() -> Self {
        Self { processes: Vec::new(), folder: TempDir::new().unwrap(), database_url: None }
    }

    fn add(&mut self, name: &'static str, services: &[&str]) -> &mut Command {
        let (address, mut command) = (free_address(), damka());
        command.arg("serve").args(services).args(["--listen", &address]);
        command.arg("--data-dir").arg(self.folder.path()).stdout(Stdio::piped());
        command.env("DAMKA_RATE_LIMITS", "off").env("DAMKA_LOG", "error");
        self.processes.push(Process { name, address, command, child: None });
        &mut self.processes.last_mut().unwrap().command
    }

    pub(crate) fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// A way into a service's database, behind its back.
    pub(crate) async fn database(&self, service: &str) -> DatabaseConnection {
        let file = Location::File(self.folder().join(format!("{service}.db")));
        match &self.database_url {
            // Without a service's lock timeout, which maintenance would run into.
            Some(url) => Database::connect(url.replace("{service}", service)).await.unwrap(),
            None => database::connect(&file).await.unwrap(),
        }
    }

    /// Runs `damka admin` on this site, and returns what it prints.
    pub(crate) fn admin(&self, task: &[&str]) -> String {
        let mut admin = damka();
        admin.arg("admin").args(task).arg("--data-dir").arg(self.folder());
        let output = admin
            .envs(self.database_url.iter().map(|url| ("DAMKA_DATABASE_URL", url)))
            .output()
            .unwrap();
        assert!(output.status.success(), "{output:?}");
        String::from_utf8(output.stdout).unwrap()
    }

    /// The gateway's.
    pub(crate) fn address(&self) -> &str {
        &self.processes.last().unwrap().address
    }

    pub(crate) fn nobody(&self) -> Client {
        Client::new(self.address())
    }

    /// As `kill -9` does.
    pub(crate) fn kill(&mut self, name: &str) {
        self.process(name).kill();
    }

    pub(crate) fn kill_all(&mut self) {
        self.processes.iter_mut().for_each(Process::kill);
    }

    /// Such as `STOP`, `CONT` or `TERM`.
    #[cfg(unix)]
    pub(crate) fn signal(&mut self, name: &str, signal: &str) {
        let kill = format!("kill -{signal} {}", self.process(name).child.as_ref().unwrap().id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }

    #[cfg(unix)]
    pub(crate) fn wait(&mut self, name: &str) -> process::ExitStatus {
        self.process(name).child.take().unwrap().wait().unwrap()
    }

    /// Starts whatever is not running, and waits until the site is ready.
    pub(crate) async fn start_all(&mut self) {
        for process in self.processes.iter_mut().filter(|process| process.child.is_none()) {
            let child = process.child.insert(process.command.spawn().unwrap());
            let mut line = String::new();
            BufReader::new(child.stdout.take().unwrap()).read_line(&mut line).unwrap();
            assert!(line.contains(&process.address), "{} printed {line:?}", process.name);
        }
        let readyz = format!("http://{}/readyz", self.address());
        let http = self.nobody().http;
        let is_ready = async || http.get(&readyz).send().await.ok()?.error_for_status().ok();
        eventually("the site is ready", is_ready).await;
    }

    fn process(&mut self, name: &str) -> &mut Process {
        self.processes.iter_mut().find(|process| process.name == name).unwrap()
    }
}

impl Process {
    fn kill(&mut self) {
        if let Some(mut child) = self.child.take() {
            child.kill().ok();
            child.wait().ok();
        }
    }
}

impl Drop for Site {
    fn drop(&mut self) {
        self.kill_all();
    }
}

/// Below the ports that the system hands out, so that it is still free after a restart.
fn free_address() -> String {
    static TAKEN: AtomicU32 = AtomicU32::new(0);
    loop {
        let offset = process::id() % 1000 * 97 + TAKEN.fetch_add(1, Ordering::Relaxed);
        let address = format!("127.0.0.1:{}", 20_000 + offset % 12_000);
        if TcpListener::bind(&address).is_ok() {
            return address;
        }
    }
}
