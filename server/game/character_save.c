#include "game/character.h"
#include "protocol/message.h"

static size_t save_pocket(const Player *player, Pocket pocket, Pb__SavedStack ***stacks,
                          Arena *arena)
{
    Slots slots = belongings_slots(&player->belongings, pocket);
    size_t count = 0;
    *stacks = arena_alloc(arena, (size_t)slots.count, sizeof **stacks);
    for (int32_t i = 0; i < slots.count; i++) {
        if (!slots.first[i].item)
            continue;
        Pb__SavedStack *stack = (*stacks)[count++] = message_new(arena, pb__saved_stack);
        stack->slot = (uint32_t)i + 1;
        stack->item = message_text(slots.first[i].item->key);
        stack->count = (uint32_t)slots.first[i].count;
    }
    return count;
}

static void save_belongings(const Player *player, Pb__SavedCharacter *saved, Arena *arena)
{
    saved->n_bag = save_pocket(player, POCKET_BAG, &saved->bag, arena);
    saved->n_worn = save_pocket(player, POCKET_WORN, &saved->worn, arena);
    saved->n_bank = save_pocket(player, POCKET_BANK, &saved->bank, arena);
    saved->gold = (uint32_t)player->belongings.purse.count;
    saved->bank_gold = (uint32_t)player->belongings.bank_gold.count;
}

static void save_growth(const Player *player, Pb__SavedCharacter *saved, Arena *arena)
{
    saved->experience = (uint32_t)player->experience;
    saved->recipes = arena_alloc(arena, player->recipes.count, sizeof *saved->recipes);
    for (size_t i = 0; i < player->recipes.count; i++)
        saved->recipes[saved->n_recipes++] = message_text(player->recipes.items[i]->key);

    saved->professions = arena_alloc(arena, player->practices.count, sizeof *saved->professions);
    for (size_t i = 0; i < player->practices.count; i++) {
        Pb__SavedProfession *entry = message_new(arena, pb__saved_profession);
        entry->profession = message_text(player->practices.items[i].profession->key);
        entry->experience = (uint32_t)player->practices.items[i].experience;
        saved->professions[saved->n_professions++] = entry;
    }
}

static void save_bar(const Player *player, Pb__SavedCharacter *saved, Arena *arena)
{
    saved->bar = arena_alloc(arena, BAR_SLOTS, sizeof *saved->bar);
    for (uint32_t i = 0; i < BAR_SLOTS; i++) {
        Shortcut shortcut = player->bar[i];
        if (!shortcut.skill && !shortcut.item)
            continue;
        Pb__SavedShortcut *entry = message_new(arena, pb__saved_shortcut);
        entry->slot = i + 1;
        if (shortcut.skill) {
            entry->kind_case = PB__SAVED_SHORTCUT__KIND_SKILL;
            entry->skill = message_text(shortcut.skill->key);
        } else {
            entry->kind_case = PB__SAVED_SHORTCUT__KIND_ITEM;
            entry->item = message_text(shortcut.item->key);
        }
        saved->bar[saved->n_bar++] = entry;
    }
}

static void save_cooldowns(const World *world, const Player *player, Pb__SavedCharacter *saved,
                           Arena *arena)
{
    saved->cooldowns = arena_alloc(arena, player->cooldowns.count, sizeof *saved->cooldowns);
    for (size_t i = 0; i < player->cooldowns.count; i++) {
        const Cooldown *cooldown = &player->cooldowns.items[i];
        if (cooldown->ready_ms <= world->now_ms)
            continue;
        Pb__SavedCooldown *entry = message_new(arena, pb__saved_cooldown);
        entry->skill = message_text(cooldown->skill->key);
        entry->remaining_ms = world_ms_until(world, cooldown->ready_ms);
        saved->cooldowns[saved->n_cooldowns++] = entry;
    }
}

static void save_vitals(const World *world, const Player *player, Pb__SavedCharacter *saved,
                        Arena *arena)
{
    const Entity *body = &player->body;
    saved->wounds = (uint32_t)(body->health ? body->stats.health - body->health : WOUNDS_MORTAL);
    saved->energy_spent = (uint32_t)(body->stats.energy - player->energy);
    saved->chat_debt_ms = world_ms_until(world, player->chat.paid_ms);
    saved->combat_ms = world_ms_until(world, player->combat_ends_ms);
    saved->item_ready_ms = world_ms_until(world, player->item_ready_ms);
    save_cooldowns(world, player, saved, arena);

    saved->effects = arena_alloc(arena, body->effects.count, sizeof *saved->effects);
    for (size_t i = 0; i < body->effects.count; i++) {
        const Effect *effect = &body->effects.items[i];
        Pb__SavedEffect *entry = message_new(arena, pb__saved_effect);
        entry->effect = message_text(effect->def->key);
        entry->remaining_ms = world_ms_until(world, effect->ends_ms);
        entry->pulse_ms = world_ms_until(world, effect->pulses_ms);
        saved->effects[saved->n_effects++] = entry;
    }
}

Pb__SavedCharacter *character_save_condition(const World *world, const Player *player, Arena *arena)
{
    Destination place = player->destination.zone ? player->destination
                                                 : (Destination){world->zone, player->body.tile};
    Pb__SavedCharacter *saved = message_new(arena, pb__saved_character);
    saved->zone = message_text(place.zone->key);
    saved->x = (uint32_t)place.tile.x;
    saved->y = (uint32_t)place.tile.y;
    saved->facing = player->body.facing;
    saved->arriving = player->destination.zone != NULL;
    saved->safe_zone = message_text(player->safe_zone->key);
    save_vitals(world, player, saved, arena);
    return saved;
}

Pb__SavedCharacter *character_save(const World *world, const Player *player, Arena *arena)
{
    Pb__SavedCharacter *saved = character_save_condition(world, player, arena);
    save_belongings(player, saved, arena);
    save_growth(player, saved, arena);
    save_bar(player, saved, arena);
    facts_save(&player->facts, world->content, saved, arena);
    saved->variables = variables_save(&player->variables, arena);
    saved->n_variables = player->variables.count;
    return saved;
}
