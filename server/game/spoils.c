#include "game/spoils.h"

#include "game/deeds.h"
#include "game/ground.h"
#include "game/growth.h"

enum {
    /* A party's experience grows by this for each member after the first. */
    BONUS_PERCENT = 25,
    /* One who is further than this below the party's best has no part in that. */
    LEVEL_GAP_MAX = 5,
    /* One who only stands by shares in the fights that begin within this long of the first kill
     * that they watch. It covers a newcomer, and a healer who has had nothing to heal. */
    STANDING_BY_MS = 60000,
    NOTICE_MS = 30000,
};

typedef struct {
    Player *player;
    int64_t damage;
} Sharer;

/* A player alone, or those of a party who hurt the monster or can see it fall and have not long
 * stood by. */
typedef struct {
    uint64_t party;
    ARRAY(Sharer) sharers;
    int64_t damage;
} Side;

typedef ARRAY(Side) Sides;

/* A new one each time for a player who has no party. */
static Side *side_of(Sides *sides, uint64_t party)
{
    for (size_t i = 0; party && i < sides->count; i++)
        if (sides->items[i].party == party)
            return &sides->items[i];
    array_push(sides, (Side){.party = party});
    return &sides->items[sides->count - 1];
}

static bool is_sharer(const Side *side, const Player *player)
{
    for (size_t i = 0; i < side->sharers.count; i++)
        if (side->sharers.items[i].player == player)
            return true;
    return false;
}

/* `level` is the least that shares, or 0 if the player has stood by. */
static void explain_no_share(World *world, Player *player, int32_t level)
{
    if (!rate_take(&player->share_notices, world->now_ms, 0, NOTICE_MS))
        world_report_refusal(world, player, 0, refuse(REASON(NO_SHARE), level));
}

void spoils_note_effort(Player *player)
{
    player->share_ends_ms = 0;
}

/* It goes by when the fight began, so that one who falls early in a long one loses nothing. */
static void add_onlooker(World *world, Side *side, Player *player, int64_t began_ms)
{
    if (!player->share_ends_ms)
        player->share_ends_ms = world->now_ms + STANDING_BY_MS;
    if (began_ms < player->share_ends_ms)
        array_push(&side->sharers, (Sharer){player, 0});
    else
        explain_no_share(world, player, 0);
}

static void add_onlookers(World *world, Side *side, const Npc *npc)
{
    Search search = sectors_search(&world->players, area_around(npc->body.tile, VIEW_X, VIEW_Y));
    for (Entity *other; (other = search_next(&search));)
        if (as_player(other)->party.id == side->party && !is_sharer(side, as_player(other)))
            add_onlooker(world, side, as_player(other), npc->grudges.items[0].began_ms);
}

static Sides gather_sides(World *world, const Npc *npc)
{
    Sides sides = {0};
    for (size_t i = 0; i < npc->grudges.count; i++) {
        Grudge grudge = npc->grudges.items[i];
        Player *player = as_player(world_follow(world, grudge.player));
        Side *side = side_of(&sides, player ? player->party.id : grudge.party);
        side->damage += grudge.damage;
        if (player)
            array_push(&side->sharers, (Sharer){player, grudge.damage});
    }
    for (size_t i = 0; i < sides.count; i++)
        if (sides.items[i].party)
            add_onlookers(world, &sides.items[i], npc);
    return sides;
}

/* More than its health, if it was healed meanwhile. */
static int64_t damage_to_kill(const Npc *npc)
{
    int64_t total = 0;
    for (size_t i = 0; i < npc->grudges.count; i++)
        total += npc->grudges.items[i].damage;
    return max64(total, npc->body.stats.health);
}

/* Once for each player who shares in a kill, even if that brings them no experience. */
static void reward(World *world, const Npc *npc, Player *player, int64_t experience)
{
    deeds_note(world, player, DEED_KILL, npc->def, 1);
    if (experience)
        growth_gain_experience(world, player, (int32_t)min64(experience, INT32_MAX));
}

static void share_experience(World *world, const Npc *npc, const Side *side, int64_t total)
{
    const Sharer *sharers = side->sharers.items;
    int32_t least_level = 0;
    for (size_t i = 0; i < side->sharers.count; i++)
        least_level = max32(least_level, sharers[i].player->level - LEVEL_GAP_MAX);
    int64_t peers = 0;
    for (size_t i = 0; i < side->sharers.count; i++)
        peers += sharers[i].player->level >= least_level;

    int64_t earned = divide_up(npc->def->experience * side->damage, total);
    int64_t even = divide_up(earned * (100 + BONUS_PERCENT * (peers - 1)), 100 * max64(peers, 1));
    for (size_t i = 0; i < side->sharers.count; i++) {
        int64_t alone = divide_up(npc->def->experience * sharers[i].damage, total);
        bool is_peer = sharers[i].player->level >= least_level;
        reward(world, npc, sharers[i].player, is_peer ? max64(alone, even) : alone);
        if (!is_peer && !alone && earned)
            explain_no_share(world, sharers[i].player, least_level);
    }
}

/* Whoever has waited longest for an item. */
static const Player *take_turn(World *world, const Side *side)
{
    Player *next = NULL;
    for (size_t i = 0; i < side->sharers.count; i++)
        if (!next || side->sharers.items[i].player->loot_turn < next->loot_turn)
            next = side->sharers.items[i].player;
    if (next)
        next->loot_turn = ++world->loot_turns;
    return next;
}

/* The odd coins go by lot. */
static void split_gold(World *world, const Npc *npc, const Side *side, int32_t gold)
{
    int32_t count = (int32_t)side->sharers.count;
    if (!count) {
        ground_add_loot(world, npc, NULL, (Amount){&GOLD, gold});
        return;
    }
    int32_t first = gold % count ? rng_between(&world->rng, 0, count - 1) : 0;
    for (int32_t i = 0; i < count; i++)
        ground_add_loot(world, npc, side->sharers.items[(first + i) % count].player,
                        (Amount){&GOLD, gold / count + (i < gold % count)});
}

static void share_loot(World *world, const Npc *npc, const Side *side)
{
    const NpcDef *def = npc->def;
    for (size_t i = 0; i < def->loot_count; i++) {
        Amount amount = ground_roll(world, &def->loot[i]);
        if (amount.count)
            ground_add_loot(world, npc, take_turn(world, side), amount);
    }
    if (def->gold.most)
        split_gold(world, npc, side, ground_roll(world, &(Loot){&GOLD, def->gold, 100}).count);
}

void spoils_share(World *world, const Npc *npc)
{
    Sides sides = gather_sides(world, npc);
    int64_t total = damage_to_kill(npc);
    Side foremost = {0};
    for (size_t i = 0; i < sides.count; i++) {
        share_experience(world, npc, &sides.items[i], total);
        if (sides.items[i].sharers.count && sides.items[i].damage > foremost.damage)
            foremost = sides.items[i];
    }
    share_loot(world, npc, &foremost);
    for (size_t i = 0; i < sides.count; i++)
        array_free(&sides.items[i].sharers);
    array_free(&sides);
}
