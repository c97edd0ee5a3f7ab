/* placements.h: which host runs each zone: the holder of its lease, or else the least loaded, who
 * is about to take that. Threads: the placer's. */
#pragma once

#include "base/table.h"
#include "cluster/roster.h"

typedef struct {
    Roster *roster;
    Table by_zone;
} Placements;

/* 0 if no host can take it. */
Node placements_choose(Placements *placements, const char *zone, int64_t now_ms);
/* 0 if it has been placed nowhere. */
Node placements_find(const Placements *placements, const char *zone);
/* Joins go to `to` from now on, although `lease` has yet to be given up. */
void placements_move(Placements *placements, const Holder *lease, Node to, int64_t now_ms);
/* Whether that lease is held by a host from which its zone is moving. */
bool placements_is_leaving(const Placements *placements, const Holder *lease);

typedef void ZoneNews(void *context, const char *zone, bool is_running);

/* Catches up with the leases, and tells of each zone that has ended or that it has newly found. */
void placements_review(Placements *placements, int64_t now_ms, ZoneNews *tell, void *context);
void placements_free(Placements *placements);
