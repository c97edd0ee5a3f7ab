/* state.h: what the files of a zone share. Threads: the zone's own. */
#pragma once

#include <pthread.h>
#include <stdatomic.h>

#include "base/table.h"
#include "game/game.h"
#include "script/scripts.h"
#include "zone/viewer.h"
#include "zone/zone.h"

/* An unanswered letter to the store is sent again after this long. */
enum { RESEND_MS = 500 };

typedef enum {
    RESIDENT_CLAIMING, /* waits for the store to hand the character over */
    RESIDENT_PRESENT,
    RESIDENT_RELEASING,   /* has left the world, and waits for its last save to commit */
    RESIDENT_REDIRECTING, /* belongs elsewhere, and its gateway has still to hear so */
} ResidentState;

typedef struct {
    uint64_t id;
    Pb__Notice *notice; /* NULL once it has been applied */
} PendingRow;

/* What waits for a member of staff, and whether their client has yet to hear of it. */
typedef struct {
    bool is_staff, is_owed;
    uint32_t sprites, reports;
} Duty;

/* What of a character's Standing is for the zone, and not for the rules. */
typedef struct {
    ARRAY(PendingRow) rows;
    Arena arena;
    int64_t retries_ms;
    Duty duty;
} Tidings;

/* What social and the store last said of a character's party, friends and guild. */
typedef struct {
    uint64_t question; /* that social has yet to answer, or 0 */
    bool is_involved;  /* It has a party, or an invitation to one. */
    uint64_t heard;    /* the serial of the last Briefing */
    int64_t patience_ends_ms;
    Party party;
    Buffer ties; /* a packed Update; empty unless it has had any */
} Company;

/* A character that this zone owns, or is taking or giving up. */
typedef struct {
    /* Each tick reads these of everyone, so they lie together. */
    ResidentState state;
    Node gateway;
    bool connected;
    bool owes_joined; /* The gateway has still to hear of it. */
    bool wants_save, is_travelling;
    uint32_t sequence; /* of the connection's last command */
    uint64_t character, connection;
    int64_t leaves_ms; /* once disconnected */
    Player *player;    /* NULL unless it is present */
    Tidings tidings;
    Viewer viewer;

    size_t index; /* in Zone.residents */
    Buffer saved; /* its place and condition as last saved, packed */
    Buffer pass;  /* for the instance that it is leaving for, packed */
    Company company;
    size_t faults_heard; /* of the zone's scripts */
    bool may_build;

    /* While claiming. */
    bool was_turned_away;
    char *expected_zone;
    uint64_t ticket;
    int64_t claims_again_ms;
} Resident;

/* What follows for a character when the batch that holds it commits. */
typedef struct {
    uint64_t character, connection;
    ProtobufCBinaryData holdings; /* a packed Update; empty for one who never entered the world */
    uint32_t edition;             /* in which that and the level are reckoned */
    int32_t level;
    bool releases;
} Promise;

typedef struct {
    uint64_t character;
    Pb__Notice *notice;
} PromisedNotice;

/* What goes with a batch. */
typedef struct {
    ARRAY(Pb__Save *) saves;
    ARRAY(Pb__LedgerEntry *) ledger;
    ARRAY(uint64_t) applied; /* pending rows */
    ARRAY(Promise) promises;
    ARRAY(PromisedNotice) notices;
    ProtobufCBinaryData state; /* the zone's own, if that has changed */
    Arena arena;
} Parcel;

typedef struct {
    Pb__Lease lease; /* Its epoch is 0 until the store has opened the zone. */
    int64_t resends_ms;
    int64_t swept_turn;
    bool any_wanted;
    Parcel next;
    Arena scratch; /* for one character at a time, so that it stays in the cache */

    /* The one batch in flight. */
    Pb__Batch *batch;
    int64_t sent_ms;
    Parcel sent;
} Saves;

/* A socket, wherever it is. */
typedef struct {
    Node gateway;
    uint64_t connection;
} Recipient;

/* The columns of the next Deliveries letter to one gateway. */
typedef struct {
    Node gateway;
    ARRAY(uint64_t) connections;
    ARRAY(uint32_t) sizes;
    ARRAY(protobuf_c_boolean) fresh;
    Buffer updates;
} Outbox;

struct Zone {
    Bus *bus;
    Address address;
    Mailbox *mailbox;
    pthread_t thread;
    Library *library;
    char *key;     /* as berth_key gives it, since it outlasts any snapshot */
    uint32_t copy; /* of an instance */
    Address opens_through;
    const Content *content;
    const ZoneDef *def;
    uint32_t edition_seen;
    bool is_withdrawn; /* That edition lacks the zone, so everyone must leave. */
    ZoneLimits limits;
    Rng seeds; /* one for each world */
    Rng line_ids;

    World *world;
    Scripts *scripts; /* that world's */
    ARRAY(Resident *) residents;
    Table by_character;
    size_t seated;        /* claiming or present */
    atomic_int headcount; /* a copy of that, for other threads */
    uint64_t tickets, questions, joins_seen;
    Saves saves;
    ARRAY(Outbox) outboxes;
    Trails trails;
    Sightings sightings;
    Arena moment_scratch; /* for one viewer at a time */
    Arena scratch;        /* until the thread next waits */

    int64_t next_tick_ms, idles_ms, musters_ms;
    Pb__Strain strain; /* the worst of the gateways', and whose that is */
    Node strained;
    int64_t strain_lapses_ms;
    int64_t gives_up_ms; /* 0 until it is told to stop */
};

static inline Pb__Strain gateway_strain(const Zone *zone)
{
    return zone->world->now_ms < zone->strain_lapses_ms ? zone->strain : STRAIN(EASY);
}

static inline Recipient recipient_of(const Resident *resident)
{
    return (Recipient){resident->gateway, resident->connection};
}

static inline Resident *resident_of(const Entity *player)
{
    return ((const Player *)player)->owner;
}

/* The viewer of a resident who is in the world and has a socket; otherwise NULL. */
static inline Viewer *viewer_of(Resident *resident)
{
    return resident && resident->player && resident->connected ? &resident->viewer : NULL;
}
