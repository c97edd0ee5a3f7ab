#include "game/player.h"

#include "game/combat.h"
#include "game/conversation.h"
#include "game/effects.h"
#include "game/errands.h"
#include "game/fighting.h"
#include "game/trade.h"
#include "game/visit.h"
#include "game/walking.h"
#include "game/work.h"

enum {
    RECOVERY_MS = 1000,
    HEALTH_RECOVERY_PERCENT = 8, /* out of combat */
    ENERGY_RECOVERY_PERCENT = 6,
    /* How often one who is visiting, conversing or trading checks that it still can. */
    COMPANY_MS = 200,
};

void player_wake(World *world, Player *player)
{
    schedule_set(&world->schedule, &player->body, world->now_ms);
}

void player_stop(World *world, Player *player)
{
    errands_set(world, player, (Errand){.kind = ERRAND_NONE});
    fighting_set_target(world, player, NULL);
}

void player_let_go(World *world, Player *player)
{
    player_stop(world, player);
    visit_set(world, player, NULL);
    conversation_leave(world, player);
    trade_cancel(world, player);
}

void player_suffer(World *world, Player *player)
{
    world_report(world, EVENT_VITALS, &player->body);
    if (player->body.health == 0) {
        player_let_go(world, player);
        array_push(&world->cues, (Cue){CUE_DIED, .subject = &player->body});
    }
    player_wake(world, player);
}

void player_revive(World *world, Player *player)
{
    player->body.health = player->body.stats.health;
    player->energy = player->body.stats.energy;
    player->combat_ends_ms = world->now_ms;
    world_show_health(world, &player->body, PB__EVENT__KIND__REVIVED);
    walking_travel(world, player, (Destination){player->safe_zone, player->safe_zone->spawn});
}

bool player_is_in_combat(const World *world, const Player *player)
{
    return player->body.health > 0 && world->now_ms < player->combat_ends_ms;
}

static int32_t percent_of(int32_t most, int32_t percent)
{
    return (int32_t)(((int64_t)most * percent + 99) / 100);
}

/* Returns when it next will, or NEVER if there is nothing to recover. */
static int64_t recover(World *world, Player *player)
{
    Entity *body = &player->body;
    Stats most = body->stats;
    if (body->health == most.health && player->energy == most.energy)
        return player->recovers_ms = NEVER;
    if (player->recovers_ms == NEVER || world->paused)
        player->recovers_ms = world->now_ms + RECOVERY_MS;
    if (world->now_ms < player->recovers_ms)
        return player->recovers_ms;

    combat_energise(world, player, percent_of(most.energy, ENERGY_RECOVERY_PERCENT));
    if (body->health < most.health && !player_is_in_combat(world, player)) {
        int32_t health = body->health + percent_of(most.health, HEALTH_RECOVERY_PERCENT);
        body->health = min32(health, most.health);
        world_show_health(world, body, PB__EVENT__KIND__HEALED);
    }
    return player->recovers_ms = world->now_ms + RECOVERY_MS;
}

/* Being out of reach, or not yet ready, is no reason to stop trying. */
static void hit_target(World *world, Player *player)
{
    Npc *enemy = as_npc(world_follow(world, player->body.target));
    Result result = ok();
    if (enemy && !world->paused)
        result = fighting_use_skill(world, player, player->weapon->skill, &enemy->body);
    bool evaded = result.reason == REASON(EVADED);
    if (evaded)
        world_report_refusal(world, player, player->target_sequence, result);
    if (evaded || !enemy || !enemy->body.health || !in_view(player->body.tile, enemy->body.tile))
        fighting_set_target(world, player, NULL);
}

static int64_t keep_company(World *world, Player *player)
{
    visit_tend(world, player);
    trade_tend(world, player);
    bool is_conversing = conversation_tend(world, player);
    return is_conversing || player->visiting.id || player->trade.partner
               ? world->now_ms + COMPANY_MS
               : NEVER;
}

int64_t player_act(World *world, Player *player)
{
    if (player->body.health == 0 || player->destination.zone)
        return NEVER;
    if (effects_stun(&player->body)) {
        work_interrupt(world, player, refuse(REASON(STUNNED), 0));
    } else {
        if (player->body.target.id)
            hit_target(world, player);
        errands_run(world, player);
    }
    int64_t next_ms = work_act(world, player);
    next_ms = min64(next_ms, keep_company(world, player));
    next_ms = min64(next_ms, recover(world, player));
    bool busy = player->body.target.id || player->errand.kind != ERRAND_NONE;
    return busy ? world->now_ms + TICK_MS : next_ms;
}
