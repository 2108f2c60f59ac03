//! The tables. Times are milliseconds since 1970.

damka_runtime::entities! {
    completion in "completions" {
        #[sea_orm(primary_key, auto_increment = false)]
        pub user_id: String,
        #[sea_orm(primary_key, auto_increment = false)]
        pub lesson: String,
        /// The best result so far is kept.
        pub stars: i64,
        /// This is when the lesson was first completed.
        pub completed_at: i64,
    }

    /// A user's first try at a puzzle. Their rating in a variant follows from the sum of the points.
    attempt in "attempts" {
        #[sea_orm(primary_key, auto_increment = false)]
        pub user_id: String,
        #[sea_orm(primary_key, auto_increment = false)]
        pub puzzle_id: String,
        pub variant: String,
        pub solved: bool,
        pub rating: i64,
        pub points: i64,
        pub ended_at: i64,
    }

    review in "reviews" {
        #[sea_orm(primary_key, auto_increment = false)]
        pub user_id: String,
        /// It follows from the sequence.
        #[sea_orm(primary_key, auto_increment = false)]
        pub id: String,
        /// An encoded `Sequence`.
        pub sequence: Vec<u8>,
        /// A JSON list with an `Evaluation` for each position so far.
        pub findings: String,
        /// The length of that list.
        pub positions: i64,
        pub created_at: i64,
    }
}
