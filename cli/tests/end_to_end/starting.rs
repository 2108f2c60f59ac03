//! What an operator meets: settings, refusals to start, and what is served besides the API.

use std::{
    fs,
    io::{BufRead, BufReader},
    net::TcpListener,
    path::Path,
    process::{Command, Stdio},
};

use sea_orm::ConnectionTrait;
use serde_json::json;
use tempfile::{NamedTempFile, TempDir};

use crate::{
    command_line::run,
    harness::{Collector, Reply, Site, damka},
};

/// The one line that a failed start prints.
pub(crate) fn refusal(serve: &mut Command) -> String {
    let output = serve.env("DAMKA_LISTEN", "127.0.0.1:0").stderr(Stdio::piped()).output().unwrap();
    let error = String::from_utf8(output.stderr).unwrap();
    assert_eq!(
        (output.status.code(), error.lines().count(), output.stdout.len()),
        (Some(1), 1, 0),
        "{error}"
    );
    error
}

#[tokio::test]
async fn what_stops_the_start_is_named_in_one_line() {
    let (scratch, running) = (TempDir::new().unwrap(), Site::alone(&[]).await);
    let folder = scratch.path();
    let busy = TcpListener::bind("127.0.0.1:0").unwrap();
    let busy = busy.local_addr().unwrap().to_string();
    fs::create_dir(folder.join("damaged")).unwrap();
    for (name, text) in [
        ("file", ""),
        ("ca.pem", "-----BEGIN CERTIFICATE-----"),
        ("damaged/databases", "game.db"),
        ("damaged/game.db", "this is no database, however long it goes on"),
        ("key.toml", "colour = 'red'"),
        ("value.toml", "rate_limits = 'maybe'"),
        ("syntax.toml", "# keys\nservice_key = hunter2"),
    ] {
        fs::write(folder.join(name), text).unwrap();
    }
    let key = "k".repeat(32);
    let (postgres, redis) = (format!("postgres://{busy}/{{service}}"), format!("rediss://{busy}"));
    let without_tls = format!("{postgres}?sslmode=disable");
    let misspelt = format!("{postgres}?pasword=hunter2");

    for (flags, cause) in [
        (&["--listen", &busy][..], &*format!("can't listen on {busy}")),
        (&["--listen", "8080"], "write HOST:PORT"),
        (&["--listen", ":8080"], "write HOST:PORT"),
        (&["--data-dir", "file/data"], "can't write to the data folder file/data"),
        (&["--data-dir", running.folder().to_str().unwrap()], "another Damka is using"),
        (&["--data-dir", "damaged"], "game.db"),
        (&["--config", "key.toml"], "\"colour\" is not an option"),
        (&["--config", "value.toml"], "rate_limits: \"maybe\" does not fit: choose from on, off"),
        (&["--config", "syntax.toml"], "line 2"),
        (&["--service-key", "hunter2"], "--service-key: a key needs 32"),
        (&["engine"], "--service-key is needed"),
        (&["game", "--service-key", &key], "--redis-url is needed"),
        (&["--database-url", "postgres://me:hunter2@127.0.0.1/one"], "put {service} in"),
        (
            &["--database-url", "postgres://me:hunter2@127.0.0.1:port/{service}"],
            "the account database",
        ),
        (&["--database-url", "mysql://me:hunter2@127.0.0.1/{service}"], "begin with postgres://"),
        (&["--database-url", &misspelt], "--database-url takes only these parameters"),
        (&["--database-url", &postgres, "--database-ca", "file"], "--database-ca: can't use file"),
        (&["--database-url", &without_tls, "--database-ca", "ca.pem"], "--database-ca needs TLS"),
        (&["--redis-url", "hunter2", "--service-key", &key], "--redis-url"),
        (&["--redis-url", &redis, "--redis-ca", "gone", "--service-key", &key], "--redis-ca"),
        (&["--metrics-listen", &busy], "--metrics-listen: can't listen"),
        (&["--log", "damka=loud"], "--log is not a log filter"),
    ] {
        let error = refusal(damka().arg("serve").args(flags).current_dir(folder));
        assert!(error.contains(cause) && !error.contains("hunter2"), "{flags:?}: {error}");
    }
}

