//! The bus of a single process.

use std::{collections::HashSet, sync::Arc};

use async_trait::async_trait;
use futures::future::BoxFuture;
use parking_lot::RwLock;
use tokio::sync::mpsc;

use super::{BACKLOG, Bus, DROPPED, Listener, News, Signal, Topic, offer};
use crate::{Result, telemetry::Trace};

/// Hands news straight to the listeners in this process.
#[derive(Default)]
pub struct MemoryBus {
    listeners: RwLock<Vec<(Topics, mpsc::Sender<Signal>)>>,
}

#[derive(Clone, Default)]
struct Topics(Arc<RwLock<HashSet<Topic>>>);

#[async_trait]
impl Bus for MemoryBus {
    fn publish(&self, topic: Topic, news: News) {
        let news = Arc::new(news);
        for (topics, signals) in self.listeners.read().iter() {
            if topics.0.read().contains(&topic) {
                offer(signals, Signal::News(topic.clone(), news.clone(), Trace::current()), || {
                    Signal::Gap
                });
            }
        }
    }

    fn listen(&self) -> (Box<dyn Listener>, mpsc::Receiver<Signal>) {
        let (sender, signals) = mpsc::channel(BACKLOG);
        DROPPED.add(0, &[]);
        let topics = Topics::default();
        let mut listeners = self.listeners.write();
        listeners.retain(|(_, signals)| !signals.is_closed());
        listeners.push((topics.clone(), sender));
        (Box::new(topics), signals)
    }

    async fn check(&self) -> Result<()> {
        Ok(())
    }
}

impl Listener for Topics {
    fn subscribe(&self, topic: Topic) -> BoxFuture<'static, ()> {
        self.0.write().insert(topic);
        Box::pin(async {})
    }

    fn unsubscribe(&self, topic: Topic) {
        self.0.write().remove(&topic);
    }
}
