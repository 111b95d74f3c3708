-- "Prlr": marks the file as ours.
PRAGMA application_id = 0x50726c72;

-- The dares that a game of What Are the Odds draws from, one a line, shared between games.
CREATE TABLE decks (
    number INTEGER PRIMARY KEY,
    size   INTEGER NOT NULL,
    dares  TEXT NOT NULL
) STRICT;
CREATE INDEX decks_by_size ON decks (size);

CREATE TABLE games (
    number  INTEGER PRIMARY KEY,
    id      TEXT NOT NULL UNIQUE,
    kind    TEXT NOT NULL,
    setup   TEXT NOT NULL,
    seed    BLOB NOT NULL,
    deck    INTEGER REFERENCES decks,
    notes   TEXT NOT NULL,
    -- Milliseconds since 1970.
    started INTEGER NOT NULL,
    updated INTEGER NOT NULL,
    -- Imported from a record that did not say when it was started.
    undated INTEGER NOT NULL,
    -- The rest is derived from the log, so that lists need not replay it.
    entries INTEGER NOT NULL,
    begun   INTEGER NOT NULL,
    over    INTEGER NOT NULL,
    -- JSON. When it is missing or cannot be read, it is made again.
    tally   TEXT
) STRICT;
CREATE INDEX history ON games (started) WHERE begun;
CREATE INDEX history_by_kind ON games (kind, started) WHERE begun;
CREATE INDEX unfinished_games ON games (updated) WHERE begun AND NOT over;
CREATE INDEX unbegun_games ON games (started) WHERE NOT begun;
CREATE INDEX undated_games ON games (kind) WHERE undated;
CREATE INDEX games_by_deck ON games (deck) WHERE deck IS NOT NULL;

CREATE TRIGGER drop_unused_deck AFTER DELETE ON games WHEN old.deck IS NOT NULL BEGIN
    DELETE FROM decks
    WHERE number = old.deck AND NOT EXISTS (SELECT 1 FROM games WHERE deck = old.deck);
END;

CREATE TABLE entries (
    game  INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    place INTEGER NOT NULL,
    line  TEXT NOT NULL,
    PRIMARY KEY (game, place)
) STRICT, WITHOUT ROWID;

CREATE TABLE packs (
    name  TEXT PRIMARY KEY COLLATE NOCASE,
    size  INTEGER NOT NULL,
    dares TEXT NOT NULL
) STRICT;

CREATE TABLE hidden_dares (
    dare TEXT PRIMARY KEY
) STRICT;

-- Small things remembered between runs, as JSON: names, settings, the room.
CREATE TABLE settings (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT;
