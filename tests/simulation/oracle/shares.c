#include "oracle/shares.h"

#include "simulation.h"
#include "social/people.h"

/* Anyone this near the gold saw the monster fall, wherever they have stepped since. */
enum { SURELY_IN_VIEW = VIEW_Y - 4 };

typedef struct {
    const Drop *any;
    int32_t of[CHARACTERS + 1];
    int32_t total, most;
} Piles;

static const Player *player_in(const Zone *zone, uint64_t character)
{
    const Resident *resident = table_get(&zone->by_character, character);
    return resident ? resident->player : NULL;
}

static int32_t purse_of(const Player *player)
{
    return belongings_count(&player->belongings, POCKET_BAG, &GOLD);
}

void shares_note(const Zone *zone, Eve *eve)
{
    eve->world = zone->world;
    eve->lives = zone->world ? zone->world->lives : 0;
    for (uint64_t character = 0; character <= CHARACTERS; character++)
        eve->experience[character] = -1;
    for (size_t i = 0; i < zone->residents.count; i++) {
        const Player *player = zone->residents.items[i]->player;
        if (!player)
            continue;
        eve->experience[player->character] = player->experience;
        eve->gold[player->character] = purse_of(player);
    }
}

/* The monster that has died since, if there is just one. */
static const Npc *find_sole_kill(const World *world, uint32_t lives, Piles *piles)
{
    const Npc *fallen = NULL;
    for (size_t id = 1; id < world->entities.count; id++) {
        Entity *entity = world->entities.items[id];
        if (!entity || entity->life <= lives)
            continue;
        if (as_npc(entity) && !entity->health) {
            if (fallen)
                return NULL;
            fallen = as_npc(entity);
        }
        const Drop *drop = as_drop(entity);
        if (drop && drop->about && drop->amount.item == &GOLD) {
            piles->any = drop;
            piles->of[drop->earner] += drop->amount.count;
            piles->total += drop->amount.count;
            piles->most = max32(piles->most, drop->amount.count);
        }
    }
    return fallen;
}

void shares_check(Simulation *sim, const Zone *zone, const Eve *eve)
{
    if (zone->world != eve->world || zone->world->lives == eve->lives)
        return;
    Piles piles = {0};
    const Npc *monster = find_sole_kill(zone->world, eve->lives, &piles);
    const Player *earner = monster && piles.any ? player_in(zone, piles.any->earner) : NULL;
    if (!earner)
        return;
    expect(sim, piles.total <= monster->def->gold.most, "splitting has made gold");

    int32_t sharers = 0;
    for (uint64_t character = 1; character <= CHARACTERS; character++) {
        const Player *player = player_in(zone, character);
        if (!player || eve->experience[character] < 0)
            continue;
        bool belongs =
            player == earner || (earner->party.id && player->party.id == earner->party.id);
        expect(sim, belongs || !piles.of[character], "a stranger has a share of a party's gold");
        bool has_stood_by = player->share_ends_ms && player->share_ends_ms <= zone->world->now_ms;
        if (!belongs || has_stood_by ||
            tile_distance(player->body.tile, monster->body.tile) > SURELY_IN_VIEW)
            continue;
        /* One who was picking up other loot sweeps up their pile in the tick in which it falls. */
        int32_t swept = max32(purse_of(player) - eve->gold[character], 0);
        expect(sim, piles.of[character] + swept >= piles.most - 1,
               "a party's gold is not split evenly");
        expect(sim, player->experience > eve->experience[character] || !monster->def->experience,
               "character %" PRIu64 " has no share of a kill's experience", character);
        sharers++;
    }
    sim->coverage->happenings[SEEN_SHARED_KILLS] += sharers > 1;
}

void shares_check_agreement(const Simulation *sim)
{
    for (uint64_t character = 1; character <= CHARACTERS; character++) {
        const Running *running = zones_find(sim, sockets_link(sim, character)->zone);
        const Player *player = running ? player_in(running->zone, character) : NULL;
        if (!player)
            continue;
        const Band *band = people_find(sim->society.hub, character)->party;
        bool agrees = player->party.id == (band ? band->id : 0) &&
                      player->party.count == (band ? band->count : 0) &&
                      player->party.id == sim->bots[character].picture.party;
        for (size_t i = 0; agrees && band && i < band->count; i++)
            agrees = player->party.members[i] == band->members[i]->character;
        expect(sim, agrees, "the party of character %" PRIu64 " is in dispute", character);
    }
}
