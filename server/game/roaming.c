#include "game/roaming.h"

#include "game/npc.h"
#include "game/route.h"
#include "game/tactics.h"

enum { BEAT_DETOUR_MAX = 64 };

static void move_post(Npc *npc, Tile post)
{
    npc->post = post;
    free(npc->territory);
    npc->territory = NULL;
}

void roaming_start_from(Npc *npc, Tile post)
{
    if (!tile_equal(npc->post, post))
        move_post(npc, post);
    const Beat *beat = npc->placement->beat;
    npc->next_stop = 0;
    for (uint32_t i = 1; beat && i < beat->stop_count; i++)
        if (tile_distance(post, beat->stops[i]) < tile_distance(post, beat->stops[npc->next_stop]))
            npc->next_stop = i;
}

void roaming_rest(World *world, Npc *npc)
{
    int32_t mean_ms = npc->def->wander_ms;
    int32_t delay_ms = rng_between(&world->rng, mean_ms / 2, mean_ms + mean_ms / 2);
    bool roams = npc->def->wander || npc->placement->beat;
    npc->wanders_ms = roams ? npc_after(world, max32(delay_ms, npc->def->step_ms)) : NEVER;
}

static bool plan_towards(World *world, Entity *body, Tile stop)
{
    return route_plan(world, body, stop, tile_distance(body->tile, stop) + BEAT_DETOUR_MAX);
}

bool roaming_set_out(World *world, Npc *npc, Tile goal)
{
    bool is_between_steps = npc->is_led;
    if (!plan_towards(world, &npc->body, goal))
        return false;
    npc->is_led = true;
    npc->goal = goal;
    if (!is_between_steps)
        npc->wanders_ms = npc_after(world, 0);
    return true;
}

/* False at the stop, and when the way there is shut. */
static bool step_towards(World *world, Npc *npc, Tile stop)
{
    Entity *body = &npc->body;
    if (!route_leads_to(body, stop))
        plan_towards(world, body, stop);
    if (!route_steps_left(body))
        return false;
    world_step(world, body, route_next(body));
    if (!grid_is_gate(world->grid, body->tile)) /* which could shut on its way home */
        move_post(npc, body->tile);
    return true;
}

void roaming_move(World *world, Npc *npc)
{
    const Beat *beat = npc->placement->beat;
    if (npc->is_led) {
        npc->is_led = step_towards(world, npc, npc->goal);
        if (npc->is_led)
            npc->wanders_ms = npc_after_step(world, npc);
        else
            roaming_rest(world, npc);
    } else if (!beat) {
        tactics_wander(world, npc);
        roaming_rest(world, npc);
    } else if (step_towards(world, npc, beat->stops[npc->next_stop])) {
        npc->wanders_ms = npc_after_step(world, npc);
    } else {
        npc->next_stop = (npc->next_stop + 1) % (uint32_t)beat->stop_count;
        roaming_rest(world, npc);
    }
}
