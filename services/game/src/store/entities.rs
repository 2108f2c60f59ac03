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
        /// Whether it is between users, and so shown to spectators.
        pub listed: bool,
        pub created_at: i64,
        /// The last entry that set the deadline, which is not always the log's head.
        pub seq: i64,
        /// No later than the time when somebody must look at the game.
        pub due_at: Option<i64>,
        pub correspondence: bool,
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

    /// What one player keeps to themselves about a game.
    notes in "notes" {
        #[sea_orm(primary_key, auto_increment = false)]
        pub user_id: String,
        #[sea_orm(primary_key, auto_increment = false)]
        pub game_id: String,
        pub text: String,
        /// A JSON object.
        pub conditional_moves: Option<String>,
        pub created_at: i64,
    }

    holiday in "holidays" {
        #[sea_orm(primary_key, auto_increment = false)]
        pub user_id: String,
        /// How many the user had before it.
        #[sea_orm(primary_key, auto_increment = false)]
        pub number: i64,
        pub started_at: i64,
        pub ends_at: i64,
    }

    pulse in "pulses" {
        #[sea_orm(primary_key, auto_increment = false)]
        pub node: String,
        pub role: String,
        pub at: i64,
        /// The names of the databases that a game replica has, with commas between them.
        pub databases: Option<String>,
    }

    outage in "outages" {
        #[sea_orm(primary_key, auto_increment = false)]
        pub id: String,
        pub started_at: i64,
        pub ended_at: i64,
        /// The gateway or database that was silent, unless it touched everybody.
        pub node: Option<String>,
    }

    /// One visit of a user to a gateway. Of each kind, only one can be open.
    connection in "connections" {
        #[sea_orm(primary_key, auto_increment = false)]
        pub user_id: String,
        #[sea_orm(primary_key, auto_increment = false)]
        pub gateway: String,
        #[sea_orm(primary_key, auto_increment = false)]
        pub by_socket: bool,
        #[sea_orm(primary_key, auto_increment = false)]
        pub since: i64,
        pub until: Option<i64>,
    }

    /// Where a shard of the logs is, as far as this database knows. With no row it is in the main one.
    #[derive(serde::Serialize)]
    shard in "shards" {
        #[sea_orm(primary_key, auto_increment = false)]
        pub shard: String,
        /// How many times it has moved.
        pub epoch: i64,
        pub database: String,
        /// While it is being copied from here, each game that changes is noted in `changed_logs`.
        pub is_leaving: bool,
    }

    /// One row, which says which database this is.
    identity in "identity" {
        #[sea_orm(primary_key, auto_increment = false)]
        pub id: i64,
        pub site_id: String,
        pub name: String,
        /// The id of the last run that moved shards. No other may write.
        pub mover: String,
    }

    day in "days" {
        /// Since 1970, in UTC.
        #[sea_orm(primary_key, auto_increment = false)]
        pub day: i64,
        /// How many ended on it.
        pub games: i64,
    }
}
