-- Times are milliseconds since 1970. UUIDs are 16 bytes, the high ones first.

CREATE TABLE identity (
    id   INTEGER NOT NULL,
    seed INTEGER NOT NULL
) STRICT;

-- No row is ever deleted, so no id is used twice.
CREATE TABLE anchor (
    id         INTEGER PRIMARY KEY,
    template   TEXT NOT NULL,
    world      BLOB NOT NULL,
    min_x      INTEGER NOT NULL,
    min_y      INTEGER NOT NULL,
    min_z      INTEGER NOT NULL,
    max_x      INTEGER NOT NULL,
    max_y      INTEGER NOT NULL,
    max_z      INTEGER NOT NULL,
    degrees    INTEGER NOT NULL,
    state      TEXT NOT NULL,
    stage      INTEGER NOT NULL,
    has_goal   INTEGER NOT NULL,
    round      INTEGER NOT NULL,
    placed_at  INTEGER NOT NULL,
    cleared_at INTEGER,
    land       TEXT NOT NULL,
    -- One byte for each chunk of the box, x fastest: the revision read back from disk.
    confirmed  BLOB NOT NULL,
    -- The structure's own box, without its foundation and the slope around it.
    frame_min_x INTEGER NOT NULL,
    frame_min_y INTEGER NOT NULL,
    frame_min_z INTEGER NOT NULL,
    frame_max_x INTEGER NOT NULL,
    frame_max_y INTEGER NOT NULL,
    frame_max_z INTEGER NOT NULL,
    has_layout INTEGER NOT NULL,
    grew       INTEGER NOT NULL,
    adopted    INTEGER NOT NULL,
    claimed    INTEGER NOT NULL
) STRICT;

-- The spawn points, goal and chests of a ruin that was made to order.
CREATE TABLE layout (
    anchor INTEGER PRIMARY KEY,
    json   TEXT NOT NULL
) STRICT;

CREATE TABLE progress (
    anchor INTEGER PRIMARY KEY,
    json   TEXT NOT NULL
) STRICT;

CREATE TABLE roster (
    anchor INTEGER PRIMARY KEY,
    json   TEXT NOT NULL
) STRICT;

CREATE TABLE claim (
    anchor  INTEGER NOT NULL,
    subject TEXT NOT NULL,
    -- Empty where the claim holds for everyone.
    player  BLOB NOT NULL,
    round   INTEGER NOT NULL,
    PRIMARY KEY (anchor, subject, player)
) STRICT, WITHOUT ROWID;

-- What an anchor changes in one chunk, and what was there before.
CREATE TABLE part (
    anchor  INTEGER NOT NULL,
    chunk_x INTEGER NOT NULL,
    chunk_z INTEGER NOT NULL,
    data    BLOB NOT NULL,
    PRIMARY KEY (anchor, chunk_x, chunk_z)
) STRICT;

CREATE TABLE player_block (
    anchor INTEGER NOT NULL,
    x      INTEGER NOT NULL,
    y      INTEGER NOT NULL,
    z      INTEGER NOT NULL,
    block  TEXT NOT NULL,
    PRIMARY KEY (anchor, x, z, y)
) STRICT, WITHOUT ROWID;

CREATE TABLE item_grant (
    id     INTEGER PRIMARY KEY,
    player BLOB NOT NULL,
    item   TEXT NOT NULL,
    status TEXT NOT NULL,
    -- Set while the status is 'numbered'.
    number INTEGER
) STRICT;
