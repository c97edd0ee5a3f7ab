#include <assert.h>
#include <string.h>

#include "game/bar.h"
#include "game/character.h"
#include "game/conversation.h"
#include "game/effects.h"
#include "game/fighting.h"
#include "game/gates.h"
#include "game/growth.h"
#include "game/transfer.h"
#include "game/walking.h"

static bool are_sound(Pb__SavedStack *const *stacks, size_t count, uint32_t slot_count)
{
    for (size_t i = 0; i < count; i++) {
        const Pb__SavedStack *stack = stacks[i];
        if (stack->slot <= (i ? stacks[i - 1]->slot : 0) || stack->slot > slot_count ||
            stack->count < 1 || stack->count > STACK_MAX)
            return false;
    }
    return true;
}

bool character_is_sound(const Pb__SavedCharacter *saved)
{
    return are_sound(saved->bag, saved->n_bag, BAG_SLOTS) &&
           are_sound(saved->worn, saved->n_worn, WORN_SLOTS) &&
           are_sound(saved->bank, saved->n_bank, BANK_SLOTS) && saved->gold <= GOLD_MAX &&
           saved->bank_gold <= GOLD_MAX;
}

/* A definition with nothing but the key, which is all that saving it again needs. */
#define STAND_IN(player, Type, name, ...)                                                          \
    ((const Type *)arena_copy(                                                                     \
        &(player)->stand_ins,                                                                      \
        &(Type){.id = ID_GONE, .key = arena_copy_text(&(player)->stand_ins, name), __VA_ARGS__},   \
        sizeof(Type)))

static const ItemDef *load_item(const Content *content, Player *player, const char *key)
{
    const ItemDef *item = content_item(content, key);
    /* Its stacks share a stand-in, so that they can be joined. */
    for (Pocket pocket = 0; !item && pocket < POCKET_COUNT; pocket++) {
        Slots slots = belongings_slots(&player->belongings, pocket);
        for (int32_t i = 0; i < slots.count; i++)
            if (slots.first[i].item && strcmp(slots.first[i].item->key, key) == 0)
                return slots.first[i].item;
    }
    return item ? item : STAND_IN(player, ItemDef, key, .stack = STACK_MAX);
}

static void load_pocket(const Content *content, Player *player, Pocket pocket,
                        Pb__SavedStack *const *stacks, size_t count)
{
    /* From the last, so that the bank is sized once. */
    for (size_t i = count; i-- > 0;)
        belongings_set(
            &player->belongings, pocket, (int32_t)stacks[i]->slot,
            (Amount){load_item(content, player, stacks[i]->item), (int32_t)stacks[i]->count});
}

static Amount gold(uint32_t count)
{
    return (Amount){count ? &GOLD : NULL, (int32_t)count};
}

static void load_belongings(const Content *content, Player *player, const Pb__SavedCharacter *saved)
{
    assert(character_is_sound(saved));
    load_pocket(content, player, POCKET_BAG, saved->bag, saved->n_bag);
    load_pocket(content, player, POCKET_WORN, saved->worn, saved->n_worn);
    load_pocket(content, player, POCKET_BANK, saved->bank, saved->n_bank);
    player->belongings.purse = gold(saved->gold);
    player->belongings.bank_gold = gold(saved->bank_gold);
}

static void load_growth(const Content *content, Player *player, const Pb__SavedCharacter *saved)
{
    player->experience = (int32_t)min64(saved->experience, INT32_MAX);
    for (size_t i = 0; i < saved->n_recipes; i++) {
        const RecipeDef *recipe = content_recipe(content, saved->recipes[i]);
        array_push(&player->recipes,
                   recipe ? recipe : STAND_IN(player, RecipeDef, saved->recipes[i], ));
    }
    for (size_t i = 0; i < saved->n_professions; i++) {
        const char *key = saved->professions[i]->profession;
        const ProfessionDef *profession = content_profession(content, key);
        array_push(&player->practices,
                   (Practice){profession ? profession : STAND_IN(player, ProfessionDef, key, ),
                              (int32_t)min64(saved->professions[i]->experience, INT32_MAX)});
    }
}

static void load_bar(const Content *content, Player *player, const Pb__SavedCharacter *saved)
{
    for (size_t i = 0; i < saved->n_bar; i++) {
        const Pb__SavedShortcut *entry = saved->bar[i];
        Shortcut shortcut = {0};
        if (entry->kind_case == PB__SAVED_SHORTCUT__KIND_ITEM) {
            shortcut.item = load_item(content, player, entry->item);
        } else if (entry->kind_case == PB__SAVED_SHORTCUT__KIND_SKILL) {
            const SkillDef *skill = content_skill(content, entry->skill);
            shortcut.skill = skill ? skill : STAND_IN(player, SkillDef, entry->skill, );
        }
        if (entry->slot >= 1 && entry->slot <= BAR_SLOTS)
            player->bar[entry->slot - 1] = shortcut;
    }
}

