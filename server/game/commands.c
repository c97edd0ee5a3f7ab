/* A command is a row and a function. The dispatcher makes the checks that they share. */
#include "game/chat.h"
#include "game/fighting.h"
#include "game/game.h"
#include "game/player.h"
#include "game/walking.h"

static Errand errand_to(ErrandKind kind, const Npc *npc, const Pb__Command *command)
{
    return (Errand){kind, .subject = entity_ref(&npc->body), .sequence = command->sequence};
}

static Result run_step(World *world, Player *player, const Pb__Command *command)
{
    if ((unsigned)command->step >= DIR_COUNT)
        return refuse(REASON(UNKNOWN_COMMAND), 0);
    Result result = walking_step(world, player, (Direction)command->step);
    if (!refused(result))
        player_set_errand(player, (Errand){.kind = ERRAND_NONE});
    return result;
}

static Result run_walk_to(World *world, Player *player, const Pb__Command *command)
{
    const Pb__Place *place = command->walk_to;
    if (place->x >= GRID_SIDE_MAX || place->y >= GRID_SIDE_MAX)
        return refuse(REASON(NO_PATH), 0);
    Tile goal = {(int32_t)place->x, (int32_t)place->y};
    if (!walking_find_footing(world, player, &goal))
        return refuse(REASON(NO_PATH), 0);
    player_set_errand(player, (Errand){ERRAND_WALK, .goal = goal, .sequence = command->sequence});
    return ok();
}

static Result run_attack(World *world, Player *player, const Pb__Command *command)
{
    Npc *enemy = NULL;
    Result result = fighting_find_enemy(world, player, command->attack, &enemy);
    if (refused(result))
        return result;
    if (!player->weapon)
        return refuse(REASON(NO_WEAPON), 0);
    fighting_set_target(world, player, enemy);
    player->target_sequence = command->sequence;
    player_set_errand(player, errand_to(ERRAND_ATTACK, enemy, command));
    return ok();
}

static Result run_use_skill(World *world, Player *player, const Pb__Command *command)
{
    const Pb__UseSkill *use = command->use_skill;
    if (use->skill >= world->content->skill_count)
        return refuse(REASON(UNKNOWN_SKILL), 0);
    Npc *enemy = NULL;
    Result result = fighting_find_enemy(world, player, use->target, &enemy);
    if (!refused(result))
        result = fighting_use_skill(world, player, &world->content->skills[use->skill], enemy);
    if (refused(result))
        return result;
    if (player->errand.kind == ERRAND_ATTACK)
        player->errand.subject = entity_ref(&enemy->body);
    fighting_set_target(world, player, enemy);
    player->target_sequence = command->sequence;
    return ok();
}

static Result run_equip(World *world, Player *player, const Pb__Command *command)
{
    if (command->equip >= world->content->item_count)
        return refuse(REASON(NOT_OWNED), 0);
    return fighting_equip(world, player, &world->content->items[command->equip]);
}

static Result run_talk(World *world, Player *player, const Pb__Command *command)
{
    const Npc *npc = as_npc(world_find(world, command->interact));
    if (!npc || !in_view(player->body.tile, npc->body.tile))
        return refuse(REASON(NO_TARGET), 0);
    if (!npc->def->line_count)
        return refuse(REASON(NOTHING_TO_SAY), 0);
    player_set_errand(player, errand_to(ERRAND_TALK, npc, command));
    return ok();
}

static Result run_say(World *world, Player *player, const Pb__Command *command)
{
    return chat_say(world, player, command->say, command->sequence);
}

static Result run_stop(World *world, Player *player, const Pb__Command *command)
{
    (void)command;
    player_stop(world, player);
    return ok();
}

static Result run_respawn(World *world, Player *player, const Pb__Command *command)
{
    (void)command;
    if (player->body.health > 0)
        return refuse(REASON(NOT_DEAD), 0);
    player_revive(world, player);
    return ok();
}

static const struct CommandSpec {
    Result (*run)(World *world, Player *player, const Pb__Command *command);
    bool while_dead, while_paused;
    bool goes_on; /* It starts something that the player carries on by itself. */
} COMMANDS[] = {
    [PB__COMMAND__KIND_STEP] = {.run = run_step, .while_paused = true},
    [PB__COMMAND__KIND_WALK_TO] = {.run = run_walk_to, .while_paused = true, .goes_on = true},
    [PB__COMMAND__KIND_ATTACK] = {.run = run_attack, .goes_on = true},
    [PB__COMMAND__KIND_USE_SKILL] = {.run = run_use_skill, .goes_on = true},
    [PB__COMMAND__KIND_EQUIP] = {.run = run_equip},
    [PB__COMMAND__KIND_INTERACT] = {.run = run_talk, .while_paused = true, .goes_on = true},
    [PB__COMMAND__KIND_SAY] = {.run = run_say, .while_dead = true, .while_paused = true},
    [PB__COMMAND__KIND_STOP] = {.run = run_stop, .while_dead = true, .while_paused = true},
    [PB__COMMAND__KIND_RESPAWN] = {.run = run_respawn, .while_dead = true},
};

static Result dispatch(World *world, Player *player, const Pb__Command *command)
{
    if ((size_t)command->kind_case >= COUNT_OF(COMMANDS) || !COMMANDS[command->kind_case].run)
        return refuse(REASON(UNKNOWN_COMMAND), 0);
    const struct CommandSpec *spec = &COMMANDS[command->kind_case];
    if (player->destination.zone)
        return refuse(REASON(NOT_IN_WORLD), 0);
    if (player->body.health == 0 && !spec->while_dead)
        return refuse(REASON(DEAD), 0);
    if (world->paused && !spec->while_paused)
        return refuse(REASON(PAUSED), 0);

    Result result = spec->run(world, player, command);
    if (!refused(result) && spec->goes_on)
        player_wake(world, player);
    return result;
}

Result game_command(World *world, Player *player, const Pb__Command *command)
{
    Result result = dispatch(world, player, command);
    if (refused(result))
        world_report_refusal(world, player, command->sequence, result);
    return result;
}
