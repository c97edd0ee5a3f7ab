/* viewer.h: what one client has yet to be told. A zeroed Viewer has nothing to say.
 * Protocol Buffers merge when joined end to end, so news is packed as it happens, and an update is
 * just the bytes gathered since the last one. */
#pragma once

#include "base/buffer.h"
#include "zone/trails.h"

/* What a tick reads of every viewer comes first. */
typedef struct {
    Tile tile; /* from which the client last looked */
    bool has_moved;
    bool wants_fresh_view;
    bool starts_fresh; /* `scene` starts with a Welcome. */
    bool urgent;       /* It answers the player or hits them, so it may not wait a tick. */
    uint8_t ticks_waited;
    bool vitals_changed, trade_changed, conversation_changed;
    bool has_company; /* Either of the last two buffers has something. */
    uint32_t ack;
    uint32_t edition;           /* of its last Welcome */
    Buffer scene;               /* profiles and moments, which a fresh view replaces */
    Buffer news;                /* all else */
    ARRAY(Pb__Event *) events;  /* of this tick */
    ARRAY(uint64_t) introduced; /* a bit for each entity id whose profile the client has */
    Buffer party, ties;         /* apart, since a whole one replaces all that came before it */
} Viewer;

void viewer_free(Viewer *viewer);

/* Sends the player's profile unless the client has it. */
void viewer_introduce(Viewer *viewer, Player *player, Arena *scratch);
/* The client's profile for this id no longer holds. */
void viewer_forget(Viewer *viewer, EntityId id);

void viewer_add_line(Viewer *viewer, Pb__ChatLine *line);
void viewer_add_refusal(Viewer *viewer, Pb__Refusal *refusal);
void viewer_add_news(Viewer *viewer, Pb__News **news, size_t count);
void viewer_set_fellowship(Viewer *viewer, Pb__Fellowship *fellowship);
/* They wait a good while for a packet that is going anyway. */
void viewer_add_frames(Viewer *viewer, Pb__PartyFrame **frames, size_t count);
/* Copies a packed Update. */
void viewer_set_ties(Viewer *viewer, const Buffer *ties);
void viewer_add_cooldown(Viewer *viewer, const World *world, Cooldown wait);

/* Drops the scene so far for a Welcome. The tick then ends with all that is in view. */
void viewer_start_afresh(Viewer *viewer, const World *world, const Player *self);
/* Packs this tick's part of the scene. Call it before the world settles. Resets `scratch`. */
void viewer_end_tick(Viewer *viewer, const World *world, const Player *self, const Sightings *seen,
                     Arena *scratch);
/* Call it once a tick. What is not urgent is due `watch_ms` after the tick before it happened. */
bool viewer_is_due(Viewer *viewer, int32_t watch_ms);
/* Takes the update, and appends it to `out`. */
void viewer_take_update(Viewer *viewer, const World *world, const Player *self, Buffer *out,
                        Arena *scratch);
