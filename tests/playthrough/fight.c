#include "fight.h"

#include <string.h>

#include "game/combat.h"
#include "game/effects.h"
#include "game/fighting.h"
#include "game/marks.h"
#include "game/work.h"
#include "ways.h"

enum {
    REACTION_LEAST_MS = 400,
    REACTION_MOST_MS = 900,
    KEYPRESS_MS = 900, /* between skills and remedies */
    STALEMATE_MS = 20 * SECOND_MS,
    FIGHT_MAX_MS = 10 * MINUTE_MS,
    HEALS_BELOW_PERCENT = 60,
    DRINKS_BELOW_PERCENT = 40,
    RESTS_TO_PERCENT = 70,
    LOOT_TILES = 10,
    ROOM_TILES = 10,
    FAIR_LEVELS = 2, /* A fight with a monster further below its level is not tallied. */
};

typedef struct {
    EntityRef quarry, boss;
    int64_t reacts_ms; /* to the marks under its feet, or NEVER */
    int64_t began_ms, presses_ms, gives_up_ms;
    int32_t foe_health;
    int32_t top_level; /* among its foes */

    Path path;
} Fight;

static Npc *npc_at(const Bot *bot, size_t id)
{
    return as_npc(world_find(bot->realm.world, (EntityId)id));
}

static bool is_after(const Bot *bot, const Npc *npc)
{
    return npc && npc->body.target.id == bot->realm.player->body.id &&
           (npc->state == NPC_FIGHTING || npc->state == NPC_FLEEING) &&
           in_view(bot_tile(bot), npc->body.tile);
}

bool fight_is_on(const Bot *bot)
{
    for (size_t id = 1; id < bot->realm.world->entities.count; id++)
        if (is_after(bot, npc_at(bot, id)))
            return true;
    return !bot->realm.player->body.health;
}

/* A boss's helpers come before it, and otherwise the weakest is first. */
static Npc *choose_foe(const Bot *bot, const Fight *state)
{
    const Entity *quarry = world_follow(bot->realm.world, state->quarry);
    Npc *best = NULL;
    for (size_t id = 1; id < bot->realm.world->entities.count; id++) {
        Npc *npc = npc_at(bot, id);
        if (npc && (&npc->body == quarry || is_after(bot, npc)) &&
            (!best || npc->body.health < best->body.health))
            best = npc;
    }
    return best;
}

static bool is_marked(const Bot *bot, Tile tile)
{
    for (size_t id = 1; id < bot->realm.world->entities.count; id++) {
        const Npc *npc = npc_at(bot, id);
        if (npc && npc->bout && npc->bout->marks.skill && marks_cover(&npc->bout->marks, tile))
            return true;
    }
    return false;
}

/* It keeps a boss in its room, where the cover is. */
static bool is_refuge(const Bot *bot, Tile tile, const void *context)
{
    const Npc *boss = context;
    return (!boss || tile_distance(tile, boss->post) <= ROOM_TILES) && !is_marked(bot, tile) &&
           !world_portal_at(bot->realm.world, tile);
}

/* True while it is on the run. */
static bool dodge(Bot *bot, Fight *state)
{
    Tile here = bot_tile(bot);
    if (bot->stands_still || !is_marked(bot, here)) {
        state->reacts_ms = NEVER;
        return false;
    }
    if (state->reacts_ms == NEVER)
        state->reacts_ms =
            bot->realm.now_ms + rng_between(&bot->rng, REACTION_LEAST_MS, REACTION_MOST_MS);
    if (bot->realm.now_ms < state->reacts_ms)
        return false;
    if (ways_find(bot, is_refuge, as_npc(world_follow(bot->realm.world, state->boss)),
                  &state->path))
        ways_step(bot, (Direction)state->path.items[0]);
    return true;
}

static bool is_ready(const Bot *bot, const SkillDef *skill)
{
    const Player *player = bot->realm.player;
    for (size_t i = 0; i < player->cooldowns.count; i++)
        if (player->cooldowns.items[i].skill == skill &&
            player->cooldowns.items[i].ready_ms > bot->realm.now_ms)
            return false;
    return skill != player->weapon->skill && skill->cost <= player->energy &&
           (!skill->family || strcmp(skill->family, player->weapon->family) == 0);
}

/* 0 if it is of no use now. Healing comes first, then the hardest blow. */
static int32_t rate_skill(const Bot *bot, const SkillDef *skill, const Npc *foe)
{
    enum { HEALING = 1000, BOOST = 100 };
    const Entity *body = &bot->realm.player->body;
    if (skill->heal.most)
        return health_percent(body) < HEALS_BELOW_PERCENT ? HEALING + skill->heal.most : 0;
    if (skill_is_helpful(skill))
        return foe->def->is_boss && skill->effect && !effects_find(body, skill->effect) ? BOOST : 0;
    bool reaches =
        skill->target == TARGET_AROUND
            ? tile_distance(body->tile, foe->body.tile) <= skill->radius
            : !refused(combat_reach(bot->realm.world, skill, body->tile, foe->body.tile));
    return reaches ? skill->power_percent + (skill->effect ? BOOST / 2 : 0) : 0;
}

