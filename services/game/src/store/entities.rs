//! The tables. Times are milliseconds since 1970, by the database's clock.

damka_runtime::entities! {
    /// The log, which is the record. Its key settles every race.
    #[derive(serde::Serialize)]
    entry in "entries" {
        #[sea_orm(primary_key, auto_increment = false)]
        pub game_id: String,
        #[sea_orm(primary_key, auto_increment = false)]
        pub seq: i64,
        pub at: i64,
        pub request_id: Option<String>,
        /// A JSON array.
        pub events: String,
    }

    #[derive(serde::Serialize)]
    live_game in "live_games" {
        #[sea_orm(primary_key, auto_increment = false)]
        pub id: String,
        pub variant: String,
        /// Whether it is between people, and so shown to spectators.
        pub listed: bool,
        pub created_at: i64,
        /// The last entry that set the deadline, which is not always the log's head.
        pub seq: i64,
        /// No later than the time when somebody must look at the game.
        pub due_at: Option<i64>,
    }

    /// Who is in a live game. It goes when that does.
    #[derive(serde::Serialize)]
    player in "players" {
        #[sea_orm(primary_key, auto_increment = false)]
        pub game_id: String,
        #[sea_orm(primary_key, auto_increment = false)]
        pub user_id: String,
    }

    #[derive(serde::Serialize)]
    past_game in "past_games" {
        #[sea_orm(primary_key, auto_increment = false)]
        pub game_id: String,
        #[sea_orm(primary_key, auto_increment = false)]
        pub user_id: String,
        pub variant: String,
        pub ended_at: i64,
        pub result: String,
        pub favourite: bool,
        /// A JSON object.
        pub summary: String,
    }

    pulse in "pulses" {
        #[sea_orm(primary_key, auto_increment = false)]
        pub node: String,
        pub role: String,
        pub at: i64,
    }

    outage in "outages" {
        #[sea_orm(primary_key, auto_increment = false)]
        pub id: String,
        pub started_at: i64,
        pub ended_at: i64,
    }
}
