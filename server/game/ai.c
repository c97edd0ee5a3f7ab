#include "game/ai.h"

#include "game/combat.h"
#include "game/effects.h"
#include "game/route.h"
#include "game/spoils.h"
#include "game/tactics.h"
#include "grid/sight.h"

enum {
    LOOK_AROUND_MS = 400,
    REACTION_MS = 250,
    BLOW_MS = 400, /* for which it stands still */
    FLIGHT_MS = 3000,
    PATIENCE_MS = 10000,   /* for a chase that never gets it within reach */
    VAIN_SEARCHES_MAX = 4, /* in one look around */
    LEASHES_HOME_MAX = 4,  /* the longest detour that it will walk */
    LOOKS_TO_A_LONG_ONE = 6,
    CORPSE_MS = 2000,
    ATTENDS_MS = 5000,
};

static void show(World *world, Npc *npc, Pb__Event__Kind kind, EntityId target)
{
    Pb__Event *event = world_show(world, &npc->body, kind);
    event->actor = npc->body.id;
    event->target = target;
}

static int64_t after(const World *world, int32_t delay_ms)
{
    return world->now_ms + max32(delay_ms, TICK_MS);
}

static int64_t after_step(const World *world, const Npc *npc)
{
    return after(world, effects_step_ms(&npc->body, npc->def->step_ms));
}

static void plan_next_stroll(World *world, Npc *npc)
{
    int32_t mean_ms = npc->def->wander_ms;
    int32_t delay_ms = rng_between(&world->rng, mean_ms / 2, mean_ms + mean_ms / 2);
    npc->wanders_ms = npc->def->wander ? after(world, max32(delay_ms, npc->def->step_ms)) : NEVER;
}

static void forget_fight(Npc *npc)
{
    npc->body.target = (EntityRef){0};
    npc->grudges.count = 0;
    npc->has_fled = false;
    route_clear(&npc->body);
}

void ai_spawn(World *world, Npc *npc)
{
    npc->body.stats = (Stats){.health = npc->def->health, .armour = npc->def->armour};
    npc->body.health = npc->def->health;
    npc->body.facing = npc->placement->facing;
    npc->state = NPC_IDLE;
    world_appear(world, &npc->body, npc->placement->home);
    plan_next_stroll(world, npc);
    schedule_set(&world->schedule, &npc->body,
                 after(world, rng_between(&world->rng, 0, LOOK_AROUND_MS)));
}

static int64_t engage(World *world, Npc *npc, const Player *player)
{
    npc->state = NPC_FIGHTING;
    npc->body.target = entity_ref(&player->body);
    npc->gives_up_ms = world->now_ms + PATIENCE_MS;
    route_clear(&npc->body);
    show(world, npc, PB__EVENT__KIND__NOTICED, player->body.id);
    return after(world, REACTION_MS);
}

/* It heals at once, so that nothing is gained by wearing it down in turns. */
static int64_t give_up(World *world, Npc *npc)
{
    npc->state = NPC_RETURNING;
    forget_fight(npc);
    show(world, npc, PB__EVENT__KIND__GAVE_UP, 0);
    effects_cure_all(world, &npc->body);
    npc->body.health = npc->def->health;
    world_show_health(world, &npc->body, PB__EVENT__KIND__HEALED);
    return after_step(world, npc);
}

bool ai_can_answer(World *world, Npc *npc, const Player *attacker)
{
    return npc->state != NPC_RETURNING &&
           tactics_find_approach(world, npc, attacker->body.tile, ANY_DETOUR, &world->spare_path);
}

/* Seeking a long way round may cover all the ground within the leash, so the monsters take turns
 * at that. */
static int32_t detour_in_mind(const World *world, const Npc *npc)
{
    int64_t look = world->now_ms / LOOK_AROUND_MS + npc->body.id;
    return look % LOOKS_TO_A_LONG_ONE ? SHORT_DETOUR : ANY_DETOUR;
}

