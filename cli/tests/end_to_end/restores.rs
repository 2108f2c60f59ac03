//! What a restore does not undo, and what it brings back besides the databases.

use std::{fs, path::Path};

use aws_lc_rs::digest::{SHA256, digest};
use reqwest::Method;
use serde_json::{Map, json};
use tempfile::TempDir;

use crate::{
    backups::inside,
    friends::ask,
    harness::{Client, Site, eventually, id},
    sanctions::moderator,
};

const BOARD: &str = ".b.b.b\no.o.o.\n.o.o.o\no.o.o.\n.o.o.o\nw.w.w.\n";

async fn app(owner: &Client) -> Client {
    owner.with(&owner.post("/me/tokens", json!({"name": "bot"})).await)
}

#[tokio::test]
async fn bans_deletions_passwords_and_revocations_outlast_a_restore_and_sign_ins_do_not() {
    // With a key that a restore can't replace, every access token has to be revoked.
    let mut site = Site::alone(&["--signing-keys", &"k".repeat(32)]).await;
    let (scratch, nobody) = (TempDir::new().unwrap(), site.nobody());
    let (backup, moderator) = (inside(&scratch, "backup"), moderator(&site).await);
    let (ann, bob) = (nobody.register("ann").await, nobody.register("bob").await);
    let (leaver, guest, joiner) =
        (nobody.register("leaver").await, nobody.guest().await, nobody.guest().await);
    nobody.register("pest").await;
    let (kept, revoked) = (app(&bob).await, app(&bob).await);
    leaver.post("/guest-book", json!({"text": "Hello."})).await.ok();
    site.admin(&["backup", &backup]);

    moderator.post("/moderation/actions", json!({"action": "ban", "user": "pest"})).await.ok();
    leaver.send(Method::DELETE, "/me", json!({"password": "12345"})).await.ok();
    ann.put("/me/password", json!({"password": "12345", "new_password": "changed"})).await.ok();
    bob.delete(&format!("/me/tokens/{}", id(&revoked.session))).await.ok();
    joiner.register("joiner").await;
    let later = nobody.with(&nobody.sign_in("bob", "12345").await);
    let guest = guest.with(&guest.refresh().await);

    site.kill_all();
    // The second restore meets one that was cut short after the site had been set aside.
    site.admin(&["restore", &backup, "--overwrite"]);
    let mut names = fs::read_dir(site.folder()).unwrap().flatten().map(|entry| entry.file_name());
    let aside = names.find(|name| name.to_string_lossy().starts_with("replaced-")).unwrap();
    fs::write(site.folder().join("restoring"), aside.as_encoded_bytes()).unwrap();
    fs::remove_file(site.folder().join("account.db")).unwrap();
    site.admin(&["restore", &backup, "--overwrite"]);
    site.start_all().await;

    let nobody = site.nobody();
    nobody.sign_in("pest", "12345").await.refused(403, "banned");
    for (name, password, status) in [
        ("leaver", "12345", 401),
        ("ann", "12345", 401),
        ("ann", "changed", 201),
        ("joiner", "12345", 201),
    ] {
        assert_eq!(nobody.sign_in(name, password).await.status, status, "{name}, {password}");
    }
    nobody
        .post("/accounts", json!({"name": "leaver", "password": "12345"}))
        .await
        .refused(409, "name_taken");
    eventually("the leaver is erased", async || {
        nobody.ids("/guest-book").await.is_empty().then_some(())
    })
    .await;
    for ended in [&ann, &bob, &later, &moderator, &revoked] {
        assert_eq!(ended.get("/me").await.status, 401, "{}", ended.session);
    }
    bob.refresh().await.refused(401, "invalid_refresh_token");
    kept.get("/me").await.ok();
    guest.refresh().await.ok();
}

#[tokio::test]
async fn a_restore_gives_a_child_no_friend_from_before_child_mode() {
    let (mut site, scratch) = (Site::alone(&[]).await, TempDir::new().unwrap());
    let (child, pal) = (site.nobody().register("child").await, site.nobody().register("pal").await);
    ask(&child, "pal").await;
    ask(&pal, "child").await;
    let backup = inside(&scratch, "backup");
    site.admin(&["backup", &backup]);
    child.put("/me/child-mode", json!({"on": true, "pin": "2468"})).await.ok();
    site.kill_all();
    site.admin(&["restore", &backup, "--overwrite"]);
    site.start_all().await;
    let child = child.with(&child.sign_in("child", "12345").await);
    assert_eq!(child.each("/me/friend-requests", "incoming").await, json!([true]));
}

