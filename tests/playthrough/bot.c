#include "bot.h"

Bot bot_create(Realm realm, const Style *style)
{
    return (Bot){realm, style, .rng = rng_seeded(~realm.rng.state),
                 .wanted_ms = mem_alloc(realm.content->item_count, sizeof(int64_t))};
}

void bot_destroy(Bot *bot)
{
    realm_destroy(&bot->realm);
    free(bot->wanted_ms);
}

void bot_tick(Bot *bot)
{
    int32_t health = bot->realm.player->body.health, gold = bot_gold(bot);
    bot->tally.kills += realm_tick(&bot->realm);
    bot->tally.time_ms += TICK_MS;
    bot->tally.gold_earned += max32(bot_gold(bot) - gold, 0);
    bot->tally.deaths += health && !bot->realm.player->body.health;
    bot->wounds += max32(health - bot->realm.player->body.health, 0);
}

void bot_wait(Bot *bot, int32_t duration_ms)
{
    for (int32_t waited_ms = 0; waited_ms < duration_ms; waited_ms += TICK_MS)
        bot_tick(bot);
}

bool bot_send(Bot *bot, const Pb__Command *command)
{
    int32_t gold = bot_gold(bot);
    Result result = realm_command(&bot->realm, command);
    bot->tally.gold_earned += max32(bot_gold(bot) - gold, 0);
    return !refused(result);
}

bool bot_click(Bot *bot, const Pb__Command *command)
{
    bool was_taken = bot_send(bot, command);
    bot_wait(bot, CLICK_MS);
    return was_taken;
}

bool bot_wear(Bot *bot, const ItemDef *item)
{
    Pb__Goods goods = goods_in_bag(item, 1);
    Pb__Move move = {.goods = &goods, .pocket = PB__POCKET__WORN};
    return bot_click(bot, COMMAND(MOVE, .move = &move));
}
