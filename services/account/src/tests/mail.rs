//! Which emails are queued. The browser's tests hand them to a real server.

use damka_proto::account::v1::UpdateEmailRequest;
use damka_runtime::notices::About;
use damka_types::NotificationKind;

use super::*;
use crate::mail::REMINDER_DELAY;

/// Takes the messages out of the queue, and returns their addresses and bodies.
async fn sent(store: &Store) -> Vec<(String, String)> {
    let mut sent = Vec::new();
    for mail in store.due_mails(Timestamp::NEVER).await.unwrap() {
        store.forget_mail(&mail.id).await.unwrap();
        sent.push((mail.address, mail.body));
    }
    sent
}

fn ticket(body: &str) -> &str {
    body.split_once('#').unwrap().1.lines().next().unwrap()
}

/// Ann has given an address, and been sent this ticket.
async fn with_address(accounts: &Accounts) -> (Mailer, Caller, String) {
    let server = MailServer::new("smtp://localhost?tls=off", "Club <club@example.org>").unwrap();
    let mailer = Mailer::new(accounts.store.clone(), server, "https://club.example".into());
    let ann = caller(&accounts.register(&request("ann"), None, "ann", "12345").await.unwrap());
    let (address, language) = (Some("ann@example.org".into()), "nl".into());
    let change =
        UpdateEmailRequest { caller: ann.field(), password: "12345".into(), address, language };
    accounts.change_email(Some(&mailer), change, NOW).await.unwrap();
    let ticket = ticket(&sent(&accounts.store).await[0].1).to_owned();
    (mailer, ann, ticket)
}

on_both_databases! {
    async fn only_a_confirmed_address_gets_a_link_for_a_password_and_the_link_works_once(database: TestDatabase) {
        let (accounts, _) = open(&database).await;
        let (mailer, _, confirmation) = with_address(&accounts).await;
        let ask = async |name| accounts.send_recovery_mail(Some(&mailer), name, NOW).await.unwrap();
        ask("ann").await;
        ask("nobody").await;
        assert_eq!(sent(&accounts.store).await, []);
        let recover = async |ticket: &str, now| accounts.recover_by_mail(&TokenRequest { now, ..request(&id::random()) }, ticket, "54321").await;
        assert_eq!(recover(&confirmation, NOW).await.unwrap_err().code, "ticket_not_found");

        accounts.confirm_email(&confirmation, NOW).await.unwrap();
        for _ in 0..5 {
            ask("ANN").await;
        }
        let links = sent(&accounts.store).await;
        assert_eq!((links.len(), &*links[0].0), (3, "ann@example.org"));
        assert!(recover(ticket(&links[0].1), NOW + Duration::from_secs(3600)).await.is_err());
        recover(ticket(&links[0].1), NOW).await.unwrap();
        for (_, body) in &links {
            assert_eq!(recover(ticket(body), NOW).await.unwrap_err().code, "ticket_not_found");
        }
        accounts.sign_in(&request("in"), "ann", "54321").await.unwrap();
    }

    async fn notifications_that_stay_unread_are_told_once_in_one_email_to_whoever_asks(database: TestDatabase) {
        let (accounts, profiles) = open(&database).await;
        let (mailer, ann, confirmation) = with_address(&accounts).await;
        accounts.confirm_email(&confirmation, NOW).await.unwrap();
        let notifications = Notifications::start(&testing::context(), accounts.store.clone(), Vec::new()).await.unwrap();
        let notify = async |version| {
            let kinds = [(About::Conversation, NotificationKind::Message), (About::Game("game"), NotificationKind::YourTurn)];
            let notices = kinds.map(|(about, kind)| about.notice([&ann.id; 2], Some(kind), version));
            notifications.apply(&notices, NOW).await.unwrap();
        };
        let told_by = async |now| {
            mailer.queue_reminders(now).await.unwrap();
            sent(&accounts.store).await
        };
        let due = NOW + REMINDER_DELAY;
        notify(1).await;
        assert_eq!(told_by(due).await, []);

        profiles.update_settings(&ann, Settings { notify_by_email: Some(true), ..Settings::default() }).await.unwrap();
        notify(2).await;
        accounts.store.mark_notifications_read(&ann.id).await.unwrap();
        assert_eq!(told_by(due).await, []);

        notify(3).await;
        assert_eq!(told_by(NOW).await, []);
        let told = told_by(due).await;
        assert!(told.len() == 1 && told[0].1.contains("correspondentiepartij.\nJe hebt een bericht."), "{told:?}");
        assert_eq!(told_by(due).await, []);
    }
}
