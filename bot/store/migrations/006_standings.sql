-- One row for each finished game but a daily deal (bot/store/standings.py). Lists are JSON.
CREATE TABLE results (
    sequence INTEGER PRIMARY KEY,  -- the order in which games were rated
    table_id INTEGER NOT NULL UNIQUE REFERENCES tables ON DELETE CASCADE,
    guild_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    finished_at REAL NOT NULL,
    mode TEXT NOT NULL,
    kind TEXT NOT NULL,
    holders TEXT NOT NULL,
    players TEXT NOT NULL,
    scores TEXT NOT NULL,
    places TEXT NOT NULL,
    skills TEXT NOT NULL,
    target INTEGER,
    margin INTEGER,
    best INTEGER NOT NULL  -- no game of this team in this mode and kind has a greater margin
);
CREATE INDEX results_by_date ON results (guild_id, game, finished_at);
CREATE INDEX best_results ON results (guild_id, game, mode, kind, players) WHERE best;

-- Running totals of rated games, so that the all-time standings never read old games.
CREATE TABLE ratings (
    guild_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    user_id INTEGER NOT NULL,
    mu REAL NOT NULL,
    sigma REAL NOT NULL,
    games INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    points INTEGER NOT NULL,
    PRIMARY KEY (guild_id, game, user_id)
) WITHOUT ROWID;
CREATE INDEX ratings_by_user ON ratings (user_id);

-- What a server's standings call each person: their name in the last game that counted.
CREATE TABLE player_names (
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (guild_id, user_id)
) WITHOUT ROWID;
CREATE INDEX player_names_by_user ON player_names (user_id);

-- Scoring a game takes its rules, so those already finished are listed here, and counted in as the bot starts.
CREATE TABLE uncounted (
    finished_at REAL NOT NULL,
    table_id INTEGER NOT NULL,
    PRIMARY KEY (finished_at, table_id)
) WITHOUT ROWID;
INSERT INTO uncounted
    SELECT coalesce(iif(json_valid(text), json_extract(text, '$.touched_at'), NULL), 0), id
    FROM (SELECT id, CAST(body AS TEXT) AS text FROM tables WHERE status = 'finished' AND guild_id > 0);

-- A campaign as it was before this game was credited to it, for a rewind to put back.
CREATE TABLE campaign_credits (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    format INTEGER NOT NULL,
    progress BLOB NOT NULL,
    last_table INTEGER
);

-- How long the log was before the move, so that a rewind knows which lines it takes back. NULL for older moves.
ALTER TABLE moves ADD COLUMN lines INTEGER;
