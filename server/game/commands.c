/* A command is a row and a function. The dispatcher makes the checks that they share. */
#include "game/arranging.h"
#include "game/bar.h"
#include "game/chat.h"
#include "game/consuming.h"
#include "game/conversation.h"
#include "game/effects.h"
#include "game/errands.h"
#include "game/fighting.h"
#include "game/game.h"
#include "game/gates.h"
#include "game/ground.h"
#include "game/party.h"
#include "game/player.h"
#include "game/quests.h"
#include "game/talking.h"
#include "game/trade.h"
#include "game/visit.h"
#include "game/walking.h"
#include "game/work.h"

/* Each such command costs a save, or tells others. The slack lets a whole bag go at once. */
enum { HANDLING_MS = 100, HANDLING_SLACK_MS = 4000 };

static Result run_step(World *world, Player *player, const Pb__Command *command)
{
    if ((unsigned)command->step >= DIR_COUNT)
        return refuse(REASON(UNKNOWN_COMMAND), 0);
    Result result = walking_step(world, player, (Direction)command->step);
    if (!refused(result))
        errands_set(world, player, (Errand){.kind = ERRAND_NONE});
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
    errands_set(world, player, (Errand){ERRAND_WALK, .goal = goal, .sequence = command->sequence});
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
    errands_set(world, player,
                (Errand){ERRAND_ATTACK, .subject = entity_ref(&enemy->body),
                         .sequence = command->sequence});
    return ok();
}

static Result run_use_skill(World *world, Player *player, const Pb__Command *command)
{
    const Pb__UseSkill *use = command->use_skill;
    if (use->skill >= world->content->skill_count)
        return refuse(REASON(UNKNOWN_SKILL), 0);
    const SkillDef *skill = &world->content->skills[use->skill];
    Entity *aim = NULL;
    Result result = fighting_find_aim(world, player, skill, use->target, &aim);
    if (!refused(result))
        result = fighting_use_skill(world, player, skill, aim);
    if (refused(result))
        return result;
    work_stop(world, player);
    if (!as_npc(aim))
        return ok();
    if (player->errand.kind == ERRAND_ATTACK)
        player->errand.subject = entity_ref(aim);
    fighting_set_target(world, player, as_npc(aim));
    player->target_sequence = command->sequence;
    return ok();
}

static Result run_interact(World *world, Player *player, const Pb__Command *command)
{
    return errands_interact(world, player, command->interact, command->sequence);
}

static Result run_say(World *world, Player *player, const Pb__Command *command)
{
    return chat_say(world, player, command->say, command->sequence);
}

static Result run_party(World *world, Player *player, const Pb__Command *command)
{
    return party_request(world, player, command->party, command->sequence);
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
        return gates_let_out(world, player);
    player_revive(world, player);
    return ok();
}

static Result run_craft(World *world, Player *player, const Pb__Command *command)
{
    return errands_craft(world, player, command->craft, command->sequence);
}

static Result run_end_visit(World *world, Player *player, const Pb__Command *command)
{
    (void)command;
    visit_set(world, player, NULL);
    return ok();
}

static Result run_end_conversation(World *world, Player *player, const Pb__Command *command)
{
    (void)command;
    conversation_end(world, player);
    return ok();
}

static Result run_end_trade(World *world, Player *player, const Pb__Command *command)
{
    (void)command;
    trade_cancel(world, player);
    return ok();
}

/* Defines run_FIELD for a rule that takes just the command's own field. */
#define PASS_ON(field, rule)                                                                       \
    static Result run_##field(World *world, Player *player, const Pb__Command *command)            \
    {                                                                                              \
        return rule(world, player, command->field);                                                \
    }

PASS_ON(move, arranging_move)
PASS_ON(use, consuming_use)
PASS_ON(drop, ground_drop)
PASS_ON(buy, visit_buy)
PASS_ON(sell, visit_sell)
PASS_ON(learn, visit_learn)
PASS_ON(set_bar, bar_set)
PASS_ON(invite, trade_invite)
PASS_ON(offer, trade_offer)
PASS_ON(accept, trade_accept)
PASS_ON(choose, talking_choose)
PASS_ON(abandon, quests_abandon)

enum {
    WHILE_DEAD = 1,
    WHILE_PAUSED = 2,
    WHILE_STUNNED = 4,
    WHENEVER = WHILE_DEAD | WHILE_PAUSED | WHILE_STUNNED,
    WAKES = 8,    /* It may start or upset something that the player carries on by itself. */
    HANDLES = 16, /* It counts against HANDLING_MS. */
};

