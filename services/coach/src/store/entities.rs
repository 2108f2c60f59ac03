//! The tables. Times are milliseconds since 1970.

damka_runtime::entities! {
    /// The row that is locked to change a user's other rows, and their tombstone once erased.
    learner in "learners" {
        #[sea_orm(primary_key, auto_increment = false)]
        pub user_id: String,
        pub erased: bool,
    }

    completion in "completions" {
        #[sea_orm(primary_key, auto_increment = false)]
        pub user_id: String,
        #[sea_orm(primary_key, auto_increment = false)]
        pub lesson: String,
        /// The most so far.
        pub stars: i64,
        /// The first time.
        pub completed_at: i64,
    }
}
