//! A service's own database: opening it, its schema, its time, and reading it a page at a time.

pub mod database;
pub(crate) mod group_commit;
pub(crate) mod page;
pub mod schema;
pub(crate) mod shared_time;
