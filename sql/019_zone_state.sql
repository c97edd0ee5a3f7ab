-- What scripts have saved about a zone. Apart from `zone`, whose row every batch rewrites.
CREATE TABLE zone_state (
    zone  TEXT PRIMARY KEY,
    state BLOB NOT NULL -- SavedZone, of server/protocol/save.proto
) STRICT;
