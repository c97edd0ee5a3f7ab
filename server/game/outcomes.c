#include "game/outcomes.h"

#include "game/combat.h"
#include "game/effects.h"
#include "game/growth.h"
#include "game/player.h"
#include "game/progress.h"
#include "game/walking.h"

_Static_assert(MOVES_MAX >= OBJECTIVES_MAX + 3 * (OUTCOME_ITEMS_MAX + 1),
               "a transfer holds all that is brought, taken, and given by two outcomes");

static void add_goods(Transfer *transfer, const Outcome *outcome)
{
    Place bag = bag_of(transfer->actor);
    transfer_add(transfer, (Amount){&GOLD, outcome->fee}, bag, THE_WORLD);
    for (size_t i = 0; i < outcome->taken_count; i++)
        transfer_add(transfer, outcome->taken[i], bag, THE_WORLD);
    transfer_add(transfer, (Amount){&GOLD, outcome->gold}, THE_WORLD, bag);
    for (size_t i = 0; i < outcome->item_count; i++)
        transfer_add(transfer, outcome->items[i], THE_WORLD, bag);
}

static void do_the_rest(World *world, Player *player, const Outcome *outcome)
{
    Entity *body = &player->body;
    if (outcome->experience)
        growth_gain_experience(world, player, outcome->experience);
    if (outcome->recipe && !growth_knows_recipe(player, outcome->recipe))
        growth_learn_recipe(world, player, outcome->recipe);
    if (outcome->flag)
        progress_set(world, player, outcome->flag, 1);
    if (outcome->heals) {
        combat_heal(world, body, body->stats.health);
        combat_energise(world, player, body->stats.energy);
    }
    if (outcome->effect)
        effects_give(world, body, outcome->effect, body);
    if (outcome->zone && !player->destination.zone) {
        player_let_go(world, player);
        walking_travel(world, player, (Destination){outcome->zone, outcome->arrival});
    }
}

Result outcomes_run(World *world, Transfer *transfer, const Outcome *first, const Outcome *second)
{
    const Outcome *outcomes[] = {first, second};
    for (size_t i = 0; i < COUNT_OF(outcomes); i++)
        if (outcomes[i])
            add_goods(transfer, outcomes[i]);
    Result result = transfer_run(world, transfer);
    for (size_t i = 0; i < COUNT_OF(outcomes) && !refused(result); i++)
        if (outcomes[i])
            do_the_rest(world, transfer->actor, outcomes[i]);
    return result;
}
