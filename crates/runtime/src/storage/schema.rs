//! Short forms for sea-orm's entities and migrations.

use sea_orm::sea_query::{ColumnDef, Index, IndexCreateStatement, Table, TableCreateStatement};

/// A table with this primary key.
pub fn table(
    name: &'static str,
    key: &[&'static str],
    columns: impl IntoIterator<Item = ColumnDef>,
) -> TableCreateStatement {
    let mut table = Table::create();
    table.table(name).primary_key(&mut over(key));
    for column in columns {
        table.col(column);
    }
    table
}

/// An index on these columns, named after them.
pub fn index(table: &'static str, columns: &[&'static str]) -> IndexCreateStatement {
    let mut index = over(columns);
    index.name(format!("{table}_by_{}", columns.join("_"))).table(table);
    index
}

fn over(columns: &[&'static str]) -> IndexCreateStatement {
    let mut index = Index::create();
    for column in columns {
        index.col(*column);
    }
    index
}

/// A module with a sea-orm entity for each `name in "table" { fields }`.
#[macro_export]
macro_rules! entities {
    ($($(#[$meta:meta])* $name:ident in $table:tt { $($fields:tt)* })*) => {$(
        #[allow(unreachable_pub, reason = "sea-orm derives public items from the model")]
        pub(crate) mod $name {
            use sea_orm::entity::prelude::*;

            $(#[$meta])*
            #[derive(Clone, Debug, PartialEq, Eq, DeriveEntityModel)]
            #[sea_orm(table_name = $table)]
            pub struct Model { $($fields)* }

            #[derive(Clone, Copy, Debug, EnumIter, DeriveRelation)]
            pub enum Relation {}

            impl ActiveModelBehavior for ActiveModel {}
        }
    )*};
}

/// A service's `Migrator`, and a unit struct for each `Name: "stored name"`, in order. Shared
/// migrations come first, in brackets.
#[macro_export]
macro_rules! migrator {
    ($([$($shared:expr),*],)? $($migration:ident: $name:literal),* $(,)?) => {
        /// Makes and upgrades this service's database.
        pub struct Migrator;

        impl sea_orm_migration::MigratorTrait for Migrator {
            fn migrations() -> Vec<Box<dyn sea_orm_migration::MigrationTrait>> {
                vec![$($(Box::new($shared),)*)? $(Box::new($migration)),*]
            }
        }

        $(
            struct $migration;

            impl sea_orm_migration::MigrationName for $migration {
                fn name(&self) -> &'static str {
                    $name
                }
            }
        )*
    };
}
