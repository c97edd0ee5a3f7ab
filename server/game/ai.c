#include "game/ai.h"

#include "game/boss.h"
#include "game/bout.h"
#include "game/combat.h"
#include "game/marks.h"
#include "game/npc.h"
#include "game/roaming.h"
#include "game/route.h"
#include "game/senses.h"
#include "game/signals.h"
#include "game/spoils.h"
#include "game/tactics.h"

enum {
    REACTION_MS = 250,
    BLOW_MS = 400,     /* for which it stands still */
    RECOVERY_MS = 800, /* likewise, after a marked one */
    FLIGHT_MS = 3000,
    PATIENCE_MS = 10000,  /* for a chase that never gets it within reach */
    LEASHES_HOME_MAX = 4, /* the longest detour that it will walk */
    HELPERS_CALLED_MAX = 3,
    CORPSE_MS = 2000,
    ATTENDS_MS = 5000,
};

static void forget_fight(World *world, Npc *npc)
{
    boss_dismiss_helpers(world, npc);
    bout_end(world, npc);
    npc->body.target = (EntityRef){0};
    npc->grudges.count = 0;
    npc->has_fled = npc->has_called = npc->is_led = false;
    route_clear(&npc->body);
}

static void spawn(World *world, Npc *npc)
{
    npc->body.stats = (Stats){.health = npc->def->health, .armour = npc->def->armour};
    npc->body.health = npc->def->health;
    npc->body.facing = npc->placement->facing;
    npc->state = NPC_IDLE;
    world_appear(world, &npc->body, npc->placement->home);
    roaming_start_from(npc, npc->placement->home);
    cues_note_appearance(world, &npc->body);
    roaming_rest(world, npc);
    signals_note_monster(world, npc, NULL);
    schedule_set(&world->schedule, &npc->body,
                 npc_after(world, rng_between(&world->rng, 0, LOOK_AROUND_MS)));
}

void ai_place(World *world, Npc *npc, const Placement *placement)
{
    npc->body.kind = ENTITY_NPC;
    npc->placement = placement;
    npc->def = placement->def;
    cues_attach(&npc->body, placement->script, npc->def->script);
    world_enrol(world, &npc->body);
    spawn(world, npc);
}

/* No map places it, so it carries its own placement. */
typedef struct {
    Npc npc;
    Placement placement;
} Summoned;

Npc *ai_summon(World *world, Placement placement)
{
    Summoned *summoned = mem_new(Summoned);
    summoned->placement = placement;
    summoned->npc.is_summoned = true;
    ai_place(world, &summoned->npc, &summoned->placement);
    return &summoned->npc;
}

void ai_dismiss(World *world, Npc *helper)
{
    forget_fight(world, helper);
    helper->state = NPC_ABSENT;
    helper->body.health = 0;
    world_vanish(world, &helper->body);
    schedule_set(&world->schedule, &helper->body, NEVER);
}

static int64_t engage(World *world, Npc *npc, const Player *player)
{
    if (npc->state == NPC_IDLE) {
        bout_begin(npc);
        boss_say(world, npc, npc->def->opening.line);
    }
    npc->state = NPC_FIGHTING;
    npc->body.target = entity_ref(&player->body);
    npc->gives_up_ms = world->now_ms + PATIENCE_MS;
    route_clear(&npc->body);
    npc_show(world, npc, PB__EVENT__KIND__NOTICED)->target = player->body.id;
    return npc_after(world, REACTION_MS);
}

void ai_join(World *world, Npc *npc, const Player *foe)
{
    npc->has_called = true;
    schedule_set(&world->schedule, &npc->body, engage(world, npc, foe));
}

/* It heals at once, so that nothing is gained by wearing it down in turns. */
static int64_t give_up(World *world, Npc *npc)
{
    npc->state = NPC_RETURNING;
    forget_fight(world, npc);
    npc_show(world, npc, PB__EVENT__KIND__GAVE_UP);
    effects_cure_all(world, &npc->body);
    boss_scale(world, npc, npc->def->health);
    npc->body.health = npc->def->health;
    world_show_health(world, &npc->body, PB__EVENT__KIND__HEALED);
    return npc_after_step(world, npc);
}

bool ai_can_answer(World *world, Npc *npc, const Player *attacker)
{
    return npc->state != NPC_RETURNING &&
           tactics_find_approach(world, npc, attacker->body.tile, ANY_DETOUR, &world->spare_path);
}

