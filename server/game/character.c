#include "game/character.h"

#include <string.h>

#include "game/walking.h"
#include "protocol/message.h"

const LevelDef *character_level(const World *world, const Player *player)
{
    return &world->content->levels[player->level - 1];
}

KnownSkill *character_skill(const Player *player, const SkillDef *skill)
{
    for (size_t i = 0; i < player->skills.count; i++)
        if (player->skills.items[i].def == skill)
            return &player->skills.items[i];
    return NULL;
}

bool character_owns(const Player *player, const ItemDef *item)
{
    for (size_t i = 0; i < player->items.count; i++)
        if (strcmp(player->items.items[i], item->key) == 0)
            return true;
    return false;
}

static int32_t level_for(const Content *content, int32_t experience)
{
    size_t level = 1;
    while (level < content->level_count && content->levels[level].experience <= experience)
        level++;
    return (int32_t)level;
}

/* Reaching a level restores health and energy. */
static void set_level(const World *world, Player *player, int32_t level)
{
    player->level = level;
    player->body.health = player->body.max_health = character_level(world, player)->health;
    player->energy = player->max_energy = character_level(world, player)->energy;
}

void character_gain_experience(World *world, Player *player, int32_t amount)
{
    player->experience = (int32_t)min64((int64_t)player->experience + amount, INT32_MAX);
    world_report(world, EVENT_VALUE, &player->body);
}

static void learn(Player *player, const SkillDef *skill)
{
    if (!character_skill(player, skill))
        array_push(&player->skills, (KnownSkill){.def = skill});
}

static void load_belongings(const Content *content, Player *player, const Pb__SavedCharacter *saved)
{
    if (saved) {
        for (size_t i = 0; i < saved->n_items; i++)
            array_push(&player->items, mem_copy_text(saved->items[i]));
        player->weapon = content_item(content, saved->weapon);
        player->experience = (int32_t)saved->experience;
    } else {
        for (size_t i = 0; i < content->start_item_count; i++)
            array_push(&player->items, mem_copy_text(content->start_items[i].item->key));
    }
    for (size_t i = 0; i < content->start_skill_count; i++)
        learn(player, content->start_skills[i]);
    for (size_t i = 0; i < player->items.count; i++) {
        const ItemDef *item = content_item(content, player->items.items[i]);
        if (item)
            learn(player, item->skill);
        if (!player->weapon)
            player->weapon = item;
    }
}

static void load_condition(const World *world, Player *player, const Pb__SavedCharacter *saved)
{
    player->body.health -= (int32_t)min64(saved->wounds, player->body.health);
    player->energy -= (int32_t)min64(saved->energy_spent, player->energy);
    player->chat.paid_ms = world->now_ms + saved->chat_debt_ms;
    player->combat_ends_ms = world->now_ms + saved->combat_ms;
    for (size_t i = 0; i < saved->n_cooldowns; i++) {
        const SkillDef *def = content_skill(world->content, saved->cooldowns[i]->skill);
        KnownSkill *skill = character_skill(player, def);
        if (skill)
            skill->ready_ms = world->now_ms + saved->cooldowns[i]->remaining_ms;
    }
}

static const ZoneDef *load_safe_zone(const World *world, const Pb__SavedCharacter *saved)
{
    if (world->zone->safe)
        return world->zone;
    const ZoneDef *zone = saved ? content_zone(world->content, saved->safe_zone) : NULL;
    return zone ? zone : world->content->start_zone;
}

Tile character_load(const World *world, Player *player, const Pb__SavedCharacter *saved)
{
    load_belongings(world->content, player, saved);
    set_level(world, player, level_for(world->content, player->experience));
    player->safe_zone = load_safe_zone(world, saved);
    if (!saved)
        return walking_find_room(world, world->zone->spawn);
    load_condition(world, player, saved);

    /* The map may have been redrawn since. */
    Tile tile = {(int32_t)saved->x, (int32_t)saved->y};
    bool still_there =
        strcmp(saved->zone, world->zone->key) == 0 && grid_is_open(world->grid, tile);
    if (still_there && !saved->arriving) {
        player->body.facing = (Direction)(saved->facing % DIR_COUNT);
        return tile;
    }
    return walking_find_room(world, still_there ? tile : world->zone->spawn);
}

