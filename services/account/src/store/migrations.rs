//! The schema's history. A released migration is never changed.

use std::collections::HashSet;

use damka_runtime::schema::{index, table};
use sea_orm_migration::{prelude::*, schema::*};

use crate::name::Name;

damka_runtime::migrator!(
    Accounts: "m001_accounts",
    Guessers: "m002_guessers",
    LastingDecisions: "m003_lasting_decisions",
    BrowserLocks: "m004_browser_locks",
    Aliases: "m005_aliases",
    BotsAndFriends: "m006_bots_and_friends",
    Notifications: "m007_notifications",
    Pupils: "m008_pupils",
    MutedUsers: "m009_muted_users",
    WaysIn: "m010_ways_in",
    Administration: "m011_administration",
);

#[async_trait::async_trait]
impl MigrationTrait for Accounts {
    async fn up(&self, manager: &SchemaManager) -> Result<(), DbErr> {
        let users = [
            text("id"),
            text("name"),
            text_uniq("name_key"),
            text_null("look").unique_key().take(),
            text_null("folded_look").unique_key().take(),
            text_null("password_hash"),
            text_null("recovery_hash"),
            text("settings"),
            text("profile"),
            text_null("photo_id"),
            boolean("moderator"),
            big_integer("muted_until"),
            big_integer("banned_until"),
            text_null("child_lock"),
            text_null("child_pin_hash"),
            big_integer("created_at"),
        ];
        manager.create_table(table("users", &["id"], users)).await?;
        manager.create_index(index("users", &["child_lock"])).await?;

        let sessions = [
            text("id"),
            text("user_id"),
            boolean("personal"),
            text("label"),
            text("refresh_hash"),
            big_integer("created_at"),
            big_integer("refreshed_at"),
        ];
        manager.create_table(table("sessions", &["id"], sessions)).await?;
        manager.create_index(index("sessions", &["user_id"])).await?;
        manager.create_index(index("sessions", &["refreshed_at"])).await?;

        let blacklists = [text("owner_id"), text("listed_id"), big_integer("created_at")];
        manager.create_table(table("blacklists", &["owner_id", "listed_id"], blacklists)).await?;
        manager.create_index(index("blacklists", &["listed_id"])).await?;

        let photos = [text("id"), text_uniq("user_id"), blob("jpeg")];
        manager.create_table(table("photos", &["id"], photos)).await?;

        let guesses = [text("id"), text("target"), text("address"), big_integer("at")];
        manager.create_table(table("guesses", &["id"], guesses)).await?;
        manager.create_index(index("guesses", &["target"])).await?;
        manager.create_index(index("guesses", &["address"])).await?;

        let feed = [
            big_integer("seq"),
            text("user_id"),
            boolean("erased"),
            text_null("revoked_id"),
            big_integer("at"),
        ];
        manager.create_table(table("feed", &["seq"], feed)).await?;
        manager.create_index(index("feed", &["erased", "seq"])).await?;
        manager.create_index(index("feed", &["user_id"])).await?;
        manager
            .create_table(table("feed_head", &["id"], [big_integer("id"), big_integer("seq")]))
            .await?;
        let head = "INSERT INTO feed_head VALUES (1, 0)";
        manager.get_connection().execute_unprepared(head).await.map(drop)
    }
}

#[async_trait::async_trait]
impl MigrationTrait for Guessers {
    async fn up(&self, manager: &SchemaManager) -> Result<(), DbErr> {
        let mut guesses = Table::alter();
        guesses.table("guesses").add_column(text("guesser").default(""));
        manager.alter_table(guesses).await?;
        manager.drop_index(Index::drop().name("guesses_by_address").to_owned()).await
    }
}

