//! How many connections and sockets each address has open.
//!
//! Many people may share an address, so one of them must not be able to shut out the rest by
//! holding connections: at the limit the oldest is closed, and the new one is let in. Sockets are
//! counted apart, and are never closed for another's sake.

use std::{
    collections::{BTreeMap, HashMap},
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
    },
};

use parking_lot::Mutex;
use tokio::sync::Notify;

use super::{address::Address, counter::Counter};

const MAX_CONNECTIONS_PER_ADDRESS: usize = 2000;
pub(crate) const MAX_SOCKETS_PER_ADDRESS: usize = 20_000;

#[derive(Default)]
pub(crate) struct Connections {
    /// What closes each, in the order of their arrival.
    http: Mutex<HashMap<Address, BTreeMap<u64, Arc<Notify>>>>,
    sockets: Counter<Address>,
    arrivals: AtomicU64,
}

/// One connection. A socket keeps it after HTTP has handed the connection over.
pub(crate) struct Connection {
    all: Arc<Connections>,
    address: Address,
    arrival: u64,
    place: Mutex<Place>,
    displaced: Arc<Notify>,
}

#[derive(Clone, Copy, PartialEq)]
enum Place {
    Http,
    Socket,
    Uncounted,
}

impl Connections {
    pub(crate) fn admit(self: &Arc<Self>, address: Address, is_counted: bool) -> Connection {
        let (arrival, displaced) = (self.arrivals.fetch_add(1, Ordering::Relaxed), Arc::default());
        if is_counted {
            let mut http = self.http.lock();
            let open = http.entry(address).or_default();
            open.insert(arrival, Arc::clone(&displaced));
            if open.len() > MAX_CONNECTIONS_PER_ADDRESS
                && let Some((_, oldest)) = open.pop_first()
            {
                oldest.notify_one();
            }
        }
        let place = Mutex::new(if is_counted { Place::Http } else { Place::Uncounted });
        Connection { all: self.clone(), address, arrival, place, displaced }
    }
}

impl Connection {
    /// Completes when it has to make room for a newer one.
    pub(crate) async fn displaced(&self) {
        self.displaced.notified().await;
    }

    /// False if its address has too many sockets.
    pub(crate) fn become_socket(&self) -> bool {
        if *self.place.lock() != Place::Http {
            return true;
        }
        let has_room = self.all.sockets.take(&self.address, MAX_SOCKETS_PER_ADDRESS);
        if has_room {
            self.move_to(Place::Socket);
        }
        has_room
    }

    /// It no longer takes one of its address's places.
    pub(crate) fn stop_counting(&self) {
        self.move_to(Place::Uncounted);
    }

    fn move_to(&self, place: Place) {
        let left = std::mem::replace(&mut *self.place.lock(), place);
        match left {
            Place::Http => {
                let mut http = self.all.http.lock();
                let Some(open) = http.get_mut(&self.address) else { return };
                open.remove(&self.arrival);
                if open.is_empty() {
                    http.remove(&self.address);
                }
            }
            Place::Socket => {
                self.all.sockets.give_back(&self.address);
            }
            Place::Uncounted => {}
        }
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.stop_counting();
    }
}

#[cfg(test)]
mod tests {
    use futures::FutureExt;

    use super::*;

    fn school() -> Address {
        Address([192, 0, 2, 1].into())
    }

    fn is_displaced(connection: &Connection) -> bool {
        connection.displaced().now_or_never().is_some()
    }

    #[test]
    fn a_new_connection_displaces_the_oldest_of_its_address_and_no_socket() {
        let all = Arc::<Connections>::default();
        let socket = all.admit(school(), true);
        let elsewhere = all.admit(Address([192, 0, 2, 2].into()), true);
        assert!(socket.become_socket());
        let held: Vec<_> =
            (0..=MAX_CONNECTIONS_PER_ADDRESS).map(|_| all.admit(school(), true)).collect();
        assert!(is_displaced(&held[0]));
        assert!(!held[1..].iter().chain([&socket, &elsewhere]).any(is_displaced));

        drop((held, socket, elsewhere));
        assert!(all.http.lock().is_empty() && all.sockets.holders().is_empty());
    }

    #[test]
    fn an_address_has_only_so_many_sockets_unless_it_is_not_counted() {
        let all = Arc::<Connections>::default();
        let open =
            |is_counted| Some(all.admit(school(), is_counted)).filter(Connection::become_socket);
        let mut sockets: Vec<_> =
            (0..MAX_SOCKETS_PER_ADDRESS).map(|_| open(true).unwrap()).collect();
        assert!(open(true).is_none() && open(false).is_some());
        sockets.pop();
        assert!(open(true).is_some());
    }
}
