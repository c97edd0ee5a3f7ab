#include "oracle/estate.h"

#include "content/story.h"
#include "oracle/rewards.h"
#include "simulation.h"

/* The first are the protocol's pockets. */
enum {
    OF_GOLD = PB__POCKET__BANK + 1,
    OF_EXPERIENCE,
    OF_PROFESSION,
    OF_RECIPE,
    OF_QUEST,
    OF_ACHIEVEMENT
};

/* A fingerprint is a sum of these, so the order of its parts makes no difference. */
static uint64_t mark(uint64_t kind, uint64_t place, uint64_t thing, uint32_t count)
{
    return count ? rng_next(&(Rng){kind << 56 | place << 48 | thing << 32 | count}) : 0;
}

static uint64_t mark_totals(uint32_t gold, uint32_t bank_gold, uint32_t experience)
{
    return mark(OF_GOLD, PB__POCKET__BAG, 0, gold) + mark(OF_GOLD, PB__POCKET__BANK, 0, bank_gold) +
           mark(OF_EXPERIENCE, 0, 0, experience);
}

static bool fits(Pb__Pocket pocket, const Pb__SavedStack *stack, const ItemDef *item)
{
    if (pocket == PB__POCKET__WORN)
        return stack->count == 1 &&
               (item ? stack->slot == item->slot : stack->slot <= WORN_SLOT_COUNT);
    if (pocket == PB__POCKET__BANK)
        return stack->slot <= BANK_SLOT_COUNT && stack->count <= STACK_MAX;
    return stack->slot <= BAG_SLOTS && stack->count <= (uint32_t)(item ? item->stack : STACK_MAX);
}

static void read_pocket(const Simulation *sim, Pb__Pocket pocket, Pb__SavedStack *const *stacks,
                        size_t count, Estate *estate)
{
    Tally *tally = pocket == PB__POCKET__BANK ? &estate->banked : &estate->carried;
    uint32_t previous_slot = 0;
    for (size_t i = 0; i < count; i++) {
        const Pb__SavedStack *stack = stacks[i];
        Ware ware = ware_by_key(sim, stack->item);
        expect(sim,
               ware != WARE_GOLD && stack->count && stack->slot > previous_slot &&
                   fits(pocket, stack, ware_item(sim, ware)),
               "%u %s are saved in slot %u of pocket %d", stack->count, stack->item, stack->slot,
               pocket);
        previous_slot = stack->slot;
        tally->of[ware] += stack->count;
        estate->fingerprint += mark(pocket, stack->slot, ware, stack->count);
    }
}

static void read_story(const Simulation *sim, const Pb__SavedCharacter *saved, Estate *estate)
{
    const Content *content = sim->content;
    estate->rewards = rewards_due(sim, saved);
    for (size_t id = 0; id < content->quest_count; id++) {
        uint32_t state = rewards_fact(sim, saved, content->quests[id].fact);
        estate->fingerprint += mark(OF_QUEST, 0, id, state == QUEST_SET_ASIDE ? 0 : state);
    }
    for (size_t id = 0; id < content->achievement_count; id++)
        estate->fingerprint +=
            mark(OF_ACHIEVEMENT, 0, id, rewards_fact(sim, saved, content->achievements[id].fact));
}

void estate_read_save(const Simulation *sim, const Pb__SavedCharacter *saved, Estate *estate)
{
    expect(sim, saved->gold <= GOLD_MAX && saved->bank_gold <= GOLD_MAX, "too much gold is saved");
    estate->carried.of[WARE_GOLD] = saved->gold;
    estate->banked.of[WARE_GOLD] = saved->bank_gold;
    estate->experience = saved->experience;
    estate->fingerprint = mark_totals(saved->gold, saved->bank_gold, saved->experience);
    read_pocket(sim, PB__POCKET__BAG, saved->bag, saved->n_bag, estate);
    read_pocket(sim, PB__POCKET__WORN, saved->worn, saved->n_worn, estate);
    read_pocket(sim, PB__POCKET__BANK, saved->bank, saved->n_bank, estate);
    read_story(sim, saved, estate);

    for (size_t i = 0; i < saved->n_professions; i++) {
        const Pb__SavedProfession *profession = saved->professions[i];
        uint32_t id = content_profession(sim->content, profession->profession)->id;
        estate->experience += profession->experience;
        estate->fingerprint += mark(OF_PROFESSION, 0, id, profession->experience);
    }
    for (size_t i = 0; i < saved->n_recipes; i++) {
        const RecipeDef *recipe = content_recipe(sim->content, saved->recipes[i]);
        estate->fingerprint += recipe ? mark(OF_RECIPE, 0, recipe->id, 1) : 0;
    }
}

uint64_t estate_fingerprint_holdings(const Simulation *sim, const Pb__Holdings *holdings)
{
    uint64_t fingerprint = mark_totals(holdings->gold, holdings->bank_gold, holdings->experience);
    for (size_t i = 0; i < holdings->n_stacks; i++) {
        const Pb__Stack *stack = holdings->stacks[i];
        Ware ware =
            stack->item == ITEM_INERT ? ware_by_key(sim, stack->key) : ware_by_number(stack->item);
        fingerprint += mark(stack->pocket, stack->slot, ware, stack->count);
    }
    for (size_t i = 0; i < holdings->n_professions; i++)
        fingerprint += mark(OF_PROFESSION, 0, i, holdings->professions[i]);
    for (size_t i = 0; i < holdings->n_recipes; i++)
        fingerprint += mark(OF_RECIPE, 0, holdings->recipes[i], 1);
    for (size_t i = 0; i < holdings->n_quests; i++)
        fingerprint += mark(OF_QUEST, 0, holdings->quests[i]->quest, QUEST_ACTIVE);
    for (size_t i = 0; i < holdings->n_quests_done; i++)
        fingerprint += mark(OF_QUEST, 0, holdings->quests_done[i], QUEST_DONE);
    for (size_t i = 0; i < holdings->n_achievements; i++)
        fingerprint += mark(OF_ACHIEVEMENT, 0, holdings->achievements[i], 1);
    return fingerprint;
}
