use url::form_urlencoded;

/// The names and values of a query or a posted form, in order.
#[derive(Clone, Debug, Default)]
pub struct Fields(pub Vec<(String, String)>);

impl Fields {
    pub fn parse(encoded: impl AsRef<[u8]>) -> Self {
        // PostgreSQL takes no NUL in text, and a browser ends each line of a text box with CR LF.
        let pairs = form_urlencoded::parse(encoded.as_ref());
        Self(pairs.map(|(name, value)| (name.into(), value.replace('\0', "\u{fffd}").replace("\r\n", "\n"))).collect())
    }

    /// Those that are not blank.
    pub fn all<'a>(&'a self, name: &str) -> impl Iterator<Item = &'a str> {
        let named = self.0.iter().filter(move |(other, value)| other == name && !value.trim().is_empty());
        named.map(|(_, value)| value.as_str())
    }

    /// The last that is not blank, so that a hidden field can give a default.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.all(name).last()
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.iter().any(|(other, _)| other == name)
    }

    pub fn encode<'a>(pairs: impl IntoIterator<Item = (&'a str, &'a str)>) -> String {
        form_urlencoded::Serializer::new(String::new()).extend_pairs(pairs).finish()
    }
}
