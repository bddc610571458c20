//! The package that registers this server as an Alexa+ add-on.

use serde_json::{Value, json};

use crate::settings::Settings;

const ICON_SIZES: [u32; 6] = [64, 72, 88, 126, 180, 241];

pub fn manifest(settings: &Settings) -> Value {
    let base = &settings.public_url;
    let picture = |name: &str| format!("{base}/assets/latest/{name}.png");
    let icons =
        ICON_SIZES.map(|size| json!({ "size": format!("{size}x{size}"), "uri": picture(&format!("icon-{size}")) }));
    let listing = json!({
        "name": { "value": "Kinward" },
        "shortDescription": "Helps a family look after someone: it finds the jobs that nobody has, and asks who can take them.",
        "fullDescription": "Kinward keeps a family's appointments, jobs and medicine reminders on their own server. It \
            notices work that has no owner, such as a ride to the doctor, and asks the right person. It contacts nobody \
            without a yes. You need an invitation from the family that runs the server.\n\nKinward records and reminds. \
            It is not a medical device, gives no medical advice and does not call emergency services. In an emergency, \
            call 911.",
        "examplePhrases": [
            "What needs doing for Mom this week?",
            "I have an eye check-up tomorrow at ten.",
            "Ask whoever is free to do the ride.",
            "Where is the water valve?",
        ],
        "privacyAndCompliance": { "privacyPolicyUrl": format!("{base}/privacy"), "termsOfUseUrl": format!("{base}/terms") },
        "mediaAssets": {
            "icons": { "light": icons },
            "carouselImages": [{ "uri": picture("poster"), "altText": "Kinward: it asks, and never assigns", "size": "600x900" }],
        },
    });
    json!({
        "manifestVersion": "1.0",
        "accountLinking": { "enabled": true },
        "storeListing": { "distributionCountries": ["US"], "locales": { "en-US": listing } },
        "integrations": [{ "type": "MCP", "config": { "endpoints": { "default": { "type": "HTTPS", "uri": settings.mcp_url() } } } }],
    })
}
