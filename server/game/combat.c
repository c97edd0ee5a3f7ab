#include "game/combat.h"

#include "game/ai.h"
#include "game/effects.h"
#include "game/npc.h"
#include "game/player.h"
#include "game/route.h"
#include "game/spoils.h"
#include "game/work.h"
#include "grid/sight.h"

enum {
    CRITICAL_CHANCE_PERCENT = 10, /* for players alone */
    CRITICAL_POWER_PERCENT = 150,
    COMBAT_LASTS_MS = 5000,
};

Result combat_reach(const World *world, const SkillDef *skill, Tile from, Tile to)
{
    if (tile_distance(from, to) > skill->range)
        return refuse(REASON(TOO_FAR), skill->range);
    if (skill->needs_sight && !sight_is_clear(world->grid, from, to))
        return refuse(REASON(NO_SIGHT), 0);
    return ok();
}

static void knock_back(World *world, Entity *target, Direction direction, int32_t tiles)
{
    if (npc_is_boss(target))
        return;
    Direction facing = target->facing;
    Tile from = target->tile;
    for (; tiles > 0; tiles--) {
        Tile next = tile_step(target->tile, direction);
        if (!grid_is_open(world->grid, next) || world_portal_at(world, next))
            break;
        world_step(world, target, direction);
        route_clear(target);
    }
    target->facing = facing;
    if (as_player(target))
        cues_note_move(world, as_player(target), from);
}

static void enter_combat(World *world, Entity *entity)
{
    Player *player = as_player(entity);
    if (!player)
        return;
    player->combat_ends_ms = world->now_ms + COMBAT_LASTS_MS;
    spoils_note_effort(player);
}

/* Shows it as `kind`, for the caller to say by what. */
static Pb__Event *wound(World *world, Entity *victim, int64_t amount, Pb__Event__Kind kind)
{
    victim->health -= (int32_t)min64(amount, victim->health);
    enter_combat(world, victim);
    Pb__Event *event = world_show(world, victim, kind);
    event->target = victim->id;
    event->amount = (uint32_t)min64(amount, INT32_MAX);
    event->health = (uint32_t)victim->health;
    if (victim->health == 0) {
        world_end_life(world, victim);
        effects_cure_all(world, victim);
    }
    return event;
}

static void provoke(World *world, Entity *victim, Entity *attacker, int32_t health_before)
{
    if (as_player(victim))
        player_suffer(world, as_player(victim));
    else
        ai_suffer(world, as_npc(victim), as_player(attacker), health_before - victim->health);
}

void combat_afflict(World *world, Entity *victim, const EffectDef *effect, Entity *source)
{
    int32_t health = victim->health;
    wound(world, victim, effect->damage, PB__EVENT__KIND__SUFFERED)->effect = effect->id;
    provoke(world, victim, source, health);
}

void combat_heal(World *world, Entity *entity, int32_t amount)
{
    amount = min32(amount, entity->stats.health - entity->health);
    if (!amount)
        return;
    entity->health += amount;
    world_show_health(world, entity, PB__EVENT__KIND__HEALED)->amount = (uint32_t)amount;
}

void combat_energise(World *world, Player *player, int32_t amount)
{
    amount = min32(amount, player->body.stats.energy - player->energy);
    if (!amount)
        return;
    player->energy += amount;
    world_report(world, EVENT_VITALS, &player->body);
}

static void try_effect(World *world, const Entity *user, const SkillDef *skill, Entity *target)
{
    if (skill->effect && !(skill->effect->stuns && npc_is_boss(target)) &&
        rng_between(&world->rng, 1, 100) <= skill->effect_percent)
        effects_give(world, target, skill->effect, user);
}

/* Rounds to the nearest, but never turns a blow away wholly. */
static int64_t through_armour(int64_t amount, const Entity *victim)
{
    int64_t divisor = 100 + max32(effects_stats(victim).armour, 0);
    return max64((amount * 100 + divisor / 2) / divisor, amount > 0);
}

void combat_strike(World *world, Entity *user, const SkillDef *skill, Range damage, Entity *victim)
{
    int64_t amount = rng_between(&world->rng, damage.least, damage.most);
    amount = max64(amount + effects_stats(user).damage, 0) * skill->power_percent / 100;
    bool critical = as_player(user) && rng_between(&world->rng, 1, 100) <= CRITICAL_CHANCE_PERCENT;
    if (critical)
        amount = amount * CRITICAL_POWER_PERCENT / 100;

    int32_t health = victim->health;
    Pb__Event *hit = wound(world, victim, through_armour(amount, victim),
                           critical ? PB__EVENT__KIND__CRITICAL_HIT : PB__EVENT__KIND__HIT);
    hit->actor = user->id;
    hit->skill = skill->id;
    enter_combat(world, user);
    if (as_player(victim))
        work_interrupt(world, as_player(victim), refuse(REASON(INTERRUPTED), 0));
    if (victim->health) {
        bool apart = !tile_equal(user->tile, victim->tile);
        knock_back(world, victim, apart ? tile_direction(user->tile, victim->tile) : user->facing,
                   skill->knockback);
        try_effect(world, user, skill, victim);
    }
    provoke(world, victim, user, health);
}

static bool needs_help(const World *world, const Player *player)
{
    return player->body.health < player->body.stats.health || player_is_in_combat(world, player);
}

static void help(World *world, Entity *user, const SkillDef *skill, Entity *ally)
{
    if (as_player(user) && ally != user && needs_help(world, as_player(ally)))
        spoils_note_effort(as_player(user));
    combat_heal(world, ally, rng_between(&world->rng, skill->heal.least, skill->heal.most));
    try_effect(world, user, skill, ally);
}

/* Of the players or the NPCs near `centre`, whichever the skill is for. */
static bool is_caught(World *world, Entity *user, Tile centre, Entity *other)
{
    if (!sight_is_clear(world->grid, centre, other->tile))
        return false;
    if (as_player(other))
        return !as_player(other)->destination.zone;
    if (as_npc(user))
        return npc_counts_as_ally(as_npc(user), other);
    Npc *npc = as_npc(other);
    return npc && npc->def->hostile && ai_can_answer(world, npc, as_player(user));
}

void combat_use(World *world, Entity *user, const SkillDef *skill, Range damage, Entity *target)
{
    bool helps = skill_is_helpful(skill);
    entity_face(user, target->tile);
    if (helps || skill->radius) {
        Pb__Event *used = world_show(world, target, PB__EVENT__KIND__USED);
        used->actor = user->id;
        used->target = target->id;
        used->skill = skill->id;
    }

    Tile centre = target->tile;
    bool is_for_players = as_npc(user) ? !helps : helps;
    const Sectors *side = is_for_players ? &world->players : &world->others;
    Crowd crowd =
        skill->radius ? world_gather(world, side, centre, skill->radius) : (Crowd){&target, 1};
    for (size_t i = 0; i < crowd.count; i++) {
        Entity *other = crowd.members[i];
        /* A helper goes with its boss, who may have fallen to this very blow. */
        if (!other->health || (other != target && !is_caught(world, user, centre, other)))
            continue;
        if (helps)
            help(world, user, skill, other);
        else
            combat_strike(world, user, skill, damage, other);
    }
}
