//! One contract, for both buses.

use std::time::Duration;

use damka_proto::game::v1::Update;

use super::*;
use crate::{id, testing};

fn news(seq: u32) -> News {
    News::Game(Update { seq, ..Update::default() })
}

async fn next(signals: &mut mpsc::Receiver<Signal>) -> Signal {
    tokio::time::timeout(Duration::from_secs(20), signals.recv()).await.unwrap().unwrap()
}

async fn contract(bus: &dyn Bus) {
    let [first, second, other] = [(); 3].map(|()| Topic::game(&id::random().into()));
    let heard =
        |topic: &Topic, seq| Signal::News(topic.clone(), Arc::new(news(seq)), Trace::default());
    let (one, mut one_hears) = bus.listen();
    let (two, mut two_hears) = bus.listen();
    bus.check().await.unwrap();

    one.subscribe(first.clone()).await;
    one.subscribe(first.clone()).await;
    one.subscribe(second.clone()).await;
    two.subscribe(first.clone()).await;
    bus.publish(other, news(0));
    (1..=100).for_each(|seq| bus.publish(first.clone(), news(seq)));
    for seq in 1..=100 {
        assert_eq!(next(&mut one_hears).await, heard(&first, seq), "once, and in order");
        assert_eq!(next(&mut two_hears).await, heard(&first, seq), "by every listener");
    }

    one.unsubscribe(first.clone());
    one.subscribe(second.clone()).await;
    bus.publish(first.clone(), news(101));
    bus.publish(second.clone(), news(102));
    assert_eq!(next(&mut one_hears).await, heard(&second, 102));
    assert_eq!(next(&mut two_hears).await, heard(&first, 101));
}

#[tokio::test]
async fn the_memory_bus_keeps_the_contract() {
    contract(&MemoryBus::default()).await;
}

#[tokio::test]
#[ignore = "needs Redis"]
async fn the_redis_bus_keeps_the_contract_and_resubscribes() {
    let bus = RedisBus::new(testing::redis().await);
    contract(&bus).await;

    let topic = Topic::game(&id::random().into());
    let (listener, mut hears) = bus.listen();
    listener.subscribe(topic.clone()).await;
    testing::cut_subscribers().await;
    assert_eq!(next(&mut hears).await, Signal::Gap);
    bus.publish(topic.clone(), news(1));
    assert_eq!(next(&mut hears).await, Signal::News(topic, Arc::new(news(1)), Trace::default()));
}

#[tokio::test]
#[ignore = "needs Redis"]
async fn two_sites_on_one_redis_do_not_hear_each_other() {
    let (key, other_key) = (crate::Secret::generate(), crate::Secret::generate());
    let bus = async |database: u8, key| {
        let url = format!("{}/{database}", testing::redis_url());
        RedisBus::new(crate::Redis::connect(&url, None, key).await.unwrap())
    };
    let buses = [bus(0, &key).await, bus(0, &other_key).await, bus(1, &key).await];
    let mut listeners = buses.each_ref().map(Bus::listen);
    for (listener, _) in &listeners {
        listener.subscribe(Topic::lobby()).await;
    }
    // Each waits for its own news, by when the others' listeners would have been sent it too.
    for (seq, (bus, (_, hears))) in (0..).zip(buses.iter().zip(&mut listeners)) {
        let heard = loop {
            bus.publish(Topic::lobby(), news(seq));
            // Another test cuts every subscriber's connection.
            if let Signal::News(_, heard, _) = next(hears).await {
                break heard;
            }
        };
        assert_eq!(*heard, news(seq));
    }
}

#[tokio::test]
async fn a_listener_that_falls_behind_hears_of_the_gap() {
    let bus = MemoryBus::default();
    let (listener, mut hears) = bus.listen();
    listener.subscribe(Topic::lobby()).await;
    (0..2 * BACKLOG as u32).for_each(|seq| bus.publish(Topic::lobby(), news(seq)));
    assert_eq!(std::iter::from_fn(|| hears.try_recv().ok()).last(), Some(Signal::Gap));
}
