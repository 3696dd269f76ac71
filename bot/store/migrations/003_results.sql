-- Running totals, so that /stats never reads old games. User 0 is the server as a whole; server 0 holds daily deals.
CREATE TABLE tallies (
    user_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    mode TEXT NOT NULL,
    kind TEXT NOT NULL,   -- plain, assisted or undone
    games INTEGER NOT NULL,
    wins INTEGER,         -- NULL for a game that has no winning
    best INTEGER NOT NULL,
    recent TEXT NOT NULL, -- JSON: the latest [time, score] pairs
    PRIMARY KEY (user_id, guild_id, game, mode, kind)
) WITHOUT ROWID;
CREATE INDEX tallies_by_guild ON tallies (guild_id);

-- One attempt a person, game and day. Days count from 1970, UTC.
CREATE TABLE dailies (
    user_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    day INTEGER NOT NULL,
    table_id INTEGER NOT NULL,
    score INTEGER,
    PRIMARY KEY (user_id, game, day)
) WITHOUT ROWID;

-- Whose attempt appears on which server's leaderboard, and under what name.
CREATE TABLE daily_entries (
    guild_id INTEGER NOT NULL,
    day INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (guild_id, day, user_id)
) WITHOUT ROWID;
CREATE INDEX daily_entries_by_user ON daily_entries (user_id);

ALTER TABLE servers ADD COLUMN settings TEXT NOT NULL DEFAULT '{}';
