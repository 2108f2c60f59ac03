//! What the services of one process share.

use std::sync::Arc;

use crate::{
    Readiness, Redis, Secret, Tasks,
    bus::{Bus, MemoryBus, RedisBus},
    presence::{Apart, MemoryPresence, Presence, RedisPresence},
};

/// Handed to every service as it starts.
#[derive(Clone)]
pub struct Context {
    /// Announces what has been committed.
    pub bus: Arc<dyn Bus>,
    /// When each user was last seen. The gateway writes it.
    pub presence: Arc<dyn Presence>,
    /// Whether the process should be sent work.
    pub readiness: Readiness,
    /// The credential that services show each other.
    pub service_key: Secret,
    /// The process's background work.
    pub tasks: Tasks,
}

impl Context {
    /// With Redis, the bus and presence are shared with other processes.
    pub fn new(service_key: Secret, redis: Option<Redis>) -> Self {
        let (bus, presence): (Arc<dyn Bus>, Arc<dyn Presence>) = match redis {
            Some(redis) => {
                let [real, simulated] = ["presence", "load:presence"]
                    .map(|name| RedisPresence::named(redis.clone(), name));
                (Arc::new(RedisBus::new(redis)), Arc::new(Apart { real, simulated }))
            }
            None => {
                let [real, simulated] = [(); 2].map(|()| MemoryPresence::default());
                (Arc::new(MemoryBus::default()), Arc::new(Apart { real, simulated }))
            }
        };
        Self {
            bus,
            presence,
            readiness: Readiness::default(),
            service_key,
            tasks: Tasks::default(),
        }
    }
}
