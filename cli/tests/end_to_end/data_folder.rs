//! A data folder that has lost a file, or that others can read.

use std::fs;

use tempfile::TempDir;

use crate::{harness::Site, starting::refusal};

#[tokio::test]
async fn a_lost_database_is_named_and_stops_the_start_and_a_backup() {
    let (mut site, scratch) = (Site::alone(&[]).await, TempDir::new().unwrap());
    site.nobody().register("ann").await;
    site.kill_all();
    let (kept, backup) = (scratch.path().join("kept"), scratch.path().join("backup"));
    for service in ["account", "chat", "coach", "game", "matchmaking", "rating"] {
        let file = site.folder().join(format!("{service}.db"));
        fs::copy(&file, &kept).unwrap();
        fs::write(&file, "").unwrap();
        let mut errors = vec![refusal(site.command("all"))];
        errors.push(refusal(&mut site.admin_command(&["backup", backup.to_str().unwrap()])));
        fs::remove_file(&file).unwrap();
        // As 0.1.0 leaves a folder.
        fs::remove_file(site.folder().join("databases")).unwrap();
        errors.push(refusal(site.command("all")));
        errors.push(refusal(&mut site.admin_command(&["migrate"])));
        assert!(errors.iter().all(|it| it.contains(&format!("{service}.db is"))), "{errors:?}");
        assert!(!file.exists() && !backup.exists());
        fs::copy(&kept, &file).unwrap();
    }

    let list = site.folder().join("databases");
    fs::remove_file(site.folder().join("coach.db")).unwrap();
    fs::write(&list, fs::read_to_string(&list).unwrap().replace("coach.db\n", "").trim()).unwrap();
    let address = site.address().to_owned();
    site.set("DAMKA_LISTEN", &address);
    site.start_all().await;
    site.nobody().get("/users/ann").await.ok();
    assert_eq!(fs::read_to_string(list).unwrap().lines().count(), 10);
}

#[tokio::test]
async fn a_first_start_that_was_interrupted_starts_again() {
    for made in [&[][..], &["account"], &["account", "game"]] {
        let mut site = Site::plan_alone(&[]);
        made.iter().for_each(|service| drop(site.admin(&["migrate", service])));
        fs::write(site.folder().join("rating.db"), "").unwrap();
        site.start_all().await;
        site.nobody().register("ann").await;
    }
}

#[cfg(unix)]
#[tokio::test]
async fn databases_and_keys_are_private_in_a_folder_that_others_can_read() {
    use std::os::unix::fs::PermissionsExt;

    let mut site = Site::plan_alone(&[]);
    fs::set_permissions(site.folder(), fs::Permissions::from_mode(0o755)).unwrap();
    for _start in ["the first", "one after others were let in"] {
        site.start_all().await;
        site.kill_all();
        let files = fs::read_dir(site.folder()).unwrap().map(|entry| entry.unwrap().path());
        let is_secret = |name: &str| name.contains(".db") || name.contains("key");
        let files: Vec<_> =
            files.filter(|file| is_secret(file.file_name().unwrap().to_str().unwrap())).collect();
        assert!(files.len() > 8, "{files:?}");
        for file in files {
            assert_eq!(file.metadata().unwrap().permissions().mode() & 0o077, 0, "{file:?}");
            fs::set_permissions(file, fs::Permissions::from_mode(0o644)).unwrap();
        }
    }
}
