#include "game/work.h"

#include <assert.h>
#include <string.h>

#include "game/deeds.h"
#include "game/fighting.h"
#include "game/ground.h"
#include "game/growth.h"
#include "game/spots.h"
#include "game/transfer.h"

static int32_t fastest_in(const Player *player, Pocket pocket, const char *tool)
{
    Slots slots = belongings_slots(&player->belongings, pocket);
    int32_t fastest = 0;
    for (int32_t i = 0; i < slots.count; i++) {
        const ItemDef *item = slots.first[i].item;
        if (item && item->tool && item->level <= player->level && strcmp(item->tool, tool) == 0)
            fastest = max32(fastest, item->tool_speed_percent);
    }
    return fastest;
}

/* 0 if the player lacks the tool. */
static int32_t speed_percent(const Player *player, const Labour *labour)
{
    if (!labour->tool)
        return 100;
    return max32(fastest_in(player, POCKET_BAG, labour->tool),
                 fastest_in(player, POCKET_WORN, labour->tool));
}

static bool is_skilled(const Player *player, const Labour *labour)
{
    return growth_profession_level(player, labour->profession) >= labour->level;
}

static Transfer plan_crafting(Player *player, const RecipeDef *recipe)
{
    Transfer transfer = {.actor = player, .cause = CAUSE(CRAFT), .about = recipe->key};
    for (size_t i = 0; i < recipe->input_count; i++)
        transfer_add(&transfer, recipe->inputs[i], bag_of(player), THE_WORLD);
    transfer_add(&transfer, recipe->output, THE_WORLD, bag_of(player));
    return transfer;
}

static Transfer plan_gathering(World *world, Player *player, const SpotDef *def)
{
    Transfer transfer = {.actor = player, .cause = CAUSE(GATHER), .about = def->key};
    for (size_t i = 0; i < def->loot_count; i++)
        transfer_add(&transfer, ground_roll(world, &def->loot[i]), THE_WORLD, bag_of(player));
    return transfer;
}

Result work_check_gathering(Player *player, const Spot *resource)
{
    const SpotDef *def = resource->def;
    if (!is_skilled(player, &def->labour))
        return refuse(REASON(UNSKILLED_TO_GATHER), def->id);
    if (!speed_percent(player, &def->labour))
        return refuse(REASON(NO_TOOL_TO_GATHER), def->id);
    if (!resource->body.health)
        return refuse(REASON(SPENT), 0);
    if (!belongings_room(&player->belongings, POCKET_BAG, def->loot[0].item))
        return refuse(REASON(NO_ROOM), 0);
    return ok();
}

Result work_check_crafting(Player *player, const RecipeDef *recipe)
{
    if (!growth_knows_recipe(player, recipe))
        return refuse(REASON(UNKNOWN_RECIPE), 0);
    if (!is_skilled(player, &recipe->labour))
        return refuse(REASON(UNSKILLED_TO_CRAFT), recipe->id);
    if (!speed_percent(player, &recipe->labour))
        return refuse(REASON(NO_TOOL_TO_CRAFT), recipe->id);
    Transfer transfer = plan_crafting(player, recipe);
    Result result = transfer_check(&transfer);
    return result.reason == REASON(NOT_OWNED) ? refuse(REASON(NO_INPUTS), recipe->id) : result;
}

static Result check(const World *world, Player *player, const Job *job)
{
    if (world->paused)
        return refuse(REASON(PAUSED), 0);
    return job->recipe ? work_check_crafting(player, job->recipe)
                       : work_check_gathering(player, job->spot);
}

static const Labour *labour_of(const Job *job)
{
    return job->recipe ? &job->recipe->labour : &job->spot->def->labour;
}

static void begin_round(World *world, Player *player)
{
    Work *work = &player->work;
    const Labour *labour = labour_of(&work->job);
    int32_t speed = speed_percent(player, labour);
    assert(speed > 0); /* The job has just been checked. */
    int64_t duration_ms = (int64_t)labour->time_ms * 100 / speed;
    work->duration_ms = (int32_t)max64(duration_ms, TICK_MS);
    work->ends_ms = world->now_ms + work->duration_ms;

    Pb__Event *working = world_show(world, &player->body, PB__EVENT__KIND__WORKING);
    working->actor = player->body.id;
    working->amount = (uint32_t)work->duration_ms;
    if (work->job.spot) {
        working->target = work->job.spot->body.id;
        entity_face(&player->body, work->job.spot->body.tile);
    }
    world_report(world, EVENT_VITALS, &player->body);
}

Result work_start(World *world, Player *player, Job job)
{
    Result result = check(world, player, &job);
    if (refused(result))
        return result;
    /* Asking again for the same does not start the round afresh. */
    const Job *old = &player->work.job;
    bool goes_on = is_working(player) && old->recipe == job.recipe && old->spot == job.spot;
    player->work.job = job;
    fighting_set_target(world, player, NULL);
    if (goes_on)
        world_report(world, EVENT_VITALS, &player->body);
    else
        begin_round(world, player);
    return ok();
}

void work_stop(World *world, Player *player)
{
    if (!is_working(player))
        return;
    player->work = (Work){0};
    world_show(world, &player->body, PB__EVENT__KIND__RESTED)->actor = player->body.id;
    world_report(world, EVENT_VITALS, &player->body);
}

void work_interrupt(World *world, Player *player, Result why)
{
    if (is_working(player))
        world_report_refusal(world, player, player->work.job.sequence, why);
    work_stop(world, player);
}

/* The tool or the inputs may have gone since it began. */
static Result end_round(World *world, Player *player, Job *job)
{
    Result result = check(world, player, job);
    if (refused(result))
        return result;
    Transfer transfer = job->recipe ? plan_crafting(player, job->recipe)
                                    : plan_gathering(world, player, job->spot->def);
    result = transfer_run(world, &transfer);
    if (refused(result))
        return result;
    growth_practise(world, player, labour_of(job));
    for (const Move *move = transfer.moves; move < transfer.moves + transfer.count; move++)
        if (move->to.player)
            deeds_note(world, player, job->recipe ? DEED_CRAFT : DEED_GATHER, move->amount.item,
                       move->amount.count);
    if (job->recipe)
        job->rounds--;
    else
        spots_use(world, job->spot);
    return ok();
}

int64_t work_act(World *world, Player *player)
{
    Work *work = &player->work;
    if (!is_working(player))
        return NEVER;
    if (world->now_ms < work->ends_ms)
        return work->ends_ms;

    Result result = end_round(world, player, &work->job);
    bool is_done =
        !refused(result) && (work->job.recipe ? !work->job.rounds : !work->job.spot->body.health);
    if (is_done) {
        work_stop(world, player);
        return NEVER;
    }
    if (!refused(result))
        result = check(world, player, &work->job);
    if (refused(result)) {
        work_interrupt(world, player, result);
        return NEVER;
    }
    begin_round(world, player);
    return work->ends_ms;
}
