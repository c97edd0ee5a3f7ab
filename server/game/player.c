#include "game/player.h"

#include "game/chat.h"
#include "game/combat.h"
#include "game/fighting.h"
#include "game/route.h"
#include "game/walking.h"

enum {
    RECOVERY_MS = 1000,
    HEALTH_RECOVERY_PERCENT = 8, /* out of combat */
    ENERGY_RECOVERY_PERCENT = 6,
    TALK_TILES = 2, /* across a counter */
};

void player_wake(World *world, Player *player)
{
    schedule_set(&world->schedule, &player->body, world->now_ms);
}

void player_set_errand(Player *player, Errand errand)
{
    player->errand = errand;
    route_clear(&player->body);
}

void player_stop(World *world, Player *player)
{
    player_set_errand(player, (Errand){.kind = ERRAND_NONE});
    fighting_set_target(world, player, NULL);
}

void player_suffer(World *world, Player *player)
{
    world_report(world, EVENT_VITALS, &player->body);
    if (player->body.health == 0)
        player_stop(world, player);
    player_wake(world, player);
}

void player_revive(World *world, Player *player)
{
    player->body.health = player->body.max_health;
    player->energy = player->max_energy;
    player->combat_ends_ms = world->now_ms;
    world_show_health(world, &player->body, PB__EVENT__KIND__REVIVED);
    walking_travel(world, player, (Destination){player->safe_zone, player->safe_zone->spawn});
}

bool player_is_in_combat(const World *world, const Player *player)
{
    return player->body.health > 0 && world->now_ms < player->combat_ends_ms;
}

static int32_t recovered(int32_t now, int32_t most, int32_t percent)
{
    return (int32_t)min64(most, now + ((int64_t)most * percent + 99) / 100);
}

/* Returns when it next will, or NEVER if there is nothing to recover. */
static int64_t recover(World *world, Player *player)
{
    Entity *body = &player->body;
    if (body->health == body->max_health && player->energy == player->max_energy)
        return player->recovers_ms = NEVER;
    if (player->recovers_ms == NEVER || world->paused)
        player->recovers_ms = world->now_ms + RECOVERY_MS;
    if (world->now_ms < player->recovers_ms)
        return player->recovers_ms;

    if (player->energy < player->max_energy) {
        player->energy = recovered(player->energy, player->max_energy, ENERGY_RECOVERY_PERCENT);
        world_report(world, EVENT_VITALS, body);
    }
    if (body->health < body->max_health && !player_is_in_combat(world, player)) {
        body->health = recovered(body->health, body->max_health, HEALTH_RECOVERY_PERCENT);
        world_show_health(world, &player->body, PB__EVENT__KIND__HEALED);
    }
    return player->recovers_ms = world->now_ms + RECOVERY_MS;
}

/* Being out of reach, or not yet ready, is no reason to stop trying. */
static void hit_target(World *world, Player *player)
{
    Npc *enemy = as_npc(world_follow(world, player->body.target));
    Result result = ok();
    if (enemy && !world->paused)
        result = fighting_use_skill(world, player, player->weapon->skill, enemy);
    bool evaded = result.reason == REASON(EVADED);
    if (evaded)
        world_report_refusal(world, player, player->target_sequence, result);
    if (evaded || !enemy || !enemy->body.health || !in_view(player->body.tile, enemy->body.tile))
        fighting_set_target(world, player, NULL);
}

/* Returns whether the player has further to go, and where. */
static bool advance_errand(World *world, Player *player, Tile *goal)
{
    Errand *errand = &player->errand;
    Tile here = player->body.tile;
    Npc *subject = as_npc(world_follow(world, errand->subject));
    *goal = subject ? subject->body.tile : errand->goal;

    if (errand->kind == ERRAND_WALK && !tile_equal(here, *goal))
        return true;
    if (errand->kind == ERRAND_ATTACK && subject && player->body.target.id)
        return refused(combat_reach(world, player->weapon->skill, here, *goal));
    if (errand->kind == ERRAND_TALK && subject) {
        if (tile_distance(here, *goal) > TALK_TILES)
            return true;
        chat_hear_npc(world, player, subject);
    }
    errand->kind = ERRAND_NONE;
    return false;
}

static void run_errand(World *world, Player *player)
{
    Tile goal;
    if (!advance_errand(world, player, &goal))
        return;
    /* Someone behind a counter or a fence can still be walked up to. */
    if (player->errand.kind == ERRAND_TALK)
        walking_find_footing(world, player, &goal);
    Result result = tile_equal(goal, player->body.tile) ? refuse(REASON(NO_PATH), 0)
                                                        : walking_approach(world, player, goal);
    if (!refused(result))
        return;
    world_report_refusal(world, player, player->errand.sequence, result);
    if (player->errand.kind == ERRAND_ATTACK)
        fighting_set_target(world, player, NULL);
    player->errand.kind = ERRAND_NONE;
}

int64_t player_act(World *world, Player *player)
{
    if (player->body.health == 0 || player->destination.zone)
        return NEVER;
    if (player->body.target.id)
        hit_target(world, player);
    if (player->errand.kind != ERRAND_NONE)
        run_errand(world, player);
    int64_t recovers_ms = recover(world, player);
    bool busy = player->body.target.id || player->errand.kind != ERRAND_NONE;
    return busy ? world->now_ms + TICK_MS : recovers_ms;
}