static const struct CommandSpec {
    Result (*run)(World *world, Player *player, const Pb__Command *command);
    unsigned flags;
} COMMANDS[] = {
    [PB__COMMAND__KIND_STEP] = {run_step, WHILE_PAUSED},
    [PB__COMMAND__KIND_WALK_TO] = {run_walk_to, WHILE_PAUSED | WAKES},
    [PB__COMMAND__KIND_ATTACK] = {run_attack, WAKES},
    [PB__COMMAND__KIND_USE_SKILL] = {run_use_skill, WAKES},
    [PB__COMMAND__KIND_INTERACT] = {run_interact, WHILE_PAUSED | WAKES | HANDLES},
    [PB__COMMAND__KIND_SAY] = {run_say, WHENEVER},
    [PB__COMMAND__KIND_STOP] = {run_stop, WHENEVER},
    [PB__COMMAND__KIND_RESPAWN] = {run_respawn, WHILE_DEAD},
    [PB__COMMAND__KIND_MOVE] = {run_move, WHILE_STUNNED | WAKES | HANDLES},
    [PB__COMMAND__KIND_USE] = {run_use, WAKES | HANDLES},
    [PB__COMMAND__KIND_DROP] = {run_drop, WAKES | HANDLES},
    [PB__COMMAND__KIND_CRAFT] = {run_craft, WAKES | HANDLES},
    [PB__COMMAND__KIND_BUY] = {run_buy, WAKES | HANDLES},
    [PB__COMMAND__KIND_SELL] = {run_sell, WAKES | HANDLES},
    [PB__COMMAND__KIND_LEARN] = {run_learn, WAKES | HANDLES},
    [PB__COMMAND__KIND_END_VISIT] = {run_end_visit, WHENEVER},
    [PB__COMMAND__KIND_SET_BAR] = {run_set_bar, WHILE_DEAD | WHILE_STUNNED | HANDLES},
    [PB__COMMAND__KIND_INVITE] = {run_invite, WHILE_STUNNED | WAKES},
    [PB__COMMAND__KIND_OFFER] = {run_offer, WHILE_STUNNED | HANDLES},
    [PB__COMMAND__KIND_ACCEPT] = {run_accept, WHILE_STUNNED | HANDLES},
    [PB__COMMAND__KIND_END_TRADE] = {run_end_trade, WHENEVER},
    [PB__COMMAND__KIND_PARTY] = {run_party, WHENEVER | HANDLES},
    [PB__COMMAND__KIND_CHOOSE] = {run_choose, WAKES | HANDLES},
    [PB__COMMAND__KIND_END_CONVERSATION] = {run_end_conversation, WHENEVER},
    [PB__COMMAND__KIND_ABANDON] = {run_abandon, WHILE_DEAD | WHILE_STUNNED | HANDLES},
};

static Result check_player(const World *world, const Player *player, unsigned flags)
{
    if (player->destination.zone)
        return refuse(REASON(NOT_IN_WORLD), 0);
    if (player->body.health == 0 && !(flags & WHILE_DEAD))
        return refuse(REASON(DEAD), 0);
    if (world->paused && !(flags & WHILE_PAUSED))
        return refuse(REASON(PAUSED), 0);
    if (effects_stun(&player->body) && !(flags & WHILE_STUNNED))
        return refuse(REASON(STUNNED), 0);
    int64_t wait_ms = rate_wait_ms(player->handling, world->now_ms, HANDLING_SLACK_MS);
    return wait_ms && flags & HANDLES ? refuse(REASON(NOT_READY), wait_ms) : ok();
}

static Result dispatch(World *world, Player *player, const Pb__Command *command)
{
    if ((size_t)command->kind_case >= COUNT_OF(COMMANDS) || !COMMANDS[command->kind_case].run)
        return refuse(REASON(UNKNOWN_COMMAND), 0);
    if (command->edition && command->edition != world->content->edition)
        return refuse(REASON(OLD_EDITION), 0);
    const struct CommandSpec *spec = &COMMANDS[command->kind_case];
    Result result = check_player(world, player, spec->flags);
    if (!refused(result))
        result = spec->run(world, player, command);
    if (refused(result))
        return result;
    if (spec->flags & HANDLES)
        rate_charge(&player->handling, world->now_ms, HANDLING_MS);
    if (spec->flags & WAKES)
        player_wake(world, player);
    return ok();
}

Result game_command(World *world, Player *player, const Pb__Command *command)
{
    Result result = dispatch(world, player, command);
    if (refused(result))
        world_report_refusal(world, player, command->sequence, result);
    return result;
}
