#include "game/fighting.h"

#include <string.h>

#include "game/ai.h"
#include "game/combat.h"
#include "game/growth.h"

enum { SHARED_COOLDOWN_MS = 400 };

static Entity *find_in_view(const World *world, const Player *player, EntityId id)
{
    Entity *entity = world_find(world, id);
    return entity && in_view(player->body.tile, entity->tile) ? entity : NULL;
}

static Result check_enemy(Entity *entity)
{
    if (!entity)
        return refuse(REASON(NO_TARGET), 0);
    return as_npc(entity) && as_npc(entity)->def->hostile ? ok() : refuse(REASON(NOT_AN_ENEMY), 0);
}

Result fighting_find_enemy(const World *world, const Player *player, EntityId id, Npc **enemy)
{
    Entity *entity = find_in_view(world, player, id);
    *enemy = as_npc(entity);
    return check_enemy(entity);
}

Result fighting_find_aim(const World *world, Player *player, const SkillDef *def, EntityId id,
                         Entity **aim)
{
    bool is_aimed = def->target == TARGET_ENEMY || (def->target == TARGET_ALLY && id);
    *aim = is_aimed ? find_in_view(world, player, id) : &player->body;
    if (def->target == TARGET_ENEMY)
        return check_enemy(*aim);
    if (!*aim)
        return refuse(REASON(NO_TARGET), 0);
    return as_player(*aim) ? ok() : refuse(REASON(NOT_AN_ALLY), 0);
}

Cooldown *fighting_cooldown(Player *player, const SkillDef *skill)
{
    for (size_t i = 0; i < player->cooldowns.count; i++)
        if (player->cooldowns.items[i].skill == skill)
            return &player->cooldowns.items[i];
    array_push(&player->cooldowns, (Cooldown){.skill = skill});
    return &player->cooldowns.items[player->cooldowns.count - 1];
}

static void hold_until(World *world, Player *player, const SkillDef *skill, int64_t ready_ms)
{
    Cooldown *cooldown = fighting_cooldown(player, skill);
    if (ready_ms <= max64(cooldown->ready_ms, world->now_ms))
        return;
    cooldown->ready_ms = ready_ms;
    array_push(&world->events, (Event){EVENT_COOLDOWN, &player->body, .cooldown = *cooldown});
}

static bool is_weapons_own(const Player *player, const SkillDef *skill)
{
    return player->weapon && player->weapon->skill == skill;
}

/* Any skill but the weapon's own holds up the others briefly, or all could land in one tick. */
static void start_cooldowns(World *world, Player *player, const SkillDef *used)
{
    hold_until(world, player, used, world->now_ms + used->cooldown_ms);
    if (is_weapons_own(player, used)) {
        player->swing_ends_ms = world->now_ms + used->cooldown_ms;
        return;
    }
    for (size_t i = 0; i < player->skills.count; i++)
        if (!is_weapons_own(player, player->skills.items[i]))
            hold_until(world, player, player->skills.items[i], world->now_ms + SHARED_COOLDOWN_MS);
}

static Result check_user(const World *world, Player *player, const SkillDef *def)
{
    if (!is_weapons_own(player, def) && !growth_knows_skill(player, def))
        return refuse(REASON(UNKNOWN_SKILL), 0);
    if (!player->weapon && (def->family || !skill_is_helpful(def)))
        return refuse(REASON(NO_WEAPON), 0);
    if (def->family && strcmp(def->family, player->weapon->family) != 0)
        return refuse(REASON(WRONG_WEAPON), def->id);
    int64_t wait_ms = fighting_cooldown(player, def)->ready_ms - world->now_ms;
    if (wait_ms > 0)
        return refuse(REASON(NOT_READY), wait_ms);
    if (player->energy < def->cost)
        return refuse(REASON(NO_ENERGY), def->cost);
    return ok();
}

Result fighting_use_skill(World *world, Player *player, const SkillDef *def, Entity *aim)
{
    Result result = check_user(world, player, def);
    if (!refused(result))
        result = combat_reach(world, def, player->body.tile, aim->tile);
    if (refused(result))
        return result;
    if (as_npc(aim) && !ai_can_answer(world, as_npc(aim), player))
        return refuse(REASON(EVADED), 0);

    start_cooldowns(world, player, def);
    player->energy -= def->cost;
    if (def->cost)
        world_report(world, EVENT_VITALS, &player->body);
    combat_use(world, &player->body, def, player->weapon ? player->weapon->damage : (Range){0},
               aim);
    return ok();
}

void fighting_change_weapon(World *world, Player *player)
{
    /* The new weapon waits out the old one's swing, or swapping would double the blows. */
    if (player->weapon)
        hold_until(world, player, player->weapon->skill, player->swing_ends_ms);
    else
        fighting_set_target(world, player, NULL);
}

void fighting_set_target(World *world, Player *player, const Npc *enemy)
{
    EntityRef target = enemy ? entity_ref(&enemy->body) : (EntityRef){0};
    if (target.id != player->body.target.id)
        world_report(world, EVENT_VITALS, &player->body);
    player->body.target = target;
}
