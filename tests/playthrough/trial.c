#include "trial.h"

#include "fight.h"
#include "travel.h"

/* NULL if it does not get there. */
static const Npc *approach(Bot *bot, const NpcDef *boss)
{
    int64_t ends_ms = bot->realm.now_ms + 10 * (int64_t)MINUTE_MS;
    const Npc *foe = NULL;
    while (!foe && !bot->tally.deaths && bot->realm.now_ms < ends_ms) {
        bot_tick(bot);
        if (fight_is_on(bot))
            fight(bot, NULL);
        fight_rest(bot, 100);
        foe = travel_to_npc(bot, boss);
    }
    return foe;
}

static void attempt(const Bot *original, const NpcDef *boss, uint64_t seed, bool stands_still,
                    Record *record)
{
    Bot bot = bot_create(realm_branch(&original->realm, seed), original->style);
    bot.is_hasty = original->is_hasty;
    const Npc *foe = approach(&bot, boss);
    if (foe) {
        Bot before = bot;
        bot.stands_still = stands_still;
        fight_to_the_end(&bot, foe);
        record->fights++;
        record->wins += !foe->body.health;
        record->duration_ms += (int32_t)(bot.tally.time_ms - before.tally.time_ms);
        record->wounds_percent +=
            (bot.wounds - before.wounds) * 100 / bot.realm.player->body.stats.health;
        record->remedies += bot.tally.remedies - before.tally.remedies;
    }
    bot_destroy(&bot);
}

Trial trial_run(const Bot *bot, const NpcDef *boss)
{
    Trial trial = {boss, .level = bot->realm.player->level};
    Rng rng = bot->rng;
    for (int32_t i = 0; i < TRIAL_ATTEMPTS; i++) {
        uint64_t seed = rng_next(&rng);
        attempt(bot, boss, seed, false, &trial.dodging);
        attempt(bot, boss, seed, true, &trial.standing);
    }
    return trial;
}