#[tokio::test]
async fn over_accounts_that_cannot_be_read_every_sign_in_and_personal_token_ends() {
    let (mut site, scratch) = (Site::alone(&[]).await, TempDir::new().unwrap());
    let (backup, ann) = (inside(&scratch, "backup"), site.nobody().register("ann").await);
    let bot = app(&ann).await;
    site.admin(&["backup", &backup]);
    let later = site.nobody().with(&site.nobody().sign_in("ann", "12345").await);
    site.kill_all();
    fs::write(site.folder().join("account.db"), "this is no database, however long").unwrap();
    fs::remove_file(site.folder().join("account.db-wal")).unwrap();

    let output = site.admin_command(&["restore", &backup, "--overwrite"]).output().unwrap();
    let said = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.success() && said.contains("account.db can't be read"), "{said}");
    site.start_all().await;
    for ended in [&ann, &later, &bot] {
        assert_eq!(ended.get("/me").await.status, 401);
    }
    site.nobody().sign_in("ann", "12345").await.ok();
}

#[tokio::test]
#[ignore = "needs PostgreSQL and Redis"]
async fn a_restore_on_postgres_is_finished_from_the_databases_that_it_replaces() {
    let mut site = Site::cluster().await;
    let (moderator, ann) = (moderator(&site).await, site.nobody().register("ann").await);
    let restored = Site::plan_cluster(&[]).await;
    let (from, to) =
        (site.database_url("account").unwrap(), restored.database_url("account").unwrap());
    let dump =
        std::process::Command::new("pg_dump").args(["--inserts", "--no-owner", &from]).output();
    let dump = String::from_utf8(dump.unwrap().stdout).unwrap();
    let sql: Vec<_> = dump.lines().filter(|line| !line.starts_with('\\')).collect();
    let db = sea_orm::Database::connect(to).await.unwrap();
    sea_orm::ConnectionTrait::execute_unprepared(&db, &sql.join("\n")).await.unwrap();
    moderator.post("/moderation/actions", json!({"action": "ban", "user": ann.name()})).await.ok();
    site.kill_all();

    let mut site = restored;
    site.admin(&["finish-restore", "--replaced-url", &from]);
    site.start_all().await;
    site.nobody().sign_in("ann", "12345").await.refused(403, "banned");
    moderator.at(site.address()).refresh().await.refused(401, "invalid_refresh_token");
}

#[tokio::test]
async fn a_backup_has_the_operators_boards_wherever_they_are() {
    let (site, scratch) = (Site::plan_alone(&[]), TempDir::new().unwrap());
    let (backup, boards) = (inside(&scratch, "backup"), inside(&scratch, "boards"));
    fs::create_dir(&boards).unwrap();
    fs::write(Path::new(&boards).join("Small one.txt"), BOARD).unwrap();
    site.admin(&["migrate"]);
    site.admin(&["backup", &backup, "--boards-dir", &boards]);

    let mut copy = Site::plan_alone(&[]);
    copy.admin(&["restore", &backup]);
    copy.start_all().await;
    copy.nobody().get("/variants/small-one/moves").await.ok();

    fs::write(Path::new(&backup).join("boards/Small one.txt"), "changed").unwrap();
    let output = site.admin_command(&["restore", &backup, "--overwrite"]).output().unwrap();
    assert!(String::from_utf8(output.stderr).unwrap().contains("Small one.txt has changed"));
}

#[tokio::test]
async fn a_backup_of_the_first_release_restores_over_its_site_and_leaves_the_boards() {
    let released = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released/0.1.0/sqlite");
    let (mut site, backup, mut sums) = (Site::plan_alone(&[]), TempDir::new().unwrap(), Map::new());
    for service in ["account", "chat", "coach", "game", "matchmaking", "rating"] {
        let name = format!("{service}.db");
        let bytes = fs::read(released.join(&name)).unwrap();
        for folder in [site.folder(), backup.path()] {
            fs::write(folder.join(&name), &bytes).unwrap();
        }
        let sum: String =
            digest(&SHA256, &bytes).as_ref().iter().map(|it| format!("{it:02x}")).collect();
        sums.insert(name, sum.into());
    }
    let manifest =
        json!({"version": "0.1.0", "taken_at": "2026-01-01T00:00:00+00:00", "sha256": sums});
    fs::write(backup.path().join("backup.json"), manifest.to_string()).unwrap();
    fs::create_dir(site.folder().join("boards")).unwrap();
    fs::write(site.folder().join("boards/Small one.txt"), BOARD).unwrap();

    let restore = ["restore", backup.path().to_str().unwrap(), "--overwrite"];
    let said = String::from_utf8(site.admin_command(&restore).output().unwrap().stderr).unwrap();
    assert!(said.contains("as on the site it replaces") && said.contains("Restored"), "{said}");
    site.start_all().await;
    site.nobody().sign_in("pest", "12345").await.refused(403, "banned");
    site.nobody().get("/variants/small-one/moves").await.ok();
}
