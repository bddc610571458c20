//! The two pages that read nothing: the rest of the menu, and the call for help.

use askama::Template;
use care::Labels;

use super::Body;
use crate::web::viewer::Viewer;

#[derive(Template)]
#[template(path = "pages/more.html")]
struct More<'a> {
    v: &'a Viewer,
    t: &'a Labels,
}

#[derive(Template)]
#[template(path = "pages/help.html")]
struct Help<'a> {
    v: &'a Viewer,
    t: &'a Labels,
}

pub async fn more(v: &Viewer) -> Body {
    Ok(More { v, t: &v.t }.to_string())
}

pub async fn help(v: &Viewer) -> Body {
    Ok(Help { v, t: &v.t }.to_string())
}