static void give_start_kit(World *world, Player *player)
{
    const Content *content = world->content;
    for (size_t i = 0; i < content->start_skill_count; i++)
        bar_add(player, (Shortcut){.skill = content->start_skills[i]});
    for (size_t i = 0; i < content->levels[0].skill_count; i++)
        bar_add(player, (Shortcut){.skill = content->levels[0].skills[i]});

    Transfer kit = {.actor = player, .cause = CAUSE(START)};
    transfer_add(&kit, (Amount){&GOLD, content->start_gold}, THE_WORLD, bag_of(player));
    bool dressed[WORN_SLOTS + 1] = {[WEAR_NOWHERE] = true};
    for (size_t i = 0; i < content->start_item_count; i++) {
        Amount amount = content->start_items[i];
        const ItemDef *item = amount.item;
        if (!dressed[item->slot] && item->level <= 1) {
            dressed[item->slot] = true;
            amount.count--;
            transfer_add(&kit, (Amount){item, 1}, THE_WORLD,
                         (Place){player, POCKET_WORN, (int32_t)item->slot});
        }
        transfer_add(&kit, amount, THE_WORLD, bag_of(player));
        if (item->use.cooldown_ms)
            bar_add(player, (Shortcut){.item = item});
    }
    transfer_run(world, &kit);
}

static void load_condition(World *world, Player *player, const Pb__SavedCharacter *saved)
{
    Entity *body = &player->body;
    int64_t now_ms = world->now_ms;
    /* Armour that has gone inert must not kill its wearer. */
    int32_t least = saved->wounds < WOUNDS_MORTAL;
    body->health = (int32_t)max64(body->health - (int64_t)saved->wounds, least);
    player->energy -= (int32_t)min64(saved->energy_spent, player->energy);
    player->chat.paid_ms = now_ms + saved->chat_debt_ms;
    player->combat_ends_ms = now_ms + saved->combat_ms;
    player->item_ready_ms = now_ms + saved->item_ready_ms;
    for (size_t i = 0; i < saved->n_cooldowns; i++) {
        const SkillDef *skill = content_skill(world->content, saved->cooldowns[i]->skill);
        if (skill)
            fighting_cooldown(player, skill)->ready_ms = now_ms + saved->cooldowns[i]->remaining_ms;
    }
    for (size_t i = 0; i < saved->n_effects && body->health; i++) {
        const Pb__SavedEffect *effect = saved->effects[i];
        const EffectDef *def = content_effect(world->content, effect->effect);
        if (def && !effects_find(body, def))
            effects_restore(world, body,
                            (Effect){def, .ends_ms = now_ms + effect->remaining_ms,
                                     .pulses_ms = now_ms + effect->pulse_ms});
    }
}

static const ZoneDef *load_safe_zone(const World *world, const Pb__SavedCharacter *saved)
{
    if (world->zone->safe)
        return world->zone;
    return content_safe_zone(world->content, saved ? saved->safe_zone : "");
}

/* For one who comes from a zone that was full or has gone, or from an instance. */
static Tile stand_in_place(const World *world, const char *saved_zone)
{
    const ZoneDef *left = content_zone(world->content, saved_zone);
    return left && left->entrance.zone == world->zone ? left->entrance.tile : world->zone->spawn;
}

static Tile load_place(const World *world, Player *player, const Pb__SavedCharacter *saved)
{
    /* The map may have been redrawn since. */
    Direction facing = (Direction)(saved->facing % DIR_COUNT);
    Tile tile = gates_way_off(world, (Tile){(int32_t)saved->x, (int32_t)saved->y}, facing);
    bool still_there =
        strcmp(saved->zone, world->zone->key) == 0 && grid_is_open(world->grid, tile);
    if (still_there && !saved->arriving) {
        player->body.facing = facing;
        return tile;
    }
    return walking_find_room(world, still_there ? tile : stand_in_place(world, saved->zone));
}

Tile character_load(World *world, Player *player, const Pb__SavedCharacter *saved)
{
    if (saved) {
        load_belongings(world->content, player, saved);
        load_growth(world->content, player, saved);
        load_bar(world->content, player, saved);
        facts_load(&player->facts, world->content, saved);
        variables_load(&player->variables, saved->variables, saved->n_variables);
    } else {
        give_start_kit(world, player);
    }
    player->body.health = 1; /* alive, so that its level gives it all */
    growth_set_level(world, player, content_level(world->content, player->experience));
    player->safe_zone = load_safe_zone(world, saved);
    if (!saved)
        return walking_find_room(world, world->zone->spawn);
    load_condition(world, player, saved);
    return load_place(world, player, saved);
}

void character_free(Player *player)
{
    belongings_free(&player->belongings);
    free(player->trade.offer.amounts);
    conversation_free(player);
    facts_free(&player->facts);
    variables_free(&player->variables);
    array_free(&player->practices);
    array_free(&player->recipes);
    array_free(&player->receipts);
    array_free(&player->skills);
    array_free(&player->cooldowns);
    arena_free(&player->stand_ins);
    free(player->name);
    free(player->guild_name);
    array_free(&player->ignored);
}
