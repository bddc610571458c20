//! Tells an open page when to fetch itself again.
//!
//! It speaks only when that page would look different, so it gives away nothing that is hidden from its reader.

use std::convert::Infallible;
use std::hash::{BuildHasher, RandomState};
use std::time::{Duration, Instant};

use axum::response::sse::{Event, KeepAlive};
use axum::response::{IntoResponse, Response, Sse};

use super::pages::{self, Page};
use super::viewer::Viewer;
use super::{Trouble, Visitor};

/// Time alone changes a page, as when a dose falls due. So does a device that is signed out.
const LOOK_AGAIN: Duration = Duration::from_secs(20);
/// A burst of changes is drawn once.
const SETTLE: Duration = Duration::from_millis(200);

/// The query is the page's own, with its path as `at`.
pub async fn stream(visitor: Visitor) -> Result<Response, Trouble> {
    let page = pages::ALL.iter().find(|page| Some(page.path) == visitor.query.get("at")).ok_or(Trouble::NOWHERE)?;
    Viewer::arriving(&visitor).await?;
    let news = async_stream::stream! {
        let (hasher, mut shown, mut drawn) = (RandomState::new(), None, None::<(i64, Instant)>);
        while let Ok(Some(pass)) = visitor.pass().await {
            if drawn.is_none_or(|(version, at)| version != pass.version() || at.elapsed() >= LOOK_AGAIN) {
                drawn = Some((pass.version(), Instant::now()));
                let Ok(looks) = draw(page, &visitor).await.map(|html| hasher.hash_one(html)) else { break };
                if shown.replace(looks) != Some(looks) {
                    yield Ok::<_, Infallible>(Event::default().data("changed"));
                }
                tokio::time::sleep(SETTLE).await;
            } else if visitor.app.stopping().run_until_cancelled(visitor.app.changed(&pass)).await.is_none() {
                return;
            }
        }
        // The page finds out why when it fetches itself.
        yield Ok(Event::default().data("changed"));
    };
    // An event, since a script cannot see a comment, and must be able to tell a quiet line from a dead one.
    let still_here = KeepAlive::new().event(Event::default().data("here"));
    Ok(([("x-accel-buffering", "no")], Sse::new(news).keep_alive(still_here)).into_response())
}

async fn draw(page: &Page, visitor: &Visitor) -> Result<String, Trouble> {
    let mut viewer = Viewer::of(visitor).await?;
    viewer.token.clear();
    Ok(page.html(&viewer, None).await?.1)
}