static int64_t idle(World *world, Npc *npc)
{
    const Player *noticed = npc->def->notice ? senses_notice(world, npc) : NULL;
    if (noticed)
        return engage(world, npc, noticed);
    if (world->now_ms >= npc->wanders_ms)
        roaming_move(world, npc);
    return min64(npc->wanders_ms, npc->def->notice ? npc_after(world, LOOK_AROUND_MS) : NEVER);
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
    int32_t cooldown_ms = npc_paced_ms(npc, def->skill->cooldown_ms);
    npc->skill_ready_ms = world->now_ms + cooldown_ms;
    return npc_after(world, min32(BLOW_MS, cooldown_ms));
}

static int64_t follow_route(World *world, Npc *npc)
{
    world_step(world, &npc->body, route_next(&npc->body));
    return npc_after_step(world, npc);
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
        return npc_after_step(world, npc);
    if (route_leads_to(&npc->body, aim) || tactics_spread(world, npc, aim))
        return follow_route(world, npc);
    route_clear(&npc->body);
    return min64(npc->skill_ready_ms, npc_after(world, REACTION_MS));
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

static void call_for_help(World *world, Npc *npc, const Player *foe)
{
    npc->has_called = true;
    Npc *ally = senses_find_helper(world, npc, foe);
    if (ally)
        npc_show(world, npc, PB__EVENT__KIND__CALLED);
    for (int32_t called = 1; ally; called++) {
        ai_join(world, ally, foe);
        ally = called < HELPERS_CALLED_MAX ? senses_find_helper(world, npc, foe) : NULL;
    }
}

static int64_t follow_through(World *world, Npc *npc, const SkillDef *used)
{
    int64_t ends_ms = npc_after(world, BLOW_MS);
    if (used->marking.warning_ms) {
        npc->state = NPC_WINDING_UP;
        ends_ms = npc->bout->marks.lands_ms;
    }
    if (!skill_is_helpful(used))
        npc->gives_up_ms = ends_ms + PATIENCE_MS;
    return ends_ms;
}

static int64_t fight(World *world, Npc *npc)
{
    Player *target = as_player(world_follow(world, npc->body.target));
    if (!target)
        return lose_target(world, npc);
    if (npc->def->calls && !npc->has_called)
        call_for_help(world, npc, target);
    const SkillDef *used = bout_use_skill(world, npc, target);
    if (used)
        return follow_through(world, npc, used);
    if (refused(combat_reach(world, npc->def->skill, npc->body.tile, target->body.tile)))
        return chase(world, npc, target->body.tile);
    return stand_and_fight(world, npc, target);
}

/* So that one player cannot hold a boss while the rest shoot at their ease. */
static void turn_on_any_foe(World *world, Npc *npc)
{
    int32_t index = rng_between(&world->rng, 0, (int32_t)npc->grudges.count - 1);
    const Player *foe = as_player(world_follow(world, npc->grudges.items[index].player));
    if (foe && ai_can_answer(world, npc, foe)) {
        npc->body.target = entity_ref(&foe->body);
        route_clear(&npc->body);
    }
}

static int64_t end_wind_up(World *world, Npc *npc)
{
    npc->state = NPC_FIGHTING;
    bout_rest(world, npc);
    return npc_after(world, npc_paced_ms(npc, RECOVERY_MS));
}

static int64_t break_off(World *world, Npc *npc)
{
    marks_lift(world, npc);
    return end_wind_up(world, npc);
}

static int64_t land_blow(World *world, Npc *npc)
{
    /* A gate can move it without a blow, and a charge runs only from where it was aimed. */
    if (!tile_equal(npc->body.tile, npc->bout->marks.from))
        return break_off(world, npc);
    marks_land(world, npc);
    if (npc->def->is_boss && npc->grudges.count)
        turn_on_any_foe(world, npc);
    return end_wind_up(world, npc);
}

/* When its fright has passed, or it is cornered, it fights to the end. */
static int64_t flee(World *world, Npc *npc)
{
    const Entity *threat = world_follow(world, npc->body.target);
    if (threat && world->now_ms < npc->calms_ms && tactics_back_away(world, npc, threat->tile))
        return npc_after_step(world, npc);
    npc->state = NPC_FIGHTING;
    return fight(world, npc);
}

static int64_t go_home(World *world, Npc *npc)
{
    Entity *body = &npc->body;
    Tile home = npc->post;
    if (tile_equal(body->tile, home)) {
        npc->state = NPC_IDLE;
        roaming_rest(world, npc);
        return idle(world, npc);
    }
    int32_t steps_max = tile_distance(body->tile, home) + LEASHES_HOME_MAX * npc->def->leash;
    if (route_leads_to(body, home) || route_plan(world, body, home, steps_max))
        return follow_route(world, npc);
    /* As when a gate has shut behind it. Left here, it could never be hurt. */
    world_jump(world, body, home);
    return npc_after_step(world, npc);
}

static int64_t decay(World *world, Npc *npc)
{
    npc->state = NPC_ABSENT;
    world_vanish(world, &npc->body);
    return npc->is_summoned ? NEVER : npc_after(world, npc->def->respawn_ms - CORPSE_MS);
}

static int64_t respawn(World *world, Npc *npc)
{
    if (zone_is_instanced(world->zone))
        return NEVER;
    spawn(world, npc);
    return npc_after(world, LOOK_AROUND_MS);
}

static int64_t sit_out_pause(World *world, Npc *npc)
{
    npc->gives_up_ms = world->now_ms + PATIENCE_MS;
    return npc->state == NPC_WINDING_UP ? break_off(world, npc) : npc_after(world, LOOK_AROUND_MS);
}

int64_t ai_act(World *world, Npc *npc)
{
    static int64_t (*const STATES[NPC_STATE_COUNT])(World *, Npc *) = {
        [NPC_IDLE] = idle,      [NPC_FIGHTING] = fight,    [NPC_WINDING_UP] = land_blow,
        [NPC_FLEEING] = flee,   [NPC_RETURNING] = go_home, [NPC_DYING] = decay,
        [NPC_ABSENT] = respawn,
    };
    if (world->paused)
        return sit_out_pause(world, npc);
    return effects_stun(&npc->body) ? npc_after(world, TICK_MS) : STATES[npc->state](world, npc);
}

void ai_attend(const World *world, Npc *npc)
{
    if (!npc->is_led)
        npc->wanders_ms = max64(npc->wanders_ms, world->now_ms + ATTENDS_MS);
}

static Grudge *grudge_against(const World *world, Npc *npc, const Player *attacker)
{
    for (size_t i = 0; i < npc->grudges.count; i++)
        if (npc->grudges.items[i].player.life == attacker->body.life)
            return &npc->grudges.items[i];
    array_push(&npc->grudges, (Grudge){entity_ref(&attacker->body), .began_ms = world->now_ms});
    return &npc->grudges.items[npc->grudges.count - 1];
}

static void add_grudge(const World *world, Npc *npc, const Player *attacker, int32_t damage)
{
    Grudge *grudge = grudge_against(world, npc, attacker);
    /* No more than its whole health counts, however often it is healed. */
    grudge->damage = min32(grudge->damage + damage, npc->body.stats.health);
    grudge->party = attacker->party.id;
}

static void die(World *world, Npc *npc)
{
    if (!npc->is_summoned || npc->has_spoils)
        spoils_share(world, npc);
    boss_say(world, npc, npc->def->last_words);
    npc->state = NPC_DYING;
    forget_fight(world, npc);
    schedule_set(&world->schedule, &npc->body, npc_after(world, CORPSE_MS));
}

void ai_suffer(World *world, Npc *npc, Player *attacker, int32_t damage)
{
    Entity *body = &npc->body;
    if (attacker)
        add_grudge(world, npc, attacker, damage);
    if (body->health == 0) {
        array_push(&world->cues, (Cue){CUE_DIED, body, .player = attacker});
        die(world, npc);
        signals_note_monster(world, npc, attacker);
        return;
    }
    if (attacker && npc->state == NPC_IDLE)
        schedule_set(&world->schedule, body, engage(world, npc, attacker));
    if (npc->state == NPC_WINDING_UP &&
        (effects_stun(body) || !tile_equal(body->tile, npc->bout->marks.from)))
        schedule_set(&world->schedule, body, break_off(world, npc));
    if (npc->def->is_boss && npc->bout)
        boss_suffer(world, npc);
    if (!npc->has_fled && npc->state == NPC_FIGHTING &&
        npc_is_below(npc, npc->def->flee_below_percent)) {
        npc->has_fled = true;
        npc->state = NPC_FLEEING;
        npc->calms_ms = world->now_ms + FLIGHT_MS;
        npc_show(world, npc, PB__EVENT__KIND__FLED);
    }
}
