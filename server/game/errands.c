#include "game/errands.h"

#include "game/combat.h"
#include "game/fighting.h"
#include "game/ground.h"
#include "game/route.h"
#include "game/signals.h"
#include "game/spots.h"
#include "game/talking.h"
#include "game/visit.h"
#include "game/walking.h"
#include "game/work.h"

void errands_set(World *world, Player *player, Errand errand)
{
    work_stop(world, player);
    player->errand = errand;
    route_clear(&player->body);
}

static bool is_at_hand(const Player *player, Entity *subject)
{
    bool takes_hands = as_drop(subject) || as_part(subject) ||
                       (as_spot(subject) && spot_is_resource(as_spot(subject)));
    return tile_distance(player->body.tile, subject->tile) <= (takes_hands ? 1 : VISIT_TILES);
}

static void set_out(World *world, Player *player, const Entity *subject, Job job)
{
    errands_set(world, player,
                (Errand){ERRAND_INTERACT, .subject = entity_ref(subject), .job = job,
                         .sequence = job.sequence});
}

/* One who is there already is spared the errand, which would end the round under way. */
static Result take_job(World *world, Player *player, Job job)
{
    if (job.spot && !is_at_hand(player, &job.spot->body)) {
        set_out(world, player, &job.spot->body, job);
        return ok();
    }
    Result result = work_start(world, player, job);
    if (!refused(result))
        player->errand.kind = ERRAND_NONE;
    return result;
}

static Result check_interest(const World *world, const Player *player, Entity *subject)
{
    const Npc *npc = as_npc(subject);
    if (as_part(subject) && as_part(subject)->terminal->kind != TERMINAL_LEVER)
        return refuse(REASON(NOTHING_HAPPENS), 0);
    if (as_player(subject) ||
        (npc && !subject->answers && !npc->def->line_count && !npc->def->is_in_story &&
         !npc_has_services(npc->def) && (npc->def->hostile || !npc->placement->terminal)))
        return refuse(REASON(NOTHING_TO_SAY), 0);
    int64_t barred_ms = as_drop(subject) ? ground_barred_ms(world, as_drop(subject), player) : 0;
    return barred_ms ? refuse(REASON(NOT_YOURS), barred_ms) : ok();
}

Result errands_interact(World *world, Player *player, EntityId id, uint32_t sequence)
{
    Entity *subject = world_entity(world, id);
    if (!subject || !in_view(player->body.tile, subject->tile))
        return refuse(REASON(NO_TARGET), 0);
    Spot *spot = as_spot(subject);
    if (spot && spot_is_resource(spot)) {
        Result result = work_check_gathering(player, spot);
        return refused(result) ? result
                               : take_job(world, player, (Job){spot, .sequence = sequence});
    }
    Result result = check_interest(world, player, subject);
    if (!refused(result))
        set_out(world, player, subject, (Job){.sequence = sequence});
    return result;
}

Result errands_craft(World *world, Player *player, const Pb__Craft *message, uint32_t sequence)
{
    if (message->recipe >= world->content->recipe_count)
        return refuse(REASON(UNKNOWN_RECIPE), 0);
    if (message->count < 1 || message->count > CRAFT_ROUNDS_MAX)
        return refuse(REASON(BAD_COUNT), CRAFT_ROUNDS_MAX);
    const RecipeDef *recipe = &world->content->recipes[message->recipe];
    Result result = work_check_crafting(player, recipe);
    if (refused(result))
        return result;
    Spot *station = recipe->station ? spots_find_nearest(world, player, recipe->station) : NULL;
    if (recipe->station && !station)
        return refuse(REASON(NO_STATION), recipe->id);
    return take_job(world, player, (Job){station, recipe, (int32_t)message->count, sequence});
}

static Result arrive(World *world, Player *player, Entity *subject)
{
    if (player->errand.job.spot)
        return work_start(world, player, player->errand.job);
    if (as_drop(subject))
        return world->paused ? refuse(REASON(PAUSED), 0)
                             : ground_pick_up(world, player, as_drop(subject));
    if (as_part(subject))
        return signals_pull(world, as_part(subject), player);
    return talking_begin(world, player, subject);
}

static Result finish(Player *player, Result result)
{
    player->errand.kind = ERRAND_NONE;
    return result;
}

static Result walk(World *world, Player *player, Tile goal)
{
    return tile_equal(goal, player->body.tile) ? refuse(REASON(NO_PATH), 0)
                                               : walking_approach(world, player, goal);
}

static Result go_interact(World *world, Player *player, Entity *subject)
{
    if (!subject)
        return refuse(player->errand.job.spot ? REASON(SPENT) : REASON(NO_TARGET), 0);
    if (is_at_hand(player, subject))
        return finish(player, arrive(world, player, subject));
    /* What is in a wall, or behind a counter, can still be walked up to. */
    Tile goal = subject->tile;
    walking_find_footing(world, player, &goal);
    return walk(world, player, goal);
}

static Result go_attack(World *world, Player *player, const Entity *enemy)
{
    if (!enemy || !player->body.target.id)
        return finish(player, ok());
    if (!refused(combat_reach(world, player->weapon->skill, player->body.tile, enemy->tile)))
        return ok();
    Result result = walk(world, player, enemy->tile);
    if (refused(result))
        fighting_set_target(world, player, NULL);
    return result;
}

static Result advance(World *world, Player *player)
{
    const Errand *errand = &player->errand;
    switch (errand->kind) {
    case ERRAND_WALK:
        return tile_equal(player->body.tile, errand->goal) ? finish(player, ok())
                                                           : walk(world, player, errand->goal);
    case ERRAND_ATTACK:
        return go_attack(world, player, world_follow(world, errand->subject));
    case ERRAND_INTERACT:
        return go_interact(world, player, world_follow(world, errand->subject));
    default:
        return ok();
    }
}

void errands_run(World *world, Player *player)
{
    Result result = advance(world, player);
    if (refused(result))
        world_report_refusal(world, player, player->errand.sequence, finish(player, result));
}
