-- A table's seats, clocks and debts to Discord are one JSON body (bot/store/model.py), written whole.
-- The other columns repeat what has to be found through an index.
CREATE TABLE tables (
    id INTEGER PRIMARY KEY AUTOINCREMENT,  -- never reused: old buttons name it
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    status TEXT NOT NULL,
    wake_at REAL,     -- the next reminder, deadline or expiry
    deliver_at REAL,  -- when to try what Discord is owed
    body TEXT NOT NULL,
    arrival INTEGER NOT NULL DEFAULT 0  -- above that of every table that took the channel earlier
);
-- A private table, as for a daily deal, is in server 0 and channel 0.
CREATE UNIQUE INDEX one_game_a_channel ON tables (channel_id)
    WHERE status IN ('lobby', 'playing', 'paused') AND channel_id > 0;
CREATE INDEX tables_by_channel ON tables (channel_id, arrival);
CREATE INDEX tables_by_guild ON tables (guild_id, status);
CREATE INDEX tables_by_wake ON tables (wake_at) WHERE wake_at IS NOT NULL;
CREATE INDEX tables_by_delivery ON tables (deliver_at) WHERE deliver_at IS NOT NULL;

-- Everyone whom a table's body names. `active` is a seat at a table that is not over.
CREATE TABLE members (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    active INTEGER NOT NULL,
    PRIMARY KEY (table_id, user_id)
) WITHOUT ROWID;
CREATE INDEX members_by_user ON members (user_id, active);

-- Setups and states are zlib-compressed JSON.
CREATE TABLE setups (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    setup BLOB NOT NULL
);

CREATE TABLE states (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    format INTEGER NOT NULL,
    state BLOB NOT NULL
);

CREATE TABLE moves (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    number INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    move TEXT NOT NULL,
    PRIMARY KEY (table_id, number)
) WITHOUT ROWID;

-- The state before a commit, for undo.
CREATE TABLE snapshots (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    moves INTEGER NOT NULL,  -- how many moves and log lines there were
    lines INTEGER NOT NULL,
    seat INTEGER NOT NULL,   -- who then committed
    public INTEGER NOT NULL,
    format INTEGER NOT NULL,
    state BLOB NOT NULL,
    PRIMARY KEY (table_id, moves)
);

CREATE TABLE log (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    number INTEGER NOT NULL,
    text TEXT NOT NULL,
    audience INTEGER,  -- a bit for each seat that may read it; NULL is the room
    kind TEXT NOT NULL,
    undone INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (table_id, number)
) WITHOUT ROWID;

-- Reminders that have fallen due and are not yet sent.
CREATE TABLE reminders (
    user_id INTEGER NOT NULL,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    wait INTEGER NOT NULL,
    due_at REAL NOT NULL,
    attempts INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (user_id, table_id)
) WITHOUT ROWID;
CREATE INDEX reminders_by_time ON reminders (due_at);
CREATE INDEX reminders_by_table ON reminders (table_id);

CREATE TABLE people (
    user_id INTEGER PRIMARY KEY,
    body TEXT NOT NULL
);

CREATE TABLE servers (
    guild_id INTEGER PRIMARY KEY,
    removed_at REAL
);
CREATE INDEX servers_by_removal ON servers (removed_at) WHERE removed_at IS NOT NULL;

-- When the bot was not running. Deadlines do not count that time.
CREATE TABLE outages (
    ended_at REAL PRIMARY KEY,
    began_at REAL NOT NULL
) WITHOUT ROWID;

CREATE TABLE facts (
    key TEXT PRIMARY KEY,
    value TEXT NOT NULL
) WITHOUT ROWID;
