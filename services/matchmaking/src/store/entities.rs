//! The tables. Times are milliseconds since 1970.

damka_runtime::entities! {
    /// The challenge is in `body`, as JSON. The other columns repeat what is searched by.
    #[derive(serde::Serialize)]
    challenge in "challenges" {
        #[sea_orm(primary_key, auto_increment = false)]
        pub id: String,
        pub version: i64,
        pub open: bool,
        /// Whether the lobby shows it.
        pub listed: bool,
        pub creator_id: String,
        pub invited_id: Option<String>,
        /// Whoever else has a seat, or has one kept for them.
        pub third_id: Option<String>,
        /// The game before a rematch. It is unique together with the number.
        pub rematch_of: Option<String>,
        pub rematch_number: i64,
        /// The creator, while it is their ticket or their challenge in the lobby. It is unique.
        pub waiting_id: Option<String>,
        pub created_at: i64,
        pub expires_at: i64,
        pub body: String,
        pub closed_at: Option<i64>,
        /// Set while it is a ticket that can be paired. Only those of one pool can meet.
        pub pool: Option<String>,
        /// Its place in the pool.
        pub rating: i64,
        /// When a round is next to look at it, if it waits and there is any need to.
        pub due_at: Option<i64>,
    }

    /// A game in which somebody let down a stranger.
    leave in "leaves" {
        #[sea_orm(primary_key, auto_increment = false)]
        pub user_id: String,
        #[sea_orm(primary_key, auto_increment = false)]
        pub game_id: String,
        pub at: i64,
    }
}