static bool use_skill(Bot *bot, const Npc *foe)
{
    const Skills *skills = &bot->realm.player->skills;
    const SkillDef *best = NULL;
    int32_t best_rating = 0;
    for (size_t i = 0; i < skills->count; i++) {
        const SkillDef *skill = skills->items[i];
        int32_t rating = is_ready(bot, skill) ? rate_skill(bot, skill, foe) : 0;
        if (rating > best_rating) {
            best = skill;
            best_rating = rating;
        }
    }
    if (!best)
        return false;
    Pb__UseSkill use = {.skill = best->id, .target = skill_is_helpful(best) ? 0 : foe->body.id};
    return bot_send(bot, COMMAND(USE_SKILL, .use_skill = &use));
}

static bool take_remedy(Bot *bot)
{
    const Player *player = bot->realm.player;
    if (health_percent(&player->body) >= DRINKS_BELOW_PERCENT ||
        bot->realm.now_ms < player->item_ready_ms)
        return false;
    const ItemDef *best = NULL;
    for (size_t i = 0; i < BAG_SLOTS; i++) {
        const ItemDef *item = player->belongings.bag[i].item;
        if (item && item->level <= player->level &&
            item->use.health > (best ? best->use.health : 0))
            best = item;
    }
    if (!best)
        return false;
    Pb__Goods goods = goods_in_bag(best, 1);
    bool was_taken = bot_send(bot, COMMAND(USE, .use = &goods));
    bot->tally.remedies += was_taken;
    return was_taken;
}

static bool is_beside(const Bot *bot, Tile tile, const void *foe)
{
    return tile_distance(tile, ((const Npc *)foe)->body.tile) <= 1 &&
           !world_portal_at(bot->realm.world, tile);
}

/* It takes its own steps, since an attack's errand would walk it onto marks. */
static void close_in(Bot *bot, Fight *state, const Npc *foe)
{
    const Player *player = bot->realm.player;
    Tile here = bot_tile(bot);
    if (!refused(combat_reach(bot->realm.world, player->weapon->skill, here, foe->body.tile))) {
        if (player->body.target.id == foe->body.id)
            return;
        bot_send(bot, COMMAND(ATTACK, .attack = foe->body.id));
        /* One that has not turned on it may be evading, as across water, so it goes nearer. */
        if (is_after(bot, foe))
            return;
    }
    if (!ways_may_step(bot) || !ways_find(bot, is_beside, foe, &state->path) || !state->path.count)
        return;
    Direction direction = (Direction)state->path.items[0];
    if (bot->stands_still || !is_marked(bot, tile_step(here, direction)))
        ways_step(bot, direction);
    else if (player->errand.kind != ERRAND_NONE)
        bot_send(bot, COMMAND(STOP, .stop = NOTHING));
}

static void take_turn(Bot *bot, Fight *state, const Npc *foe)
{
    int64_t now_ms = bot->realm.now_ms;
    if (foe->body.health != state->foe_health)
        state->gives_up_ms = min64(now_ms + STALEMATE_MS, state->began_ms + FIGHT_MAX_MS);
    state->foe_health = foe->body.health;
    state->top_level = max32(state->top_level, foe->def->level);
    if (foe->def->is_boss)
        state->boss = entity_ref(&foe->body);
    if (dodge(bot, state))
        return;
    close_in(bot, state, foe);
    if (!bot->is_hasty && now_ms >= state->presses_ms && (take_remedy(bot) || use_skill(bot, foe)))
        state->presses_ms = now_ms + KEYPRESS_MS;
}

bool fight_await_errand(Bot *bot)
{
    while (bot->realm.player->errand.kind != ERRAND_NONE || is_working(bot->realm.player)) {
        if (fight_is_on(bot))
            return false;
        bot_tick(bot);
    }
    return true;
}

static void loot(Bot *bot)
{
    for (EntityId id = 1; id < bot->realm.world->entities.count && !fight_is_on(bot); id++) {
        const Drop *drop = as_drop(world_entity(bot->realm.world, id));
        if (drop && drop->earner && tile_distance(bot_tile(bot), drop->body.tile) <= LOOT_TILES &&
            bot_click(bot, COMMAND(INTERACT, .interact = id)))
            fight_await_errand(bot);
    }
}

void fight_rest(Bot *bot, int32_t percent)
{
    const Player *player = bot->realm.player;
    while (!fight_is_on(bot) && (health_percent(&player->body) < percent ||
                                 player->energy * 200 < player->body.stats.energy * percent))
        bot_tick(bot);
}

void fight_to_the_end(Bot *bot, const Npc *quarry)
{
    const Entity *body = &bot->realm.player->body;
    Fight state = {quarry ? entity_ref(&quarry->body) : (EntityRef){0}, .reacts_ms = NEVER,
                   .began_ms = bot->realm.now_ms, .gives_up_ms = NEVER};

    int32_t wounds = bot->wounds;
    for (const Npc *foe; body->health && bot->realm.now_ms < state.gives_up_ms &&
                         (foe = choose_foe(bot, &state));) {
        take_turn(bot, &state, foe);
        bot_tick(bot);
    }
    array_free(&state.path);
    if (state.boss.id || state.top_level < max32(bot->realm.player->level - FAIR_LEVELS, 1))
        return;
    bot->tally.fights++;
    bot->tally.fight_ms += (int32_t)(bot->realm.now_ms - state.began_ms);
    bot->tally.fight_wounds_percent += (bot->wounds - wounds) * 100 / body->stats.health;
}

void fight(Bot *bot, const Npc *quarry)
{
    if (!bot->realm.player->body.health)
        return;
    fight_to_the_end(bot, quarry);
    loot(bot);
    fight_rest(bot, RESTS_TO_PERCENT);
}
