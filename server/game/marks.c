#include "game/marks.h"

#include "game/combat.h"
#include "game/npc.h"
#include "game/route.h"
#include "game/stencil.h"
#include "grid/sight.h"
#include "protocol/message.h"

enum {
    /* Marks are shown late and a step is heard of late, so the blow outwaits its warning. */
    LATENCY_MS = 200,
    FOES_AIMED_AT_MAX = 8,
    TRIES_FOR_A_PATCH = 4,
};

_Static_assert((int)CHARGE_STEPS_MAX <= (int)TRAIL_STEPS_MAX, "a charge is not seen as a jump");

static uint32_t number_of(Tile tile)
{
    return (uint32_t)(tile.y * GRID_SIDE_MAX + tile.x);
}

bool marks_cover(const Marks *marks, Tile tile)
{
    for (size_t i = 0; i < marks->tiles.count; i++)
        if (marks->tiles.items[i] == number_of(tile))
            return true;
    return false;
}

/* A tile that gives a line its way, even when the foe is on the monster's own. */
static Tile towards(const Npc *npc, Tile foe)
{
    return tile_equal(foe, npc->body.tile) ? tile_step(foe, npc->body.facing) : foe;
}

/* Where the charge stops: at its full length, or short of a wall, a portal or its leash. */
static Tile end_of_charge(const World *world, const Npc *npc)
{
    const Marks *marks = &npc->bout->marks;
    Tile tile = marks->from;
    for (int32_t i = 0; i < marks->skill->marking.size; i++) {
        Tile next = tile_step(tile, stencil_follow_line(marks->from, marks->aim, tile));
        if (!grid_is_open(world->grid, next) || world_portal_at(world, next) ||
            tile_distance(next, npc->post) > npc->def->leash)
            break;
        tile = next;
    }
    return tile;
}

/* The first is on the centre, so that standing still is never safe. */
static void scatter_patches(World *world, Stencil *stencil, const Marking *marking, Tile centre)
{
    int32_t size = marking->size, left = marking->count;
    Tile patch = centre;
    for (int32_t tries = left * TRIES_FOR_A_PATCH; left && tries; tries--) {
        if (grid_is_open(world->grid, patch) && sight_is_clear(world->grid, centre, patch)) {
            stencil_add(stencil, marking, patch, patch);
            left--;
        }
        patch.x = centre.x + rng_between(&world->rng, -size, size);
        patch.y = centre.y + rng_between(&world->rng, -size, size);
    }
}

static void aim_at(World *world, const Npc *npc, Stencil *stencil, const Marking *marking, Tile aim)
{
    if (marking->shape == MARK_PATCHES)
        scatter_patches(world, stencil, marking, aim);
    else if (marking->shape == MARK_LINE || marking->shape == MARK_CONE)
        stencil_add(stencil, marking, npc->body.tile, towards(npc, aim));
    else
        stencil_add(stencil, marking, aim, aim);
}

static bool can_be_struck(Entity *player)
{
    return player->health && !as_player(player)->destination.zone;
}

static void aim_at_other_foes(World *world, const Npc *npc, Stencil *stencil, const Entity *target)
{
    const SkillDef *skill = npc->bout->marks.skill;
    Crowd near = world_gather(world, &world->players, npc->body.tile, skill->range);
    for (size_t i = 0, aimed = 1; i < near.count && aimed < FOES_AIMED_AT_MAX; i++) {
        Entity *foe = near.members[i];
        if (foe != target && can_be_struck(foe) &&
            !refused(combat_reach(world, skill, npc->body.tile, foe->tile))) {
            aim_at(world, npc, stencil, &skill->marking, foe->tile);
            aimed++;
        }
    }
}

static void list_tiles(const Stencil *stencil, Marks *marks)
{
    Area view = area_around(stencil->user, VIEW_X, VIEW_Y);
    marks->tiles.count = 0;
    for (Tile tile = view.first; tile.y <= view.last.y; tile.y++)
        for (tile.x = view.first.x; tile.x <= view.last.x; tile.x++)
            if (stencil_covers(stencil, tile))
                array_push(&marks->tiles, number_of(tile));
}

void marks_lay(World *world, Npc *npc, const SkillDef *skill, const Entity *target)
{
    const Marking *marking = &skill->marking;
    Tile here = npc->body.tile, aim = marking->aim == AIM_USER ? here : target->tile;
    entity_face(&npc->body, target->tile);
    Marks *marks = &npc->bout->marks;
    marks->skill = skill;
    marks->from = here;
    marks->aim = towards(npc, aim);
    marks->lands_ms = world->now_ms + marking->warning_ms + LATENCY_MS;

    Stencil stencil = {.grid = world->grid, .user = here};
    aim_at(world, npc, &stencil, marking, aim);
    if (marking->aim == AIM_FOES)
        aim_at_other_foes(world, npc, &stencil, target);
    if (marking->charges)
        stencil_cut_beyond(&stencil, marks->aim, end_of_charge(world, npc));
    list_tiles(&stencil, marks);

    Pb__Event *event = npc_show(world, npc, PB__EVENT__KIND__MARKED);
    event->target = target->id;
    event->marks = marks_describe(world, npc, &world->event_arena);
}

static void charge(World *world, Npc *npc)
{
    const Marks *marks = &npc->bout->marks;
    Entity *body = &npc->body;
    for (Tile end = end_of_charge(world, npc); !tile_equal(body->tile, end);)
        world_step(world, body, stencil_follow_line(marks->from, marks->aim, body->tile));
    route_clear(body);
}

void marks_land(World *world, Npc *npc)
{
    Marks *marks = &npc->bout->marks;
    npc_show(world, npc, PB__EVENT__KIND__LANDED)->skill = marks->skill->id;
    Crowd near = world_gather(world, &world->players, marks->from, VIEW_X + VIEW_Y);
    for (size_t i = 0; i < near.count; i++)
        if (can_be_struck(near.members[i]) && marks_cover(marks, near.members[i]->tile))
            combat_strike(world, &npc->body, marks->skill, npc->def->damage, near.members[i]);
    if (marks->skill->marking.charges)
        charge(world, npc);
    marks->skill = NULL;
}

void marks_lift(World *world, Npc *npc)
{
    if (npc->bout->marks.skill)
        npc_show(world, npc, PB__EVENT__KIND__UNMARKED);
    npc->bout->marks.skill = NULL;
}

Pb__Marks *marks_describe(const World *world, const Npc *npc, Arena *arena)
{
    const Marks *marks = &npc->bout->marks;
    if (!marks->skill)
        return NULL;
    Pb__Marks *message = message_new(arena, pb__marks);
    message->skill = marks->skill->id;
    message->remaining_ms = world_ms_until(world, marks->lands_ms - LATENCY_MS);
    message->n_tiles = marks->tiles.count;
    message->tiles =
        arena_copy(arena, marks->tiles.items, marks->tiles.count * sizeof *message->tiles);
    return message;
}
