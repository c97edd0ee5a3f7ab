-- An id is never reused, so nothing still in flight for a deleted account can reach a new one.
CREATE TABLE account (
    id   INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    look TEXT NOT NULL -- JSON: an option's key for each part
) STRICT;
