#include "game/combat.h"

#include "game/route.h"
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
    Direction facing = target->facing;
    for (; tiles > 0; tiles--) {
        Tile next = tile_step(target->tile, direction);
        if (!grid_is_open(world->grid, next) || world_portal_at(world, next))
            break;
        world_step(world, target, direction);
        route_clear(target);
    }
    target->facing = facing;
}

static void enter_combat(World *world, Entity *entity)
{
    if (entity->is_player)
        as_player(entity)->combat_ends_ms = world->now_ms + COMBAT_LASTS_MS;
}

int32_t combat_strike(World *world, Entity *user, const SkillDef *skill, Range damage,
                      Entity *target)
{
    int64_t amount = rng_between(&world->rng, damage.least, damage.most);
    amount = amount * skill->power_percent / 100;
    bool critical = user->is_player && rng_between(&world->rng, 1, 100) <= CRITICAL_CHANCE_PERCENT;
    if (critical)
        amount = amount * CRITICAL_POWER_PERCENT / 100;
    int32_t taken = (int32_t)min64(amount, target->health);
    target->health -= taken;

    Pb__Event *hit =
        world_show(world, target, critical ? PB__EVENT__KIND__CRITICAL_HIT : PB__EVENT__KIND__HIT);
    hit->actor = user->id;
    hit->target = target->id;
    hit->skill = skill->id;
    hit->amount = (uint32_t)min64(amount, INT32_MAX);
    hit->health = (uint32_t)target->health;

    if (!tile_equal(user->tile, target->tile))
        user->facing = tile_direction(user->tile, target->tile);
    enter_combat(world, user);
    enter_combat(world, target);
    if (target->health == 0)
        world_end_life(world, target);
    else
        knock_back(world, target, user->facing, skill->knockback);
    return taken;
}