#[async_trait::async_trait]
impl MigrationTrait for LastingDecisions {
    async fn up(&self, manager: &SchemaManager) -> Result<(), DbErr> {
        let mut users = Table::alter();
        users.table("users").add_column(big_integer("safeguards_changed_at").default(0));
        manager.alter_table(users).await?;
        manager.create_index(index("users", &["banned_until"])).await?;

        let held = [text("hash"), text("user_id"), big_integer("held_until")];
        manager.create_table(table("held_names", &["hash"], held)).await?;
        manager.create_index(index("held_names", &["user_id"])).await
    }
}

#[async_trait::async_trait]
impl MigrationTrait for BrowserLocks {
    async fn up(&self, manager: &SchemaManager) -> Result<(), DbErr> {
        let locks = [text("id"), text("pin_hash"), big_integer("used_at")];
        manager.create_table(table("browser_locks", &["id"], locks)).await?;
        manager.create_index(index("browser_locks", &["used_at"])).await?;

        let sessions =
            [text("session_id"), text("user_id"), text("lock_id"), big_integer("used_at")];
        manager.create_table(table("locked_sessions", &["session_id"], sessions)).await?;
        for column in ["user_id", "lock_id", "used_at"] {
            manager.create_index(index("locked_sessions", &[column])).await?;
        }
        let users = Table::alter().table("users").add_column(text_null("home_lock")).take();
        manager.alter_table(users).await
    }
}

#[async_trait::async_trait]
impl MigrationTrait for Aliases {
    async fn up(&self, manager: &SchemaManager) -> Result<(), DbErr> {
        let users = Table::alter().table("users").add_column(text_null("alias")).take();
        manager.alter_table(users).await?;
        manager.create_index(index("users", &["alias"]).unique().take()).await?;

        let db = manager.get_connection();
        let mut registered = Query::select();
        registered.columns(["id", "name_key"]).from("users");
        let rows = db.query_all(registered.and_where(Expr::col("password_hash").is_not_null()));
        let rows = rows.await?;
        let names = rows.iter().map(|row| row.try_get("", "name_key"));
        let mut taken: HashSet<String> = names.collect::<Result<_, _>>()?;
        for row in rows {
            let mut alias = Name::random_alias();
            while !taken.insert(alias.key()) {
                alias = Name::random_alias();
            }
            let mut give = Query::update();
            give.table("users").value("alias", alias.as_str());
            db.execute(give.and_where(Expr::col("id").eq(row.try_get::<String>("", "id")?)))
                .await?;
        }
        Ok(())
    }
}

#[async_trait::async_trait]
impl MigrationTrait for BotsAndFriends {
    async fn up(&self, manager: &SchemaManager) -> Result<(), DbErr> {
        let bot = boolean("bot").default(false).take();
        manager.alter_table(Table::alter().table("users").add_column(bot).take()).await?;
        manager.create_index(index("users", &["bot", "created_at"])).await?;
        // The names that begin with a text are then one range, whatever the database's locale.
        if manager.get_database_backend() == sea_orm::DbBackend::Postgres {
            let by_bytes = r#"ALTER TABLE users ALTER COLUMN name_key TYPE text COLLATE "C""#;
            manager.get_connection().execute_unprepared(by_bytes).await?;
        }

        let friendships =
            [text("id"), text("user_id"), text("friend_id"), big_integer("created_at")];
        manager.create_table(table("friendships", &["id"], friendships)).await?;
        manager.create_index(index("friendships", &["user_id", "friend_id"])).await?;
        manager.create_index(index("friendships", &["friend_id"])).await
    }
}

