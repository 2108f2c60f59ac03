use std::{
    ffi::OsStr,
    io::{BufRead, BufReader},
    net::TcpListener,
    path::Path,
    process::{self, Child, Command, Stdio},
    sync::atomic::{AtomicU32, Ordering},
};

use damka_runtime::{Secret, id, testing};
use sea_orm::{Database, DatabaseConnection};
use tempfile::TempDir;

use super::{Client, Reply, eventually};

/// The binary, untouched by the caller's own settings.
pub(crate) fn damka() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_damka"));
    let is_setting = |name: &str| name.starts_with("DAMKA_") || name.starts_with("OTEL_");
    for (name, _) in std::env::vars().filter(|(name, _)| is_setting(name)) {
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
    /// Of the private port, if it has one.
    private: Option<String>,
    command: Command,
    child: Option<Child>,
}

impl Site {
    /// One process, named "all". Rate limits are off unless the flags say otherwise.
    pub(crate) async fn alone(flags: &[&str]) -> Self {
        let mut site = Self::plan_alone(flags);
        site.start_all().await;
        site
    }

    /// The like, but not started.
    pub(crate) fn plan_alone(flags: &[&str]) -> Self {
        let mut site = Self::empty();
        site.add("all", &[]).args(flags);
        site
    }

    /// A process for each service, and a second for game ("game 2") and for matchmaking.
    pub(crate) async fn cluster() -> Self {
        let mut site = Self::plan_cluster(&["game 2", "matchmaking 2"]).await;
        site.start_all().await;
        site
    }

