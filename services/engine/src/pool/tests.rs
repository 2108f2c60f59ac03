use futures::{FutureExt, future::BoxFuture};
use tokio::sync::mpsc;

use super::{
    Priority::{Analysis, Live},
    *,
};

type Caller<'a, T> = BoxFuture<'a, Result<T>>;

fn ask<'a, T: Send + 'static>(
    pool: &'a Pool,
    priority: Priority,
    search: impl Fn(Duration, &AtomicBool) -> T + Send + Sync + 'static,
) -> Caller<'a, T> {
    let run = async move {
        pool.run(priority, &"ann".into(), move |_, share, stop| search(share, stop)).await
    };
    let mut caller = run.boxed();
    assert!((&mut caller).now_or_never().is_none(), "the thread is taken");
    caller
}

/// Takes the thread until it is told to stop, and says each time that it begins.
async fn occupy(pool: &Pool, priority: Priority) -> (Caller<'_, ()>, mpsc::Receiver<()>) {
    let (begins, mut begun) = mpsc::channel(2);
    let caller = ask(pool, priority, move |_, stop| {
        begins.try_send(()).unwrap();
        while !stop.load(Ordering::Relaxed) {
            thread::yield_now();
        }
    });
    begun.recv().await;
    (caller, begun)
}

#[tokio::test]
async fn a_full_queue_refuses_at_once_and_callers_who_go_free_it() {
    let pool = Pool::new(NonZeroUsize::MIN);
    let busy = occupy(&pool, Live).await;
    let waiting: Vec<_> = (0..QUEUE_PER_THREAD).map(|_| ask(&pool, Live, |_, _| ())).collect();
    assert!(pool.run(Live, &"ann".into(), |_, _, _| ()).await.unwrap_err().is_passing());

    drop((waiting, busy));
    assert_eq!(pool.run(Live, &"ann".into(), |_, share, _| share).await, Ok(SHARED_TIME));
}

#[tokio::test]
async fn under_load_each_move_gets_less_time() {
    let pool = Pool::new(NonZeroUsize::MIN);
    let busy = occupy(&pool, Live).await;
    let mut callers: Vec<_> = (0..30).map(|_| ask(&pool, Live, |share, _| share)).collect();
    drop(busy);
    assert_eq!(callers.remove(0).await, Ok(SHARED_TIME / 30));
}

#[tokio::test]
async fn a_move_goes_ahead_of_analysis_that_has_waited_longer() {
    let pool = Pool::new(NonZeroUsize::MIN);
    let busy = occupy(&pool, Live).await;
    let served = Arc::new(Mutex::new(Vec::new()));
    let callers = [Analysis, Live].map(|priority| {
        let served = served.clone();
        ask(&pool, priority, move |_, _| served.lock().push(priority))
    });
    drop(busy);
    futures::future::join_all(callers).await;
    assert_eq!(*served.lock(), [Live, Analysis]);
}

#[tokio::test]
async fn a_running_analysis_makes_way_for_a_move_and_begins_again() {
    let pool = Pool::new(NonZeroUsize::MIN);
    let (mut analysis, mut begun) = occupy(&pool, Analysis).await;
    assert_eq!(pool.run(Live, &"bob".into(), |_, _, _| 7).await, Ok(7));
    assert!((&mut analysis).now_or_never().is_none());
    assert_eq!(begun.recv().await, Some(()));
}

#[tokio::test]
async fn a_thread_outlives_a_search_that_panics() {
    let pool = Pool::new(NonZeroUsize::MIN);
    let fault =
        pool.run(Live, &"ann".into(), |_, _, _| -> u8 { panic!("a fault") }).await.unwrap_err();
    assert!(fault.is_our_fault());
    assert_eq!(pool.run(Live, &"ann".into(), |_, _, _| 7).await, Ok(7));
}
