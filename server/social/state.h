/* state.h: what the files of the hub share. Threads: social's. */
#pragma once

#include "base/arena.h"
#include "base/buffer.h"
#include "base/memory.h"
#include "base/rate.h"
#include "base/table.h"
#include "protocol/bounds.h"
#include "social/directory.h"
#include "social/hub.h"

typedef struct Person Person;

/* A party. */
typedef struct {
    uint64_t id;
    Person *members[PARTY_MAX];
    size_t count;
    Person *leader;
} Band;

/* Those of a guild who are about. */
typedef struct {
    uint64_t guild;
    ARRAY(Person *) members;
    Rate chat;

    /* What they have yet to hear. */
    ARRAY(Pb__News *) news;
    Arena arena;
    int64_t quiet_ends_ms;
} Hall;

typedef struct {
    uint32_t health, max_health, x, y;
} Frame;

typedef struct {
    uint64_t inviter;
    char *name;
    int64_t lapses_ms;
    bool is_ignored;
} Invitation;

/* A character that is online, or lately was. */
struct Person {
    uint64_t character;
    Address zone;        /* ADDRESS_NONE while it has no socket */
    int64_t went_ms;     /* when that began */
    uint64_t connection; /* its latest socket, and where that is */
    Node gateway;
    bool is_watched;        /* It is in Hub.watched. */
    bool has_stirred;       /* The directory may be wrong about it. */
    char *name, *zone_name; /* NULL until its zone has said */

    Hall *hall;
    size_t hall_index;

    Band *party;
    ARRAY(Invitation) invitations; /* to it, oldest first; one from each inviter */
    Rate inviting;
    Buffer portrait; /* a packed PartyMember, without its frame */
    Frame frame;

    /* Values of Hub.serial: when its Fellowship and its frame last changed, and what its zone has
     * said that it heard. */
    uint64_t changed, moved, heard;
    int64_t reminds_ms;
};

struct Hub {
    Bus *bus;
    Transcript *transcript;
    Directory *directory;

    Table people, halls;
    ARRAY(Person *) watched;     /* those for whom something will fall due */
    ARRAY(uint64_t) busy_guilds; /* those with news */
    uint64_t serial;
    uint64_t party_changes;
    Rate world_chat;
    int64_t tends_ms;

    /* For the call in hand. */
    Db *db;
    int64_t now_ms;
    Arena scratch;
};
