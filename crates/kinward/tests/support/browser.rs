//! A browser with no JavaScript: it keeps cookies, and posts forms with their page's token.

use std::collections::BTreeMap;

use reqwest::header::HeaderMap;
use reqwest::{Method, RequestBuilder};
use url::form_urlencoded::Serializer;

use super::{Family, Running, http};

#[derive(Clone)]
pub struct Browser {
    pub url: String,
    pub cookies: BTreeMap<String, String>,
    client: reqwest::Client,
}

pub struct Page {
    pub status: u16,
    pub headers: HeaderMap,
    pub html: String,
}

pub fn encoded(fields: &[(&str, &str)]) -> String {
    Serializer::new(String::new()).extend_pairs(fields).finish()
}

/// A link's path and query.
pub fn path_of(link: &str) -> &str {
    &link[link.match_indices('/').nth(2).unwrap().0..]
}

impl Browser {
    pub fn new(url: &str) -> Self {
        Self { url: url.into(), cookies: BTreeMap::new(), client: http() }
    }

    /// Signed in by a link from the operator.
    pub async fn of(server: &Running, family: &Family, name: &str) -> Self {
        let (mut browser, link) = (Self::new(&server.url), server.app.invite(&family.id, name, false).await.unwrap());
        assert_eq!(browser.post(path_of(&link), &[]).await.location(), "/welcome");
        browser
    }

    pub fn request(&self, method: Method, path: &str) -> RequestBuilder {
        let cookies: Vec<_> = self.cookies.iter().map(|(name, value)| format!("{name}={value}")).collect();
        self.client.request(method, format!("{}{path}", self.url)).header("Cookie", cookies.join("; "))
    }

    pub async fn send(&mut self, request: RequestBuilder) -> Page {
        let response = request.send().await.unwrap();
        for line in response.headers().get_all("set-cookie") {
            let (name, value) = line.to_str().unwrap().split(';').next().unwrap().split_once('=').unwrap();
            self.cookies.insert(name.into(), value.into());
        }
        Page {
            status: response.status().as_u16(),
            headers: response.headers().clone(),
            html: response.text().await.unwrap(),
        }
    }

    pub async fn get(&mut self, path: &str) -> Page {
        self.send(self.request(Method::GET, path)).await
    }

    pub async fn post(&mut self, path: &str, fields: &[(&str, &str)]) -> Page {
        self.send(self.request(Method::POST, path).body(encoded(fields))).await
    }

    pub async fn token(&mut self) -> String {
        self.get("/help").await.value_of("_token").into()
    }

    /// Posts as one of the app's own forms would.
    pub async fn press(&mut self, path: &str, fields: &[(&str, &str)]) -> Page {
        let token = self.token().await;
        self.post(path, &[&[("_token", &*token)], fields].concat()).await
    }

    pub async fn is_signed_in(&mut self) -> bool {
        self.get("/more").await.status == 200
    }
}

impl Page {
    pub fn location(&self) -> &str {
        self.headers.get("location").unwrap_or_else(|| panic!("{} {}", self.status, self.html)).to_str().unwrap()
    }

    pub fn between(&self, before: &str, after: &str) -> &str {
        self.html
            .split_once(before)
            .unwrap_or_else(|| panic!("no {before} in {}", self.html))
            .1
            .split(after)
            .next()
            .unwrap()
    }

    pub fn value_of(&self, name: &str) -> &str {
        self.between(&format!("name=\"{name}\" value=\""), "\"")
    }

    /// What Kinward said to a button, or why there is no page.
    pub fn speech(&self) -> &str {
        self.between("data-speech>", "</p>")
    }
}
