//! A proxy on loopback, which stands for the network and for the name of a managed server.

use tokio::{
    io::{copy, copy_bidirectional, sink},
    net::{TcpListener, TcpStream},
    sync::watch,
    task::JoinHandle,
};

/// It needs a runtime with several threads, since a test blocks its own while processes start.
pub(crate) struct Relay {
    pub(crate) address: String,
    /// Where new connections lead. None while it is silent.
    target: watch::Sender<Option<String>>,
    silences: watch::Sender<()>,
    task: JoinHandle<()>,
}

impl Relay {
    pub(crate) async fn to(target: &str) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let address = listener.local_addr().unwrap().to_string();
        let (target, silences) =
            (watch::Sender::new(Some(target.to_owned())), watch::Sender::new(()));
        let (targets, silenced) = (target.clone(), silences.clone());
        let task = tokio::spawn(async move {
            while let Ok((client, _)) = listener.accept().await {
                tokio::spawn(carry(client, silenced.subscribe(), targets.borrow().clone()));
            }
        });
        Self { address, target, silences, task }
    }

    /// Connections that are open stay as they are.
    pub(crate) fn lead_to(&self, target: &str) {
        self.target.send_replace(Some(target.to_owned()));
    }

    /// Every connection stays open and never carries a byte again, as do new ones until
    /// [`Self::lead_to`].
    pub(crate) fn silence(&self) {
        self.target.send_replace(None);
        self.silences.send_replace(());
    }
}

impl Drop for Relay {
    fn drop(&mut self) {
        self.task.abort();
    }
}

async fn carry(mut client: TcpStream, mut silenced: watch::Receiver<()>, target: Option<String>) {
    // It outlives the silence, so that the server is not told either.
    let mut server;
    if let Some(target) = target {
        let Ok(connected) = TcpStream::connect(target).await else { return };
        server = connected;
        client.set_nodelay(true).and(server.set_nodelay(true)).ok();
        tokio::select! {
            _ = copy_bidirectional(&mut client, &mut server) => return,
            _ = silenced.changed() => {}
        }
    }
    copy(&mut client, &mut sink()).await.ok();
}
