#include "game/standing.h"

#include <string.h>

#include "game/player.h"
#include "game/transfer.h"
#include "game/walking.h"

static void set_guild(World *world, Player *player, const Pb__Ties *ties)
{
    player->guild = ties ? ties->guild : 0;
    const char *name = player->guild ? ties->guild_name : "";
    if (strcmp(player->guild_name ? player->guild_name : "", name) == 0)
        return;
    free(player->guild_name);
    player->guild_name = player->guild ? mem_copy_text(name) : NULL;
    world_report(world, EVENT_PROFILE, &player->body);
}

void standing_set(World *world, Player *player, const Pb__Standing *standing)
{
    set_guild(world, player, standing->ties);
    if (strcmp(player->name, standing->name) != 0 || player->sprite != standing->sprite) {
        free(player->name);
        player->name = mem_copy_text(standing->name);
        player->sprite = standing->sprite;
        world_report(world, EVENT_PROFILE, &player->body);
    }
    player->mute_ends_ms = standing->muted_ms < 0 ? NEVER : world->now_ms + standing->muted_ms;
    player->quiet_ends_ms = world->now_ms + (int64_t)standing->quiet_ms;
    player->ignored.count = 0;
    for (size_t i = 0; i < standing->n_ignored; i++)
        array_push(&player->ignored, standing->ignored[i]);
}

static bool put(World *world, Place place, Amount amount, const char *about)
{
    Transfer transfer = {.actor = place.player, .cause = CAUSE(GRANT), .about = about};
    transfer_add(&transfer, amount, THE_WORLD, place);
    return !refused(transfer_run(world, &transfer));
}

/* One whose item has gone from the packs waits for it to return. */
static bool grant(World *world, Player *player, const char *key, uint64_t count)
{
    const ItemDef *item = strcmp(key, GOLD.key) == 0 ? &GOLD : content_item(world->content, key);
    if (!item || count > INT32_MAX)
        return false;
    Amount amount = {item, (int32_t)count};
    return put(world, (Place){player, POCKET_BAG, ANY_SLOT}, amount, NULL) ||
           put(world, (Place){player, POCKET_BANK, ANY_SLOT}, amount, "bank");
}

static void rescue(World *world, Player *player)
{
    player_let_go(world, player);
    if (player->body.health)
        walking_travel(world, player, (Destination){player->safe_zone, player->safe_zone->spawn});
    else
        player_revive(world, player);
    player_wake(world, player);
}

bool standing_apply(World *world, Player *player, const Pb__Notice *notice)
{
    if (world->paused || player->destination.zone)
        return false;
    if (notice->kind == PB__NOTICE__KIND__GRANTED)
        return grant(world, player, notice->subject, notice->number);
    if (notice->kind == PB__NOTICE__KIND__RESCUED)
        rescue(world, player);
    return true;
}

static int64_t seconds_until(const World *world, int64_t time_ms)
{
    return time_ms == NEVER ? 0 : (time_ms - world->now_ms + 999) / 1000;
}

Result standing_check_voice(const World *world, const Player *player)
{
    if (world->now_ms < player->mute_ends_ms)
        return refuse(REASON(MUTED), seconds_until(world, player->mute_ends_ms));
    if (world->now_ms < player->quiet_ends_ms)
        return refuse(REASON(TOO_NEW), seconds_until(world, player->quiet_ends_ms));
    return ok();
}

bool standing_ignores(const Player *player, uint64_t character)
{
    for (size_t i = 0; i < player->ignored.count; i++)
        if (player->ignored.items[i] == character)
            return true;
    return false;
}
