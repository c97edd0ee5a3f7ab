#include "oracle/litter.h"

#include <string.h>

#include "simulation.h"

enum {
    COUNT_EVERY_MS = 1000,
    /* From a player, to a drop beside it, to the loot that is swept up with that. */
    REACH_TILES = 6,
};

static void add_loot(Litter *litter, const NpcDef *monster)
{
    litter->fallen.of[WARE_GOLD] += monster->gold.most;
    for (size_t i = 0; i < monster->loot_count; i++)
        litter->fallen.of[ware_of(monster->loot[i].item)] += monster->loot[i].count.most;
}

/* NPCs are a world's first entities, and keep their ids. */
static void notice_kills(Simulation *sim, Litter *litter, const World *world)
{
    if (litter->edition != world->content->edition)
        memset(litter->latest_deaths, 0, sizeof litter->latest_deaths);
    litter->edition = world->content->edition;
    for (size_t id = 0; id < world->entities.count && id < WATCHED_ENTITIES; id++) {
        const Npc *npc = as_npc(world->entities.items[id]);
        if (!npc || npc->body.health || npc->body.life == litter->latest_deaths[id])
            continue;
        litter->latest_deaths[id] = npc->body.life;
        add_loot(litter, npc->def);
        sim->coverage->happenings[SEEN_KILLS]++;
    }
}

/* Whether someone might take it in the very tick in which it expires. */
static bool is_sought(const Zone *zone, const Drop *drop)
{
    for (size_t i = 0; i < zone->residents.count; i++) {
        const Player *player = zone->residents.items[i]->player;
        if (player && as_drop(world_follow(zone->world, player->errand.subject)) &&
            tile_distance(player->body.tile, drop->body.tile) <= REACH_TILES)
            return true;
    }
    return false;
}

static void count_drops(Simulation *sim, Litter *litter, const Zone *zone)
{
    const World *world = zone->world;
    Tally lying = {0};
    litter->counts_ms = zone->next_tick_ms + COUNT_EVERY_MS;
    for (size_t id = 0; id < world->entities.count; id++) {
        const Drop *drop = as_drop(world->entities.items[id]);
        if (!drop || !drop->body.present)
            continue;
        bool expires = drop->expires_ms <= zone->next_tick_ms && !world->paused;
        Tally *tally = expires && !is_sought(zone, drop) ? &litter->gone : &lying;
        tally->of[ware_by_number((int32_t)drop->amount.item->id)] += drop->amount.count;
        litter->counts_ms = min64(litter->counts_ms, drop->expires_ms);
    }
    for (Ware ware = 0; ware < WARES_MAX; ware++) {
        int64_t surplus = litter->gone.of[ware] + lying.of[ware] - litter->fallen.of[ware];
        expect(sim, surplus <= 0, "the ground of %s has yielded %" PRId64 " %s too many",
               zone->def->key, surplus, ware_key(sim, ware));
    }
}

void litter_check(Simulation *sim, const Zone *zone)
{
    if (!zone->saves.lease.epoch)
        return;
    Litter *litter = &reign_of(sim, &zone->saves.lease)->litter;
    notice_kills(sim, litter, zone->world);
    if (zone->next_tick_ms >= litter->counts_ms)
        count_drops(sim, litter, zone);
}
