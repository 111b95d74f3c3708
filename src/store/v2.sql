-- Everything gets an owner. Sixteen zero bytes are the host, who keeps all that is here already.

ALTER TABLE games ADD owner BLOB NOT NULL DEFAULT x'00000000000000000000000000000000';
-- Orders an owner's unfinished games. It follows the clock, but never goes back with it.
ALTER TABLE games ADD played INTEGER NOT NULL DEFAULT 0;
-- Shown on the home page although nobody has moved: a rematch, or a game by invitation.
ALTER TABLE games ADD awaited INTEGER NOT NULL DEFAULT 0;
-- The bytes of its log as a record has it, and of all else that it keeps on disk.
ALTER TABLE games ADD log_bytes INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD other_bytes INTEGER NOT NULL DEFAULT 0;
UPDATE games SET
    played = updated,
    log_bytes = (SELECT coalesce(sum(octet_length(line) + 1), 0) FROM entries WHERE game = number);

DROP INDEX history;
DROP INDEX history_by_kind;
DROP INDEX unfinished_games;
DROP INDEX undated_games;
CREATE INDEX history ON games (owner, started) WHERE begun;
CREATE INDEX history_by_kind ON games (owner, kind, started) WHERE begun;
CREATE INDEX unfinished_games ON games (owner, played) WHERE (begun OR awaited) AND NOT over;
CREATE INDEX undated_games ON games (owner, kind) WHERE undated;
CREATE INDEX unbegun_by_owner ON games (owner) WHERE NOT begun;

-- Those besides its owner whose history a game is in. When the owner deletes it, one of them inherits.
CREATE TABLE shares (
    owner BLOB NOT NULL,
    game  INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    PRIMARY KEY (owner, game)
) STRICT, WITHOUT ROWID;
CREATE INDEX shares_by_game ON shares (game);

-- Games are read through this alone, and always for one holder.
CREATE VIEW held_games AS
    SELECT owner AS holder, * FROM games
    UNION ALL
    SELECT shares.owner, games.* FROM shares CROSS JOIN games ON number = game;

CREATE TABLE invitations (
    token   TEXT PRIMARY KEY,
    owner   BLOB NOT NULL,
    -- The latest game played under it, once enough people have sat down.
    game    INTEGER REFERENCES games ON DELETE CASCADE,
    -- JSON.
    terms   TEXT NOT NULL,
    updated INTEGER NOT NULL
) STRICT;
CREATE INDEX open_invitations ON invitations (owner, updated) WHERE game IS NULL;
CREATE UNIQUE INDEX invitations_by_game ON invitations (game) WHERE game IS NOT NULL;
CREATE INDEX awaited_games ON games (owner) WHERE awaited AND NOT over;

ALTER TABLE packs RENAME TO old_packs;
CREATE TABLE packs (
    owner BLOB NOT NULL,
    name  TEXT NOT NULL COLLATE NOCASE,
    size  INTEGER NOT NULL,
    dares TEXT NOT NULL,
    PRIMARY KEY (owner, name)
) STRICT;
INSERT INTO packs SELECT zeroblob(16), * FROM old_packs;
DROP TABLE old_packs;

ALTER TABLE hidden_dares RENAME TO old_hidden_dares;
CREATE TABLE hidden_dares (
    owner BLOB NOT NULL,
    dare  TEXT NOT NULL,
    PRIMARY KEY (owner, dare)
) STRICT, WITHOUT ROWID;
INSERT INTO hidden_dares SELECT zeroblob(16), * FROM old_hidden_dares;
DROP TABLE old_hidden_dares;

ALTER TABLE settings RENAME TO old_settings;
CREATE TABLE settings (
    owner BLOB NOT NULL,
    name  TEXT NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (owner, name)
) STRICT;
CREATE INDEX settings_by_name ON settings (name);
INSERT INTO settings SELECT zeroblob(16), * FROM old_settings;
DROP TABLE old_settings;