/* The nearest player that it sees and can get at. */
static Player *notice(World *world, Npc *npc)
{
    Tile here = npc->body.tile;
    int32_t reach = npc->def->notice, detour_max = detour_in_mind(world, npc), vain_searches = 0;
    Player *nearest = NULL;
    Search search = sectors_search(&world->players, area_around(here, reach, reach));
    for (Entity *other; vain_searches < VAIN_SEARCHES_MAX && (other = search_next(&search));) {
        int32_t distance = tile_distance(here, other->tile);
        if (!other->health || distance > reach || !sight_is_clear(world->grid, here, other->tile))
            continue;
        if (tactics_find_approach(world, npc, other->tile, detour_max, &world->spare_path)) {
            nearest = as_player(other);
            reach = distance - 1;
        } else {
            vain_searches += grid_connects(world->grid, here, other->tile);
        }
    }
    return nearest;
}

static int64_t idle(World *world, Npc *npc)
{
    const Player *noticed = npc->def->notice ? notice(world, npc) : NULL;
    if (noticed)
        return engage(world, npc, noticed);
    if (world->now_ms >= npc->wanders_ms) {
        tactics_wander(world, npc);
        plan_next_stroll(world, npc);
    }
    return min64(npc->wanders_ms, npc->def->notice ? after(world, LOOK_AROUND_MS) : NEVER);
}

/* Its target is out of the fight: it turns on another who has hurt it, or goes home. */
static int64_t lose_target(World *world, Npc *npc)
{
    for (size_t i = 0; i < npc->grudges.count; i++) {
        const Player *other = as_player(world_follow(world, npc->grudges.items[i].player));
        if (other && ai_can_answer(world, npc, other))
            return engage(world, npc, other);
    }
    return give_up(world, npc);
}

static int64_t strike(World *world, Npc *npc, Player *target)
{
    const NpcDef *def = npc->def;
    combat_use(world, &npc->body, def->skill, def->damage, &target->body);
    npc->skill_ready_ms = world->now_ms + def->skill->cooldown_ms;
    return after(world, min32(BLOW_MS, def->skill->cooldown_ms));
}

static int64_t follow_route(World *world, Npc *npc)
{
    world_step(world, &npc->body, route_next(&npc->body));
    return after_step(world, npc);
}

static int64_t stand_and_fight(World *world, Npc *npc, Player *target)
{
    const NpcDef *def = npc->def;
    Tile aim = target->body.tile;
    npc->gives_up_ms = world->now_ms + PATIENCE_MS;
    if (world->now_ms >= npc->skill_ready_ms)
        return strike(world, npc, target);
    if (tile_distance(npc->body.tile, aim) < def->keep_distance &&
        tactics_back_away(world, npc, aim))
        return after_step(world, npc);
    if (route_leads_to(&npc->body, aim) || tactics_spread(world, npc, aim))
        return follow_route(world, npc);
    route_clear(&npc->body);
    return min64(npc->skill_ready_ms, after(world, REACTION_MS));
}

static int64_t chase(World *world, Npc *npc, Tile aim)
{
    if (world->now_ms >= npc->gives_up_ms)
        return give_up(world, npc);
    /* It holds to a long route while the target only sidesteps, or it could be kept dithering
     * between two ways round. */
    Route *route = &npc->body.route;
    if (2 * tile_distance(route->aim, aim) >= route_steps_left(&npc->body)) {
        route->taken = 0;
        route->aim = aim;
        if (!tactics_find_approach(world, npc, aim, ANY_DETOUR, &route->path))
            return lose_target(world, npc);
    }
    return follow_route(world, npc);
}

static int64_t fight(World *world, Npc *npc)
{
    Player *target = as_player(world_follow(world, npc->body.target));
    if (!target)
        return lose_target(world, npc);
    if (refused(combat_reach(world, npc->def->skill, npc->body.tile, target->body.tile)))
        return chase(world, npc, target->body.tile);
    return stand_and_fight(world, npc, target);
}

