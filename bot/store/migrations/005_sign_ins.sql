-- The map page's one-use links, and the browsers that they have signed in. No secret is stored, only its SHA-256.
CREATE TABLE sign_ins (
    digest BLOB PRIMARY KEY,
    user_id INTEGER NOT NULL,
    kind TEXT NOT NULL,  -- link or browser
    expires_at REAL NOT NULL
) WITHOUT ROWID;
CREATE INDEX sign_ins_by_user ON sign_ins (user_id, kind, expires_at);
CREATE INDEX sign_ins_by_expiry ON sign_ins (expires_at);