#[async_trait::async_trait]
impl MigrationTrait for Notifications {
    async fn up(&self, manager: &SchemaManager) -> Result<(), DbErr> {
        let notifications = [
            text("id"),
            text("user_id"),
            text("subject"),
            big_integer("version"),
            text_null("kind"),
            text("other_id"),
            boolean("read"),
            big_integer("created_at"),
            big_integer_null("push_at"),
        ];
        manager.create_table(table("notifications", &["id"], notifications)).await?;
        manager.create_index(index("notifications", &["user_id", "created_at", "id"])).await?;
        for column in ["other_id", "created_at", "push_at"] {
            manager.create_index(index("notifications", &[column])).await?;
        }

        let texts = ["session_id", "user_id", "endpoint", "p256dh", "auth"].map(text);
        let columns = texts.into_iter().chain([text_null("origin"), big_integer("created_at")]);
        let mut subscriptions = table("push_subscriptions", &["session_id"], columns);
        let mut of_a_session = ForeignKey::create();
        of_a_session.from("push_subscriptions", "session_id").to("sessions", "id");
        subscriptions.foreign_key(of_a_session.on_delete(ForeignKeyAction::Cascade));
        manager.create_table(subscriptions).await?;
        manager.create_index(index("push_subscriptions", &["user_id"])).await?;
        manager.create_index(index("push_subscriptions", &["endpoint"])).await?;

        manager.create_table(table("push_key", &["id"], [big_integer("id"), blob("pkcs8")])).await
    }
}

#[async_trait::async_trait]
impl MigrationTrait for Pupils {
    async fn up(&self, manager: &SchemaManager) -> Result<(), DbErr> {
        manager
            .alter_table(Table::alter().table("users").add_column(text_null("class_id")).take())
            .await?;
        manager.create_index(index("users", &["class_id"])).await
    }
}

#[async_trait::async_trait]
impl MigrationTrait for MutedUsers {
    async fn up(&self, manager: &SchemaManager) -> Result<(), DbErr> {
        manager.create_index(index("users", &["muted_until"])).await
    }
}

#[async_trait::async_trait]
impl MigrationTrait for WaysIn {
    async fn up(&self, manager: &SchemaManager) -> Result<(), DbErr> {
        for (table, column) in [
            ("users", blob_null("totp_secret")),
            ("users", big_integer("totp_step").default(0).take()),
            ("users", text_null("email")),
            ("users", text("email_language").default("").take()),
            ("sessions", text("scopes").default("").take()),
            ("notifications", big_integer_null("mail_at")),
        ] {
            manager.alter_table(Table::alter().table(table).add_column(column).take()).await?;
        }
        manager.create_index(index("notifications", &["mail_at"])).await?;

        let texts = ["id", "user_id", "label"].map(text).into_iter();
        let credentials = texts
            .chain(["provider_id", "passkey"].map(text_null))
            .chain([big_integer("created_at")]);
        manager.create_table(table("credentials", &["id"], credentials)).await?;
        manager.create_index(index("credentials", &["user_id"])).await?;

        let texts = ["ticket_hash", "kind", "state"].map(text).into_iter();
        let ceremonies = texts.chain([text_null("user_id"), big_integer("expires_at")]);
        manager.create_table(table("ceremonies", &["ticket_hash"], ceremonies)).await?;
        manager.create_index(index("ceremonies", &["user_id"])).await?;

        let texts = ["id", "user_id", "address", "subject", "body"].map(text).into_iter();
        let mails = texts.chain(["created_at", "due_at"].map(big_integer));
        manager.create_table(table("mails", &["id"], mails)).await
    }
}

#[async_trait::async_trait]
impl MigrationTrait for Administration {
    async fn up(&self, manager: &SchemaManager) -> Result<(), DbErr> {
        for (table, column) in [
            ("users", boolean("administrator").default(false).take()),
            ("users", text_null("title")),
            ("users", big_integer_null("marked_at")),
            ("feed", boolean("lapsed").default(false).take()),
        ] {
            manager.alter_table(Table::alter().table(table).add_column(column).take()).await?;
        }
        manager.create_index(index("users", &["marked_at"])).await?;
        let site = [
            big_integer("id"),
            text("announcement"),
            boolean("maintenance"),
            big_integer("revision"),
        ];
        manager.create_table(table("site", &["id"], site)).await?;
        for statement in [
            "INSERT INTO site VALUES (1, '', FALSE, 0)",
            "CREATE INDEX guests_by_created_at ON users (created_at) WHERE password_hash IS NULL",
        ] {
            manager.get_connection().execute_unprepared(statement).await?;
        }
        Ok(())
    }
}
