#include "game/consuming.h"

#include "game/combat.h"
#include "game/deeds.h"
#include "game/effects.h"
#include "game/goods.h"
#include "game/growth.h"

static bool would_help(const Player *player, const Use *use)
{
    const Entity *body = &player->body;
    for (size_t i = 0; i < use->cure_count; i++)
        if (effects_find(body, use->cures[i]))
            return true;
    return use->effect || use->teaches || (use->health && body->health < body->stats.health) ||
           (use->energy && player->energy < body->stats.energy);
}

static Result check_use(const World *world, const Player *player, const ItemDef *item)
{
    const Use *use = &item->use;
    bool is_awaited = item->script || deeds_await_use(world, player, item);
    if (!use->cooldown_ms)
        return is_awaited ? ok() : refuse(REASON(NOT_USABLE), 0);
    if (player->level < item->level)
        return refuse(REASON(LOW_LEVEL), item->level);
    if (!is_awaited && use->teaches && growth_knows_recipe(player, use->teaches))
        return refuse(REASON(ALREADY_KNOWN), use->teaches->id);
    if (world->now_ms < player->item_ready_ms)
        return refuse(REASON(NOT_READY), player->item_ready_ms - world->now_ms);
    return is_awaited || would_help(player, use) ? ok() : refuse(REASON(NOT_NEEDED), 0);
}

static void take_effect(World *world, Player *player, const Use *use)
{
    Entity *body = &player->body;
    player->item_ready_ms = world->now_ms + use->cooldown_ms;
    combat_heal(world, body, use->health);
    combat_energise(world, player, use->energy);
    for (size_t i = 0; i < use->cure_count; i++)
        effects_cure(world, body, use->cures[i]);
    if (use->effect)
        effects_give(world, body, use->effect, body);
    if (use->teaches && !growth_knows_recipe(player, use->teaches))
        growth_learn_recipe(world, player, use->teaches);
    world_report(world, EVENT_VITALS, body);
}

static Result use_up(World *world, Player *player, const ItemDef *item)
{
    Place from = bag_of(player);
    const Amount *stack = belongings_at(&player->belongings, POCKET_BAG, player->used_slot);
    if (stack && stack->item == item)
        from.slot = (int32_t)player->used_slot;
    Transfer transfer = {.actor = player, .cause = CAUSE(USE)};
    transfer_add(&transfer, (Amount){item, 1}, from, THE_WORLD);
    Result result = transfer_run(world, &transfer);
    if (!refused(result))
        take_effect(world, player, &item->use);
    return result;
}

Result consuming_finish(World *world, Player *player, const ItemDef *item)
{
    if (!player->body.health)
        return refuse(REASON(DEAD), 0);
    if (!belongings_count(&player->belongings, POCKET_BAG, item))
        return refuse(REASON(NOT_OWNED), 0);
    Result result = check_use(world, player, item);
    if (!refused(result) && item->use.cooldown_ms)
        result = use_up(world, player, item);
    if (!refused(result))
        deeds_note(world, player, DEED_USE, item, 1);
    return result;
}

Result consuming_use(World *world, Player *player, const Pb__Goods *message)
{
    Pb__Goods one = *message;
    one.count = 1;
    Move move;
    Result result = goods_read_from_bag(world, player, &one, &move);
    if (!refused(result))
        result = check_use(world, player, move.amount.item);
    if (refused(result))
        return result;

    const ItemDef *item = move.amount.item;
    player->used_slot = (uint32_t)move.from.slot;
    if (!script_names(item->script, HOOK_USE))
        return consuming_finish(world, player, item);
    array_push(&world->cues, (Cue){CUE_USED_ITEM, .player = player, .item = item});
    return ok();
}
