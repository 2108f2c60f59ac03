//! The tables. Times are milliseconds since 1970.

damka_runtime::entities! {
    /// A game that is yet to be examined.
    queued in "queue" {
        #[sea_orm(primary_key, auto_increment = false)]
        pub game_id: String,
        /// Its `GameEnded`, as JSON.
        pub game: String,
        /// A replica claims it by putting this off.
        pub due_at: i64,
    }

    /// One player's part in an examined game.
    examined in "examined_games" {
        #[sea_orm(primary_key, auto_increment = false)]
        pub user_id: String,
        #[sea_orm(primary_key, auto_increment = false)]
        pub game_id: String,
        pub opponent_id: String,
        pub variant: String,
        /// Empty for an untimed game.
        pub speed: String,
        pub result: String,
        /// A `Play`, as JSON.
        pub play: String,
        pub thrown: bool,
        pub left: bool,
        pub ended_at: i64,
    }

    /// A player's latest games in one variant at one speed, for others to be compared with.
    summary in "summaries" {
        #[sea_orm(primary_key, auto_increment = false)]
        pub user_id: String,
        #[sea_orm(primary_key, auto_increment = false)]
        pub variant: String,
        #[sea_orm(primary_key, auto_increment = false)]
        pub speed: String,
        pub rating: i64,
        pub choices: i64,
        /// `Figures`, as JSON.
        pub figures: String,
        pub losses: i64,
        pub left: i64,
        pub played_at: i64,
    }

    case in "cases" {
        #[sea_orm(primary_key, auto_increment = false)]
        pub user_id: String,
        /// With spaces between.
        pub grounds: String,
        pub open: bool,
        pub opened_at: i64,
        /// When a moderator last decided it, or zero.
        pub closed_at: i64,
    }
}
