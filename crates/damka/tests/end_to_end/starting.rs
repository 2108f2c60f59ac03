//! What an operator meets: settings, refusals to start, and what is served besides the API.

use std::{
    fs,
    io::{BufRead, BufReader},
    net::TcpListener,
    path::Path,
    process::Stdio,
};

use tempfile::TempDir;

use crate::harness::{Reply, Site, damka};

/// The one line that a failed start prints.
fn refusal(folder: &Path, flags: &[&str]) -> String {
    let mut serve = damka();
    let output = serve
        .arg("serve")
        .args(flags)
        .env("DAMKA_LISTEN", "127.0.0.1:0")
        .current_dir(folder)
        .output()
        .unwrap();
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
        ("damaged/game.db", "this is no database, however long it goes on"),
        ("key.toml", "colour = 'red'"),
        ("value.toml", "rate_limits = 'maybe'"),
        ("syntax.toml", "# keys\nservice_key = hunter2"),
    ] {
        fs::write(folder.join(name), text).unwrap();
    }
    let key = "k".repeat(32);

    for (flags, cause) in [
        (&["--listen", &busy][..], &*format!("can't listen on {busy}")),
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
    ] {
        let error = refusal(folder, flags);
        assert!(error.contains(cause) && !error.contains("hunter2"), "{flags:?}: {error}");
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
    assert_eq!(get("/game/k3Xq9TbA").await.text, page.text);
    get("/assets/gone.js").await.refused(404, "route_not_found");
    get("/api/v2/games").await.refused(404, "route_not_found");
    assert_eq!(get("/healthz").await.status, 200);
}

#[tokio::test]
async fn the_committed_openapi_document_is_the_one_served() {
    let site = Site::alone(&[]).await;
    let served: Reply = site.nobody().get("/openapi.json").await;
    assert_eq!(served.ok()["openapi"], "3.1.0");
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs/openapi.json");
    if std::env::var_os("UPDATE_OPENAPI").is_some() {
        fs::write(&path, &served.text).unwrap();
    }
    let committed: serde_json::Value = serde_json::from_slice(&fs::read(path).unwrap()).unwrap();
    assert!(committed == served.json(), "it has changed: run this test with UPDATE_OPENAPI=1");
}