#[tokio::test]
async fn a_wrong_setting_of_traces_stops_the_start_and_is_named() {
    let collector = Collector::start().await;
    for (variable, value) in [
        ("OTEL_EXPORTER_OTLP_ENDPOINT", "me:hunter2@collector"),
        ("OTEL_EXPORTER_OTLP_PROTOCOL", "http/xml"),
        ("OTEL_TRACES_EXPORTER", "zipkin"),
        ("OTEL_TRACES_SAMPLER", "parentbased_ratio"),
        ("OTEL_TRACES_SAMPLER_ARG", "5%"),
        ("OTEL_TRACES_SAMPLER_ARG", "5"),
    ] {
        let mut site = Site::plan_alone(&[]);
        collector.watch(&mut site);
        site.set("OTEL_TRACES_SAMPLER", "traceidratio");
        let error = refusal(site.command("all").env(variable, value));
        assert!(error.contains(&format!("{variable}:")) && !error.contains("hunter2"), "{error}");
    }
}

#[tokio::test]
async fn a_misspelt_variable_is_named_and_its_value_is_not() {
    let (mut site, log) = (Site::plan_alone(&["--log", "warn"]), NamedTempFile::new().unwrap());
    site.command("all").env("DAMKA_REDIS_ULR", "hunter2").stderr(log.reopen().unwrap());
    site.start_all().await;
    let log = fs::read_to_string(log).unwrap();
    let warnings: Vec<_> = log.lines().filter(|line| line.contains("no such setting")).collect();
    assert!(matches!(warnings[..], [only] if only.contains("DAMKA_REDIS_ULR")), "{log}");
    assert!(!log.contains("hunter2"), "{log}");
}

async fn a_newer_database_stops_the_start(mut site: Site, process: &str) {
    site.admin(&["migrate"]);
    let newer = "INSERT INTO seaql_migrations VALUES ('m999_future', 0)";
    site.database("rating").await.execute_unprepared(newer).await.unwrap();
    let error = refusal(site.command(process));
    assert!(error.contains("rating") && error.contains("a newer Damka"), "{error}");
}

