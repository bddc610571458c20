-- Runs on SQLite and on PostgreSQL. Times are nanoseconds since 1970. Hashes are SHA-256, in hex.
-- BYTEA is ciphertext. SQLite does not know that name, and keeps the bytes as they are.

CREATE TABLE secret_key (
    id          BIGINT PRIMARY KEY CHECK (id = 1),
    fingerprint TEXT NOT NULL
);

CREATE TABLE households (
    id             TEXT PRIMARY KEY,
    created        BIGINT NOT NULL,
    version        BIGINT NOT NULL,           -- counts commits
    sequence       BIGINT NOT NULL,           -- of the last event
    erased_at      BIGINT NOT NULL DEFAULT 0, -- the version that last erased words
    clock          BIGINT,                    -- a demo household's own time
    wake_at        BIGINT,                    -- when a worker should look next; a lease moves it on
    wake_attempts  BIGINT NOT NULL DEFAULT 0,
    reserved_until BIGINT NOT NULL DEFAULT 0
);
CREATE INDEX households_due ON households (wake_at);

CREATE TABLE events (
    household TEXT NOT NULL REFERENCES households ON DELETE CASCADE,
    sequence  BIGINT NOT NULL,
    version   BIGINT NOT NULL,                -- of the body's format
    topic     TEXT NOT NULL,
    subject   TEXT,
    occurred  BIGINT NOT NULL,
    entered   BIGINT NOT NULL,
    body      TEXT NOT NULL,
    PRIMARY KEY (household, sequence)
);
CREATE INDEX events_by_time ON events (household, topic, occurred, sequence);

CREATE TABLE snapshots (
    household TEXT PRIMARY KEY REFERENCES households ON DELETE CASCADE,
    sequence  BIGINT NOT NULL,
    version   TEXT NOT NULL,
    body      TEXT NOT NULL
);

CREATE TABLE vault (
    household TEXT NOT NULL REFERENCES households ON DELETE CASCADE,
    id        TEXT NOT NULL,
    body      BYTEA NOT NULL,
    meanings  BYTEA,
    PRIMARY KEY (household, id)
);

CREATE TABLE erasures (                       -- whose traces are still to be swept
    id TEXT PRIMARY KEY
);

CREATE TABLE outbox (
    household TEXT NOT NULL REFERENCES households ON DELETE CASCADE,
    recipient TEXT NOT NULL,
    version   BIGINT NOT NULL,                -- of the household, when this was sent
    place     BIGINT NOT NULL,                -- within that commit
    id        TEXT NOT NULL,
    sent      BIGINT NOT NULL,
    expires   BIGINT NOT NULL,
    body      TEXT NOT NULL,
    PRIMARY KEY (household, recipient, version, place)
);
CREATE INDEX outbox_by_time ON outbox (household, recipient, sent, version, place);

CREATE TABLE credentials (
    id        TEXT PRIMARY KEY,
    household TEXT NOT NULL REFERENCES households ON DELETE CASCADE,
    actor     TEXT NOT NULL,
    details   TEXT,                           -- the browser or assistant that holds it
    created   BIGINT NOT NULL
);
CREATE INDEX credentials_by_household ON credentials (household);

CREATE TABLE tokens (
    hash       TEXT PRIMARY KEY,
    credential TEXT NOT NULL REFERENCES credentials ON DELETE CASCADE,
    purpose    TEXT NOT NULL,                 -- bearer, cookie, code or refresh
    expires    BIGINT NOT NULL,
    spent      BIGINT NOT NULL DEFAULT 0      -- a spent one is kept for a while, to notice its reuse
);
CREATE INDEX tokens_by_credential ON tokens (credential);

CREATE TABLE passkeys (
    id        TEXT PRIMARY KEY,
    household TEXT NOT NULL REFERENCES households ON DELETE CASCADE,
    member    TEXT NOT NULL,
    label     TEXT NOT NULL,
    body      TEXT NOT NULL,                  -- its public key and counter
    created   BIGINT NOT NULL
);
CREATE INDEX passkeys_by_member ON passkeys (household, member);

CREATE TABLE clients (                        -- of OAuth
    id      TEXT PRIMARY KEY,
    secret  TEXT,                             -- a hash
    details TEXT NOT NULL,
    expires BIGINT NOT NULL
);

CREATE TABLE tickets (                        -- short-lived secrets that belong to no household
    kind    TEXT NOT NULL,
    hash    TEXT NOT NULL,
    body    TEXT NOT NULL,
    expires BIGINT NOT NULL,
    PRIMARY KEY (kind, hash)
);

CREATE TABLE attempts (                       -- to sign in, by a keyed hash of the address
    hash    TEXT PRIMARY KEY,
    made    BIGINT NOT NULL,
    expires BIGINT NOT NULL
);

CREATE TABLE invitations (
    hash      TEXT PRIMARY KEY,
    household TEXT NOT NULL REFERENCES households ON DELETE CASCADE,
    invitee   TEXT NOT NULL,
    maker     TEXT,                           -- unless it was the operator
    expires   BIGINT NOT NULL
);
CREATE INDEX invitations_by_invitee ON invitations (household, invitee);

CREATE TABLE results (
    household TEXT NOT NULL REFERENCES households ON DELETE CASCADE,
    hash      TEXT NOT NULL,
    body      BYTEA NOT NULL,
    expires   BIGINT NOT NULL,
    PRIMARY KEY (household, hash)
);

CREATE TABLE conversations (
    credential TEXT PRIMARY KEY REFERENCES credentials ON DELETE CASCADE,
    household  TEXT NOT NULL REFERENCES households ON DELETE CASCADE,
    body       BYTEA NOT NULL,
    expires    BIGINT NOT NULL                -- by the household's clock
);
CREATE INDEX conversations_by_household ON conversations (household);

CREATE TABLE sessions (
    credential TEXT NOT NULL REFERENCES credentials ON DELETE CASCADE,
    id         TEXT NOT NULL,
    details    TEXT NOT NULL,
    expires    BIGINT NOT NULL,
    PRIMARY KEY (credential, id)
);

CREATE TABLE mailbox (
    credential TEXT NOT NULL REFERENCES credentials ON DELETE CASCADE,
    id         TEXT NOT NULL,
    body       TEXT NOT NULL,
    expires    BIGINT NOT NULL,
    PRIMARY KEY (credential, id)
);