-- On a public server: the tokens and the short code of each visitor's latest room.
CREATE TABLE room_keys (
    key   TEXT PRIMARY KEY,
    owner BLOB NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX room_keys_by_owner ON room_keys (owner);

CREATE TABLE photo_decks (
    owner BLOB NOT NULL,
    id    TEXT NOT NULL,
    name  TEXT NOT NULL COLLATE NOCASE,
    PRIMARY KEY (owner, id)
) STRICT, WITHOUT ROWID;

CREATE TABLE photos (
    -- The secret in its address.
    id      TEXT PRIMARY KEY,
    owner   BLOB NOT NULL,
    deck    TEXT NOT NULL,
    slot    INTEGER NOT NULL,
    caption TEXT NOT NULL,
    jpeg    BLOB NOT NULL,
    UNIQUE (owner, deck, slot),
    FOREIGN KEY (owner, deck) REFERENCES photo_decks ON DELETE CASCADE
) STRICT;

-- Each visitor who has stored something or been let in. The host has no row.
CREATE TABLE owners (
    owner     BLOB PRIMARY KEY,
    bytes     INTEGER NOT NULL DEFAULT 0,
    -- Seconds since 1970.
    seen      INTEGER NOT NULL DEFAULT (unixepoch()),
    -- What the host calls a family phone.
    let_in_as TEXT
) STRICT, WITHOUT ROWID;
CREATE INDEX owners_by_visit ON owners (seen) WHERE let_in_as IS NULL;
CREATE INDEX family ON owners (let_in_as) WHERE let_in_as IS NOT NULL;

-- The triggers below keep `bytes` by adding rows to this. A shared game is charged to its owner.
CREATE VIEW charges (owner, bytes) AS SELECT NULL, NULL WHERE false;
CREATE TRIGGER charge INSTEAD OF INSERT ON charges WHEN new.owner != zeroblob(16) BEGIN
    INSERT INTO owners (owner, bytes) VALUES (new.owner, new.bytes)
    ON CONFLICT DO UPDATE SET bytes = bytes + new.bytes;
END;

CREATE TRIGGER game_added AFTER INSERT ON games BEGIN
    INSERT INTO charges VALUES (new.owner, new.log_bytes + new.other_bytes);
END;
CREATE TRIGGER game_grown AFTER UPDATE OF log_bytes ON games BEGIN
    INSERT INTO charges VALUES (new.owner, new.log_bytes + new.other_bytes - old.log_bytes - old.other_bytes);
END;
CREATE TRIGGER game_inherited AFTER UPDATE OF owner ON games BEGIN
    INSERT INTO charges VALUES (old.owner, -old.log_bytes - old.other_bytes), (new.owner, new.log_bytes + new.other_bytes);
    DELETE FROM shares WHERE owner = new.owner AND game = new.number;
    UPDATE invitations SET owner = new.owner WHERE game = new.number;
END;
CREATE TRIGGER game_removed AFTER DELETE ON games BEGIN
    INSERT INTO charges VALUES (old.owner, -old.log_bytes - old.other_bytes);
END;
CREATE TRIGGER game_shared AFTER INSERT ON shares BEGIN
    INSERT INTO charges VALUES (new.owner, 0);
END;

CREATE TRIGGER invitation_added AFTER INSERT ON invitations BEGIN
    INSERT INTO charges VALUES (new.owner, octet_length(new.terms) + 100);
END;
CREATE TRIGGER invitation_changed AFTER UPDATE OF owner, terms ON invitations BEGIN
    INSERT INTO charges VALUES (old.owner, -octet_length(old.terms) - 100), (new.owner, octet_length(new.terms) + 100);
END;
CREATE TRIGGER invitation_removed AFTER DELETE ON invitations BEGIN
    INSERT INTO charges VALUES (old.owner, -octet_length(old.terms) - 100);
END;

CREATE TRIGGER pack_added AFTER INSERT ON packs BEGIN
    INSERT INTO charges VALUES (new.owner, octet_length(new.name || new.dares) + 100);
END;
CREATE TRIGGER pack_changed AFTER UPDATE ON packs BEGIN
    INSERT INTO charges VALUES (new.owner, octet_length(new.name || new.dares) - octet_length(old.name || old.dares));
END;
CREATE TRIGGER pack_removed AFTER DELETE ON packs BEGIN
    INSERT INTO charges VALUES (old.owner, -octet_length(old.name || old.dares) - 100);
END;

-- Names and captions are short, and are charged at their longest.
CREATE TRIGGER photo_deck_added AFTER INSERT ON photo_decks BEGIN
    INSERT INTO charges VALUES (new.owner, 200);
END;
CREATE TRIGGER photo_deck_removed AFTER DELETE ON photo_decks BEGIN
    INSERT INTO charges VALUES (old.owner, -200);
END;
CREATE TRIGGER photo_added AFTER INSERT ON photos BEGIN
    INSERT INTO charges VALUES (new.owner, length(new.jpeg) + 300);
END;
CREATE TRIGGER photo_removed AFTER DELETE ON photos BEGIN
    INSERT INTO charges VALUES (old.owner, -length(old.jpeg) - 300);
END;

CREATE TRIGGER dare_hidden AFTER INSERT ON hidden_dares BEGIN
    INSERT INTO charges VALUES (new.owner, octet_length(new.dare) + 30);
END;
CREATE TRIGGER dare_restored AFTER DELETE ON hidden_dares BEGIN
    INSERT INTO charges VALUES (old.owner, -octet_length(old.dare) - 30);
END;

CREATE TRIGGER setting_added AFTER INSERT ON settings BEGIN
    INSERT INTO charges VALUES (new.owner, octet_length(new.name || new.value) + 100);
END;
CREATE TRIGGER setting_changed AFTER UPDATE ON settings BEGIN
    INSERT INTO charges VALUES (new.owner, octet_length(new.value) - octet_length(old.value));
END;
CREATE TRIGGER setting_removed AFTER DELETE ON settings BEGIN
    INSERT INTO charges VALUES (old.owner, -octet_length(old.name || old.value) - 100);
END;