/* When its fright has passed, or it is cornered, it fights to the end. */
static int64_t flee(World *world, Npc *npc)
{
    const Entity *threat = world_follow(world, npc->body.target);
    if (threat && world->now_ms < npc->calms_ms && tactics_back_away(world, npc, threat->tile))
        return after_step(world, npc);
    npc->state = NPC_FIGHTING;
    return fight(world, npc);
}

static int64_t go_home(World *world, Npc *npc)
{
    Entity *body = &npc->body;
    Tile home = npc->placement->home;
    if (tile_equal(body->tile, home)) {
        npc->state = NPC_IDLE;
        plan_next_stroll(world, npc);
        return idle(world, npc);
    }
    int32_t steps_max = tile_distance(body->tile, home) + LEASHES_HOME_MAX * npc->def->leash;
    if (route_leads_to(body, home) || route_plan(world, body, home, steps_max))
        return follow_route(world, npc);
    /* As when a gate has shut behind it. Left here, it could never be hurt. */
    world_jump(world, body, home);
    return after_step(world, npc);
}

static int64_t decay(World *world, Npc *npc)
{
    npc->state = NPC_ABSENT;
    world_vanish(world, &npc->body);
    return after(world, npc->def->respawn_ms - CORPSE_MS);
}

static int64_t respawn(World *world, Npc *npc)
{
    if (zone_is_instanced(world->zone))
        return NEVER;
    ai_spawn(world, npc);
    return after(world, LOOK_AROUND_MS);
}

int64_t ai_act(World *world, Npc *npc)
{
    static int64_t (*const STATES[NPC_STATE_COUNT])(World *, Npc *) = {
        [NPC_IDLE] = idle,         [NPC_FIGHTING] = fight, [NPC_FLEEING] = flee,
        [NPC_RETURNING] = go_home, [NPC_DYING] = decay,    [NPC_ABSENT] = respawn,
    };
    if (world->paused)
        return after(world, LOOK_AROUND_MS);
    return effects_stun(&npc->body) ? after(world, TICK_MS) : STATES[npc->state](world, npc);
}

void ai_attend(const World *world, Npc *npc)
{
    npc->wanders_ms = max64(npc->wanders_ms, world->now_ms + ATTENDS_MS);
}

static void add_grudge(Npc *npc, const Player *attacker, int32_t damage)
{
    for (size_t i = 0; i < npc->grudges.count; i++) {
        if (npc->grudges.items[i].player.life == attacker->body.life) {
            /* No more than its whole health counts, however often it is healed. */
            Grudge *grudge = &npc->grudges.items[i];
            grudge->damage = min32(grudge->damage + damage, npc->def->health);
            return;
        }
    }
    array_push(&npc->grudges, (Grudge){entity_ref(&attacker->body), damage});
}

static void die(World *world, Npc *npc)
{
    spoils_share(world, npc);
    npc->state = NPC_DYING;
    forget_fight(npc);
    schedule_set(&world->schedule, &npc->body, after(world, CORPSE_MS));
}

void ai_suffer(World *world, Npc *npc, Player *attacker, int32_t damage)
{
    Entity *body = &npc->body;
    if (attacker)
        add_grudge(npc, attacker, damage);
    if (body->health == 0) {
        die(world, npc);
        return;
    }
    if (attacker && npc->state == NPC_IDLE)
        schedule_set(&world->schedule, body, engage(world, npc, attacker));
    if (!npc->has_fled &&
        (int64_t)body->health * 100 < (int64_t)npc->def->health * npc->def->flee_below_percent) {
        npc->has_fled = true;
        npc->state = NPC_FLEEING;
        npc->calms_ms = world->now_ms + FLIGHT_MS;
        show(world, npc, PB__EVENT__KIND__FLED, 0);
    }
}
