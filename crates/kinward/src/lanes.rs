//! Serves HTTP on one thread for each core, where a connection stays on the thread that accepted it.
//!
//! rmcp spawns four short tasks for a request. On a work-stealing runtime those wake other threads, which costs more
//! than it saves. A lane's connections take turns, so anything slow belongs in `spawn_blocking`.

use std::io;
use std::net::SocketAddr;
use std::num::NonZeroUsize;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::serve::{Listener, ListenerExt};
use tokio::net::TcpListener;
use tokio::sync::Barrier;
use tokio::task::JoinSet;
use tokio::{runtime, time};
use tokio_util::sync::CancellationToken;

use crate::https::Https;

/// How long requests in flight get to finish at shutdown.
const GRACE: Duration = Duration::from_secs(5);

/// Runs until `stopping` is cancelled, and cancels it if it ends for any other reason.
pub async fn serve(
    listener: TcpListener,
    https: Option<Https>,
    router: Router,
    stopping: CancellationToken,
) -> io::Result<()> {
    let _stop = stopping.clone().drop_guard();
    let listener = listener.into_std()?;
    let count = std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
    let all_done = Arc::new(Barrier::new(count));
    let mut lanes = JoinSet::new();
    for _ in 0..count {
        let lane = lane(listener.try_clone()?, https.clone(), router.clone(), stopping.clone(), all_done.clone());
        lanes.spawn_blocking(|| runtime::Builder::new_current_thread().enable_all().build()?.block_on(lane));
    }
    drop(listener);
    while let Some(ended) = lanes.join_next().await {
        ended??;
    }
    Ok(())
}

async fn lane(
    listener: std::net::TcpListener,
    https: Option<Https>,
    router: Router,
    stopping: CancellationToken,
    all_done: Arc<Barrier>,
) -> io::Result<()> {
    // Without this, a reply in two pieces waits 40 ms for the client's acknowledgement.
    let listener = TcpListener::from_std(listener)?.tap_io(|stream| drop(stream.set_nodelay(true)));
    let serving = async {
        match https {
            Some(https) => answer(https.around(listener), router, stopping.clone()).await?,
            None => answer(listener, router, stopping.clone()).await?,
        }
        // A database connection is driven by the lane that opened it, and another lane may still be using it.
        all_done.wait().await;
        Ok(())
    };
    let out_of_patience = async {
        stopping.cancelled().await;
        time::sleep(GRACE).await;
    };
    tokio::select! {
        served = serving => served,
        () = out_of_patience => Ok(()),
    }
}

async fn answer(
    listener: impl Listener<Addr = SocketAddr>,
    router: Router,
    stopping: CancellationToken,
) -> io::Result<()> {
    // axum gives the peer's address only from a listener that has been tapped.
    let (listener, service) = (listener.tap_io(|_| ()), router.into_make_service_with_connect_info::<SocketAddr>());
    axum::serve(listener, service).with_graceful_shutdown(stopping.cancelled_owned()).await
}
