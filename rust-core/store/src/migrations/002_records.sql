-- Small things, each as JSON under a key. docs/storage.md lists the kinds.
CREATE TABLE record (
    -- 1 for the kinds that are read at the start, 0 for those that are fetched when needed.
    eager INTEGER NOT NULL,
    kind  TEXT NOT NULL,
    key   TEXT NOT NULL,
    json  TEXT NOT NULL,
    PRIMARY KEY (eager, kind, key)
) STRICT, WITHOUT ROWID;

-- JSON, for an item that is taken and not given.
ALTER TABLE item_grant ADD COLUMN charge TEXT;