#[tokio::test]
async fn a_newer_sqlite_file_stops_the_start() {
    a_newer_database_stops_the_start(Site::plan_alone(&[]), "all").await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL and Redis"]
async fn a_newer_postgres_database_stops_the_start() {
    a_newer_database_stops_the_start(Site::plan_cluster(&[]).await, "rating").await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL and Redis"]
async fn processes_that_migrate_empty_databases_together_all_succeed() {
    let site = Site::plan_cluster(&[]).await;
    let migrate = |()| site.admin_command(&["migrate"]).stderr(Stdio::piped()).spawn().unwrap();
    for migration in [(); 4].map(migrate) {
        let output = migration.wait_with_output().unwrap();
        assert!(output.status.success(), "{output:?}");
    }
}

#[tokio::test]
async fn admin_finds_the_site_by_the_file_that_serve_reads() {
    let (site, scratch) = (Site::alone(&[]).await, TempDir::new().unwrap());
    site.nobody().register("ann").await;
    let settings = format!("data_dir = '{}'\nlog_format = 'json'", site.folder().display());
    fs::write(scratch.path().join("damka.toml"), settings).unwrap();
    for (arguments, variable, is_found) in [
        ("--config damka.toml role ann moderator", None, true),
        ("role ann moderator --config damka.toml", None, true),
        ("role ann moderator", Some(("DAMKA_CONFIG", "damka.toml")), true),
        ("role ann moderator --config damka.toml --data-dir elsewhere", None, false),
        ("--data-dir elsewhere role ann moderator --config damka.toml", None, false),
        ("role ann moderator --config damka.toml", Some(("DAMKA_DATA_DIR", "elsewhere")), false),
    ] {
        let mut admin = damka();
        admin.arg("admin").args(arguments.split(' ')).envs(variable).current_dir(&scratch);
        let output = admin.output().unwrap();
        let is_lost = String::from_utf8_lossy(&output.stderr).contains("no site in elsewhere");
        assert_eq!((output.status.success(), is_lost), (is_found, !is_found), "{arguments}");
    }
}

#[test]
fn a_flag_beats_the_environment_which_beats_the_file() {
    let scratch = TempDir::new().unwrap();
    let settings = "\u{feff}listen = '127.0.0.1:0'\r\ndata-dir = 'from_file'\r\nengine_threads = 1\r\nrate_limits = false\r\n";
    fs::write(scratch.path().join("damka.toml"), settings).unwrap();
    for (variable, flags, used) in [
        (Some("from_variable"), &["--data-dir", "from_flag"][..], "from_flag"),
        (Some("from_variable"), &[], "from_variable"),
        (None, &[], "from_file"),
    ] {
        assert!(!scratch.path().join(used).exists());
        let mut serve = damka();
        serve
            .arg("serve")
            .args(flags)
            .env("DAMKA_CONFIG", "damka.toml")
            .envs(variable.map(|dir| ("DAMKA_DATA_DIR", dir)));
        let mut child = serve.current_dir(scratch.path()).stdout(Stdio::piped()).spawn().unwrap();
        let line = BufReader::new(child.stdout.take().unwrap()).lines().next();
        child.kill().unwrap();
        child.wait().unwrap();
        assert!(line.unwrap().unwrap().contains("http://127.0.0.1:"));
        assert!(scratch.path().join(used).join("game.db").exists(), "{used}");
    }
}

#[tokio::test]
async fn the_site_names_its_version_and_the_operators_download() {
    let (version, link) = (env!("CARGO_PKG_VERSION"), "https://files.example/damka.tar.gz");
    for (flags, link) in [(&[][..], None), (&["--download-url", link], Some(link))] {
        let about = Site::alone(flags).await.nobody().get("/site").await.ok();
        let languages = ["de", "en", "es", "fr", "it", "nl", "pl", "pt-BR", "ru", "tr", "uk"];
        assert_eq!(
            about,
            json!({"name": "Damka", "version": version, "download_url": link, "addresses": [], "languages": languages, "announcement": null, "maintenance": false, "revision": 0, "providers": [], "email": false})
        );
    }
    for no_link in ["javascript:alert(1)", "files.example/damka.tar.gz"] {
        let (status, _, error) = run(&["serve", "--download-url", no_link], "");
        assert!(status == 2 && error.contains("write it as https://"), "{error}");
    }
}

#[cfg(feature = "web")]
#[tokio::test]
async fn every_screens_address_is_the_page_and_a_missing_asset_is_not() {
    let site = Site::alone(&[]).await;
    let get = async |path: &str| {
        Reply::to(site.nobody().http.get(format!("http://{}{path}", site.address()))).await
    };
    let page = get("/").await;
    assert!(
        page.text.starts_with("<!doctype html>")
            && page.headers.contains_key("content-security-policy")
    );
    let unlisted = concat!(r#"<meta name="robots" content="noindex">"#, "</head>");
    assert_eq!(get("/game/k3Xq9TbA").await.text, page.text.replace("</head>", unlisted));
    get("/assets/gone.js").await.refused(404, "route_not_found");
    get("/api/v2/games").await.refused(404, "route_not_found");
    assert_eq!(get("/healthz").await.status, 200);
}

#[tokio::test]
async fn the_committed_openapi_document_is_the_one_served() {
    let site = Site::alone(&[]).await;
    let served: Reply = site.nobody().get("/openapi.json").await;
    assert_eq!(served.ok()["openapi"], "3.1.0");
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../docs/openapi.json");
    if std::env::var_os("UPDATE_OPENAPI").is_some() {
        fs::write(&path, &served.text).unwrap();
    }
    let committed: serde_json::Value = serde_json::from_slice(&fs::read(path).unwrap()).unwrap();
    assert!(committed == served.json(), "it has changed: run this test with UPDATE_OPENAPI=1");
}
