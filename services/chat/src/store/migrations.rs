//! The schema's history. A released migration is never changed.

use damka_runtime::{
    notices, outbox,
    schema::{index, table},
};
use sea_orm_migration::{prelude::*, schema::*};

damka_runtime::migrator!(
    [damka_runtime::feed::Migration, outbox::Migration(notices::CONSUMER)],
    Messages: "m001_messages",
    RepliesByAuthor: "m002_replies_by_author",
    KeptReports: "m003_kept_reports",
    HeldMessages: "m004_held_messages",
    ActionSubjects: "m005_action_subjects",
    Evidence: "m006_evidence",
    Appeals: "m007_appeals",
);

#[async_trait::async_trait]
impl MigrationTrait for Messages {
    async fn up(&self, manager: &SchemaManager) -> Result<(), DbErr> {
        let messages = [
            text("id"),
            text("room"),
            text("user_id"),
            text_null("recipient_id"),
            text("text"),
            text_null("phrase_id"),
            boolean("unread"),
            big_integer("created_at"),
            text_null("reply_user_id"),
            text_null("reply_text"),
            big_integer_null("replied_at"),
        ];
        manager.create_table(table("messages", &["id"], messages)).await?;
        manager.create_index(index("messages", &["room", "created_at", "id"])).await?;
        manager.create_index(index("messages", &["user_id"])).await?;
        manager.create_index(index("messages", &["recipient_id", "unread"])).await?;

        let conversations = [
            text("user_id"),
            text("other_id"),
            big_integer("updated_at"),
            big_integer("cleared_at"),
        ];
        manager
            .create_table(table("conversations", &["user_id", "other_id"], conversations))
            .await?;
        manager.create_index(index("conversations", &["other_id"])).await?;

        let reports = [
            text("id"),
            text("reporter_id"),
            text("user_id"),
            text_null("message_id"),
            text_null("message_text"),
            text("reason"),
            boolean("open"),
            big_integer("created_at"),
        ];
        manager.create_table(table("reports", &["id"], reports)).await?;
        manager.create_index(index("reports", &["open", "created_at", "id"])).await?;
        manager.create_index(index("reports", &["reporter_id"])).await?;
        manager.create_index(index("reports", &["user_id"])).await?;

        let actions = [
            text("id"),
            text("moderator_id"),
            text("kind"),
            text("user_id"),
            text_null("message_id"),
            text_null("report_id"),
            big_integer_null("minutes"),
            text("note"),
            big_integer("created_at"),
        ];
        manager.create_table(table("actions", &["id"], actions)).await?;
        manager.create_index(index("actions", &["created_at", "id"])).await
    }
}

/// Without it, erasing a user reads the whole guest book.
#[async_trait::async_trait]
impl MigrationTrait for RepliesByAuthor {
    async fn up(&self, manager: &SchemaManager) -> Result<(), DbErr> {
        let mut replies = index("messages", &["reply_user_id"]);
        replies.and_where(Expr::col("reply_user_id").is_not_null());
        manager.create_index(replies).await
    }
}

#[async_trait::async_trait]
impl MigrationTrait for KeptReports {
    async fn up(&self, manager: &SchemaManager) -> Result<(), DbErr> {
        let mut reports = Table::alter();
        reports.table("reports").add_column(big_integer_null("kept_until"));
        manager.alter_table(reports).await?;
        manager.create_index(index("reports", &["kept_until"])).await
    }
}

#[async_trait::async_trait]
impl MigrationTrait for HeldMessages {
    async fn up(&self, manager: &SchemaManager) -> Result<(), DbErr> {
        let held = boolean("held").default(false).take();
        manager.alter_table(Table::alter().table("messages").add_column(held).take()).await?;
        manager.create_index(index("messages", &["held", "created_at", "id"])).await
    }
}

#[async_trait::async_trait]
impl MigrationTrait for ActionSubjects {
    async fn up(&self, manager: &SchemaManager) -> Result<(), DbErr> {
        manager
            .alter_table(Table::alter().table("actions").add_column(text_null("subject_id")).take())
            .await
    }
}

#[async_trait::async_trait]
impl MigrationTrait for Evidence {
    async fn up(&self, manager: &SchemaManager) -> Result<(), DbErr> {
        for (table, column) in [("reports", "room"), ("actions", "message_text")] {
            manager
                .alter_table(Table::alter().table(table).add_column(text_null(column)).take())
                .await?;
        }
        manager.create_index(index("actions", &["user_id"])).await
    }
}

#[async_trait::async_trait]
impl MigrationTrait for Appeals {
    async fn up(&self, manager: &SchemaManager) -> Result<(), DbErr> {
        let appeal = boolean("appeal").default(false).take();
        manager.alter_table(Table::alter().table("reports").add_column(appeal).take()).await
    }
}
