CREATE TABLE campaigns (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    name TEXT NOT NULL,
    format INTEGER NOT NULL,
    progress BLOB NOT NULL,
    last_table INTEGER,  -- the game last credited, in whose channel news is posted
    touched_at REAL NOT NULL
);
CREATE INDEX campaigns_by_guild ON campaigns (guild_id);

CREATE TABLE campaign_members (
    campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (campaign_id, user_id)
) WITHOUT ROWID;
CREATE INDEX campaign_members_by_user ON campaign_members (user_id);
