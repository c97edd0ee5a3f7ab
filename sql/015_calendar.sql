-- The date as the daemon last reckoned it, so that a clock that is wrong at the next start is noticed.
-- Rewriting the one row also shows that the disk takes writes.
CREATE TABLE calendar (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    date_ms INTEGER NOT NULL,
    doubted_ms INTEGER NOT NULL -- for how much running time the system's clock has disagreed
) STRICT;
