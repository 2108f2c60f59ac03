//! The tables. Times are milliseconds since 1970.

damka_runtime::entities! {
    #[derive(Default)]
    message in "messages" {
        #[sea_orm(primary_key, auto_increment = false)]
        pub id: String,
        pub room: String,
        pub user_id: String,
        pub recipient_id: Option<String>,
        pub text: String,
        pub phrase_id: Option<String>,
        pub unread: bool,
        pub created_at: i64,
        pub reply_user_id: Option<String>,
        pub reply_text: Option<String>,
        pub replied_at: Option<i64>,
        /// It waits for a moderator.
        pub held: bool,
    }

    /// One user's side of a conversation. They see nothing up to `cleared_at`.
    conversation in "conversations" {
        #[sea_orm(primary_key, auto_increment = false)]
        pub user_id: String,
        #[sea_orm(primary_key, auto_increment = false)]
        pub other_id: String,
        pub updated_at: i64,
        pub cleared_at: i64,
    }

    report in "reports" {
        #[sea_orm(primary_key, auto_increment = false)]
        pub id: String,
        pub reporter_id: String,
        pub user_id: String,
        pub message_id: Option<String>,
        pub message_text: Option<String>,
        /// Where the message was written.
        pub room: Option<String>,
        pub reason: String,
        /// Its author asks for their own mark as a cheat to be taken away.
        pub appeal: bool,
        pub open: bool,
        /// Set once its author or its subject is erased. It goes then, or when it is decided.
        pub kept_until: Option<i64>,
        pub created_at: i64,
    }

    action in "actions" {
        #[sea_orm(primary_key, auto_increment = false)]
        pub id: String,
        pub moderator_id: String,
        pub kind: String,
        pub user_id: String,
        pub message_id: Option<String>,
        /// What a removed message said, until its author is erased.
        pub message_text: Option<String>,
        pub report_id: Option<String>,
        pub minutes: Option<i64>,
        pub note: String,
        /// The club, tournament or league that it was done to.
        pub subject_id: Option<String>,
        pub created_at: i64,
    }
}
