//! The tables. Times are milliseconds since 1970.

damka_runtime::entities! {
    rating in "ratings" {
        #[sea_orm(primary_key, auto_increment = false)]
        pub user_id: String,
        #[sea_orm(primary_key, auto_increment = false)]
        pub variant: String,
        pub rating: i64,
        pub games: i64,
        /// It is on no leaderboard, and counts towards nobody's rank.
        pub unlisted: bool,
    }

    /// What a game did to a rating. Its key is why a game counts once.
    change in "changes" {
        #[sea_orm(primary_key, auto_increment = false)]
        pub game_id: String,
        #[sea_orm(primary_key, auto_increment = false)]
        pub user_id: String,
        pub variant: String,
        pub rating: i64,
        pub points: i64,
        /// Which of the player's rated games in this variant it was.
        pub games: i64,
        pub applied_at: i64,
        /// The game's speed, and what it did to that speed's rating.
        pub speed: Option<String>,
        pub speed_points: i64,
        /// The points were lost to a cheat, and have been given back.
        pub refunded: bool,
    }

    /// A rating beside the overall one.
    category_rating in "category_ratings" {
        #[sea_orm(primary_key, auto_increment = false)]
        pub user_id: String,
        #[sea_orm(primary_key, auto_increment = false)]
        pub variant: String,
        /// A speed, or "practice".
        #[sea_orm(primary_key, auto_increment = false)]
        pub category: String,
        pub rating: i64,
        pub games: i64,
    }

    /// What a game with a bot did to a practice rating. Its key is why a game counts once.
    practice_change in "practice_changes" {
        #[sea_orm(primary_key, auto_increment = false)]
        pub game_id: String,
        #[sea_orm(primary_key, auto_increment = false)]
        pub user_id: String,
        pub variant: String,
        pub rating: i64,
        pub points: i64,
        pub games: i64,
        pub applied_at: i64,
    }

    /// Bots, cheats, and those who are banned for good. Their ratings are kept, but neither shown nor counted.
    banned in "banned_players" {
        #[sea_orm(primary_key, auto_increment = false)]
        pub user_id: String,
    }

    /// One who is marked as a cheat. Their games move no points.
    cheat in "cheats" {
        #[sea_orm(primary_key, auto_increment = false)]
        pub user_id: String,
        /// All their victims have their points back.
        pub settled: bool,
    }

    count in "rating_counts" {
        #[sea_orm(primary_key, auto_increment = false)]
        pub variant: String,
        #[sea_orm(primary_key, auto_increment = false)]
        pub rating: i64,
        pub players: i64,
    }
}