static uint32_t ms_until(const World *world, int64_t time_ms)
{
    return (uint32_t)max64(0, time_ms - world->now_ms);
}

static void save_cooldowns(const World *world, const Player *player, Pb__SavedCharacter *saved,
                           Arena *arena)
{
    saved->cooldowns = arena_alloc(arena, player->skills.count, sizeof *saved->cooldowns);
    for (size_t i = 0; i < player->skills.count; i++) {
        const KnownSkill *skill = &player->skills.items[i];
        if (skill->ready_ms <= world->now_ms)
            continue;
        Pb__SavedCooldown *cooldown = arena_new(arena, Pb__SavedCooldown);
        pb__saved_cooldown__init(cooldown);
        cooldown->skill = message_text(skill->def->key);
        cooldown->remaining_ms = ms_until(world, skill->ready_ms);
        saved->cooldowns[saved->n_cooldowns++] = cooldown;
    }
}

Pb__SavedCharacter *character_save(const World *world, const Player *player, Arena *arena)
{
    Destination place = player->destination.zone ? player->destination
                                                 : (Destination){world->zone, player->body.tile};
    Pb__SavedCharacter *saved = arena_new(arena, Pb__SavedCharacter);
    pb__saved_character__init(saved);
    saved->zone = message_text(place.zone->key);
    saved->x = (uint32_t)place.tile.x;
    saved->y = (uint32_t)place.tile.y;
    saved->facing = player->body.facing;
    saved->arriving = player->destination.zone != NULL;
    saved->safe_zone = message_text(player->safe_zone->key);
    /* The dead stay dead, even if they return at a level with more health. */
    saved->wounds =
        (uint32_t)(player->body.health ? player->body.max_health - player->body.health : INT32_MAX);
    saved->energy_spent = (uint32_t)(player->max_energy - player->energy);
    saved->experience = (uint32_t)player->experience;
    saved->items = player->items.items;
    saved->n_items = player->items.count;
    saved->weapon = message_text(player->weapon ? player->weapon->key : "");
    saved->chat_debt_ms = ms_until(world, player->chat.paid_ms);
    saved->combat_ms = ms_until(world, player->combat_ends_ms);
    save_cooldowns(world, player, saved, arena);
    return saved;
}

Pb__Holdings *character_holdings(const World *world, const Player *player, Arena *arena)
{
    Pb__Holdings *holdings = arena_new(arena, Pb__Holdings);
    pb__holdings__init(holdings);
    holdings->level = (uint32_t)level_for(world->content, player->experience);
    holdings->experience = (uint32_t)player->experience;

    holdings->items = arena_alloc(arena, player->items.count, sizeof *holdings->items);
    for (size_t i = 0; i < player->items.count; i++) {
        const ItemDef *item = content_item(world->content, player->items.items[i]);
        if (item)
            holdings->items[holdings->n_items++] = item->id;
    }
    holdings->skills = arena_alloc(arena, player->skills.count, sizeof *holdings->skills);
    for (size_t i = 0; i < player->skills.count; i++)
        holdings->skills[holdings->n_skills++] = player->skills.items[i].def->id;
    return holdings;
}

void character_confirm(World *world, Player *player, const Pb__Holdings *holdings)
{
    if ((int32_t)holdings->level == player->level)
        return;
    bool is_dead = player->body.health == 0;
    set_level(world, player, (int32_t)holdings->level);
    if (is_dead)
        player->body.health = 0;
    world_report(world, EVENT_PROFILE, &player->body);
    world_show_health(world, &player->body, PB__EVENT__KIND__HEALED);
    Pb__Event *levelled = world_show(world, &player->body, PB__EVENT__KIND__LEVELLED);
    levelled->actor = player->body.id;
    levelled->amount = holdings->level;
}

void character_free(Player *player)
{
    for (size_t i = 0; i < player->items.count; i++)
        free(player->items.items[i]);
    array_free(&player->items);
    array_free(&player->skills);
    free(player->name);
}
