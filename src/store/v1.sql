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
    -- The rest is derived from the log, so that lists need not replay it.
    entries INTEGER NOT NULL,
    begun   INTEGER NOT NULL,
    over    INTEGER NOT NULL
) STRICT;
CREATE INDEX games_by_time ON games (begun, updated);
CREATE INDEX unfinished_games ON games (updated) WHERE begun AND NOT over;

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
