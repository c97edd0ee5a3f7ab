#include "game/fighting.h"

#include <string.h>

#include "game/ai.h"
#include "game/character.h"
#include "game/combat.h"

enum {
    SHARED_COOLDOWN_MS = 400,
    /* Everyone in sight is told of a swap. */
    SWAP_MS = 250,
    SWAP_SLACK_MS = 750,
};

Result fighting_find_enemy(const World *world, const Player *player, EntityId id, Npc **enemy)
{
    Entity *entity = world_find(world, id);
    if (!entity || !in_view(player->body.tile, entity->tile))
        return refuse(REASON(NO_TARGET), 0);
    *enemy = as_npc(entity);
    return *enemy && (*enemy)->def->hostile ? ok() : refuse(REASON(NOT_AN_ENEMY), 0);
}

static void start_cooldown(World *world, Player *player, KnownSkill *skill, int64_t ready_ms)
{
    skill->ready_ms = ready_ms;
    array_push(&world->events, (Event){EVENT_COOLDOWN, &player->body, .skill = skill});
}

/* Any skill but the weapon's own holds up the others briefly, or all could land in one tick. */
static void share_cooldown(World *world, Player *player)
{
    int64_t ready_ms = world->now_ms + SHARED_COOLDOWN_MS;
    for (size_t i = 0; i < player->skills.count; i++) {
        KnownSkill *skill = &player->skills.items[i];
        if (skill->def != player->weapon->skill && skill->ready_ms < ready_ms)
            start_cooldown(world, player, skill, ready_ms);
    }
}

static Result check_user(const World *world, const Player *player, const KnownSkill *skill)
{
    if (!skill)
        return refuse(REASON(UNKNOWN_SKILL), 0);
    const SkillDef *def = skill->def;
    if (!player->weapon)
        return refuse(REASON(NO_WEAPON), 0);
    if (def->family && strcmp(def->family, player->weapon->family) != 0)
        return refuse(REASON(WRONG_WEAPON), def->id);
    if (world->now_ms < skill->ready_ms)
        return refuse(REASON(NOT_READY), skill->ready_ms - world->now_ms);
    if (player->energy < def->cost)
        return refuse(REASON(NO_ENERGY), def->cost);
    return ok();
}

Result fighting_use_skill(World *world, Player *player, const SkillDef *def, Npc *enemy)
{
    KnownSkill *skill = character_skill(player, def);
    Result result = check_user(world, player, skill);
    if (!refused(result))
        result = combat_reach(world, def, player->body.tile, enemy->body.tile);
    if (refused(result))
        return result;
    if (!ai_can_answer(world, enemy, player))
        return refuse(REASON(EVADED), 0);

    start_cooldown(world, player, skill, world->now_ms + def->cooldown_ms);
    if (def != player->weapon->skill)
        share_cooldown(world, player);
    player->energy -= def->cost;
    if (def->cost)
        world_report(world, EVENT_VITALS, &player->body);
    int32_t bonus = character_level(world, player)->damage;
    Range damage = {player->weapon->damage.least + bonus, player->weapon->damage.most + bonus};
    ai_suffer(world, enemy, player, combat_strike(world, &player->body, def, damage, &enemy->body));
    return ok();
}

Result fighting_equip(World *world, Player *player, const ItemDef *weapon)
{
    if (!character_owns(player, weapon))
        return refuse(REASON(NOT_OWNED), 0);
    if (weapon == player->weapon)
        return ok();
    int64_t wait_ms = rate_take(&player->swaps, world->now_ms, SWAP_SLACK_MS, SWAP_MS);
    if (wait_ms)
        return refuse(REASON(NOT_READY), wait_ms);

    /* The new weapon waits out the old one's swing, or swapping would double the blows. */
    const KnownSkill *old = player->weapon ? character_skill(player, player->weapon->skill) : NULL;
    KnownSkill *next = character_skill(player, weapon->skill);
    if (old && old->ready_ms > max64(next->ready_ms, world->now_ms))
        start_cooldown(world, player, next, old->ready_ms);
    player->weapon = weapon;
    world_report(world, EVENT_PROFILE, &player->body);
    return ok();
}

void fighting_set_target(World *world, Player *player, const Npc *enemy)
{
    EntityRef target = enemy ? entity_ref(&enemy->body) : (EntityRef){0};
    if (target.id != player->body.target.id)
        world_report(world, EVENT_VITALS, &player->body);
    player->body.target = target;
}