    /// A process for each service and for each of these further replicas, none of them started.
    pub(crate) async fn plan_cluster(replicas: &[&'static str]) -> Self {
        Self::plan_cluster_on(&testing::postgres_url(), testing::redis_url(), replicas).await
    }

    /// The like, on other servers than those that the tests share.
    pub(crate) async fn plan_cluster_on(
        postgres: &str,
        redis: String,
        replicas: &[&'static str],
    ) -> Self {
        let mut site = Self::empty();
        let prefix = format!("site_{}", id::random().to_lowercase());
        let mut database_url = String::new();
        for service in [
            "account",
            "arbiter",
            "chat",
            "club",
            "coach",
            "game",
            "library",
            "matchmaking",
            "rating",
            "tournament",
        ] {
            let url = testing::create_postgres(postgres, &format!("{prefix}_{service}")).await;
            database_url = format!("{}{{service}}", url.strip_suffix(service).unwrap());
        }
        site.database_url = Some(database_url.clone());
        let service = |name: &'static str| name.split(' ').next().unwrap();
        let services = [
            "account",
            "engine",
            "rating",
            "game",
            "matchmaking",
            "arbiter",
            "club",
            "tournament",
            "library",
            "chat",
            "coach",
            "gateway",
        ];
        for name in replicas.iter().copied().chain(services) {
            site.add(name, &[service(name)]);
        }
        let mut settings = vec![
            ("DATABASE_URL".to_owned(), database_url),
            ("REDIS_URL".to_owned(), redis),
            ("SERVICE_KEY".to_owned(), Secret::generate().reveal().to_owned()),
            ("SIGNING_KEYS".to_owned(), Secret::generate().reveal().to_owned()),
        ];
        for process in site.processes.iter().filter(|process| process.name != "gateway") {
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
        site
    }

    fn empty() -> Self {
        Self { processes: Vec::new(), folder: TempDir::new().unwrap(), database_url: None }
    }

    fn add(&mut self, name: &'static str, services: &[&str]) -> &mut Command {
        let (address, mut command) = (free_address(), damka());
        command.arg("serve").args(services).env("DAMKA_LISTEN", &address);
        command.arg("--data-dir").arg(self.folder.path()).stdout(Stdio::piped());
        command.env("DAMKA_RATE_LIMITS", "off").env("DAMKA_LOG", "error");
        self.processes.push(Process { name, address, private: None, command, child: None });
        &mut self.processes.last_mut().unwrap().command
    }

    /// How a process is started.
    pub(crate) fn command(&mut self, name: &str) -> &mut Command {
        &mut self.process(name).command
    }

    /// Gives every process a variable, from its next start.
    pub(crate) fn set(&mut self, variable: &str, value: &str) {
        for process in &mut self.processes {
            process.command.env(variable, value);
        }
    }

    /// Its callers are not told.
    #[cfg(target_os = "linux")]
    pub(crate) fn relocate(&mut self, name: &str, address: String) {
        self.command(name).env("DAMKA_LISTEN", &address);
        self.process(name).address = address;
    }

    pub(crate) fn open_private_port(&mut self, name: &str) {
        let address = free_address();
        self.command(name).env("DAMKA_METRICS_LISTEN", &address);
        self.process(name).private = Some(address);
    }

    /// A page of a process's private port.
    pub(crate) async fn private(&self, name: &str, path: &str) -> Reply {
        let address = self.find(name).private.as_ref().unwrap();
        Reply::to(self.nobody().http.get(format!("http://{address}{path}"))).await
    }

    /// The value of a series, written as the page writes it.
    pub(crate) async fn metric(&self, name: &str, series: &str) -> Option<f64> {
        let page = self.private(name, "/metrics").await.text;
        page.lines().find_map(|line| line.strip_prefix(series)?.strip_prefix(' ')?.parse().ok())
    }

    pub(crate) fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// A way into a service's database, behind its back.
    pub(crate) async fn database(&self, service: &str) -> DatabaseConnection {
        let file = || format!("sqlite://{}/{service}.db?mode=rwc", self.folder().display());
        Database::connect(self.database_url(service).unwrap_or_else(file)).await.unwrap()
    }

    /// None on SQLite.
    pub(crate) fn database_url(&self, service: &str) -> Option<String> {
        Some(self.database_url.as_ref()?.replace("{service}", service))
    }

    #[cfg_attr(not(unix), allow(dead_code, reason = "for faults and benchmarks"))]
    pub(crate) fn names(&self) -> Vec<&'static str> {
        self.processes.iter().map(|process| process.name).collect()
    }

    #[allow(dead_code, reason = "for the benchmarks")]
    pub(crate) fn process_ids(&self) -> impl Iterator<Item = (&'static str, u32)> {
        self.processes.iter().filter_map(|it| Some((it.name, it.child.as_ref()?.id())))
    }

    /// Runs `damka admin` on this site, and returns what it prints.
    pub(crate) fn admin(&self, task: &[&str]) -> String {
        let output = self.admin_command(task).output().unwrap();
        assert!(output.status.success(), "{output:?}");
        String::from_utf8(output.stdout).unwrap()
    }

    pub(crate) fn admin_command(&self, task: &[&str]) -> Command {
        self.storage_command(&[&["admin"], task].concat())
    }

    /// A command that works on this site's databases.
    pub(crate) fn storage_command(&self, arguments: &[&str]) -> Command {
        let mut admin = damka();
        admin.args(arguments).arg("--data-dir").arg(self.folder());
        let is_needed = |name: &OsStr| {
            ["DAMKA_DATABASE_URL", "DAMKA_GAME_DATABASES", "DAMKA_SERVICE_KEY"]
                .iter()
                .any(|it| name == *it)
        };
        let settings = self.processes[0].command.get_envs().filter(|(name, _)| is_needed(name));
        admin.envs(settings.filter_map(|(name, value)| Some((name, value?))));
        admin
    }

    #[cfg(unix)]
    pub(crate) fn address_of(&self, name: &str) -> &str {
        &self.find(name).address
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

    /// For this long, lets the processes run for only a tenth of a second in every one and a half.
    #[cfg(unix)]
    pub(crate) async fn starve(&mut self, length: std::time::Duration) {
        let start = std::time::Instant::now();
        while start.elapsed() < length {
            for (signal, ms) in [("STOP", 1400), ("CONT", 100)] {
                self.names().into_iter().for_each(|name| self.signal(name, signal));
                tokio::time::sleep(std::time::Duration::from_millis(ms)).await;
            }
        }
    }

    #[cfg(unix)]
    pub(crate) fn wait(&mut self, name: &str) -> process::ExitStatus {
        self.process(name).child.take().unwrap().wait().unwrap()
    }

    /// Starts whatever is not running, all at once as a cluster does, and waits until the site is
    /// ready.
    pub(crate) async fn start_all(&mut self) {
        let mut started = Vec::new();
        for process in self.processes.iter_mut().filter(|process| process.child.is_none()) {
            let child = process.child.insert(process.command.spawn().unwrap());
            started.push((process.name, &process.address, child.stdout.take().unwrap()));
        }
        for (name, address, output) in started {
            let mut line = String::new();
            BufReader::new(output).read_line(&mut line).unwrap();
            assert!(line.contains(address), "{name} printed {line:?}");
        }
        let is_gateway = |it: &&Process| it.name == "all" || it.name.starts_with("gateway");
        for gateway in self.processes.iter().filter(is_gateway) {
            let (http, readyz) = (self.nobody().http, format!("http://{}/readyz", gateway.address));
            let is_ready = async || http.get(&readyz).send().await.ok()?.error_for_status().ok();
            eventually("the site is ready", is_ready).await;
        }
    }

    fn find(&self, name: &str) -> &Process {
        self.processes.iter().find(|process| process.name == name).unwrap()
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
pub(super) fn free_address() -> String {
    static TAKEN: AtomicU32 = AtomicU32::new(0);
    loop {
        let taken = TAKEN.fetch_add(1, Ordering::Relaxed);
        // Under nextest each test is a process, and those that run together have different slots.
        let slot =
            std::env::var("NEXTEST_TEST_GLOBAL_SLOT").ok().map(|slot| slot.parse::<u32>().unwrap());
        let offset = slot.map_or(process::id() % 1000 * 97, |slot| slot * 200) + taken;
        let address = format!("127.0.0.1:{}", 20_000 + offset % 12_000);
        if TcpListener::bind(&address).is_ok() {
            return address;
        }
    }
}
