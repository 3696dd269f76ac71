-- A server's corrections to a game's data file: only the parts that differ from the host's.
CREATE TABLE server_cards (
    guild_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    corrections TEXT NOT NULL DEFAULT '',
    proposed TEXT,  -- what takes their place if an admin confirms it
    PRIMARY KEY (guild_id, game)
);
