/* bot.h: a player who knows the maps and the definitions, and acts only by commands.
 * It works in short steps, each of which takes simulated time and may be cut short by a fight or a
 * death. So nothing remembers a plan: the next step is worked out afresh from how things stand. */
#pragma once

#include "realm.h"

enum {
    SECOND_MS = 1000,
    MINUTE_MS = 60 * SECOND_MS,
    CLICK_MS = 600, /* what any command but a step or a blow takes it */
};

typedef struct {
    const char *name;
    const char *families[2]; /* of the weapons that it uses */
    int32_t energy_worth;    /* 1,000 would have 100 energy double its strength */
} Style;

/* Running totals. */
typedef struct {
    int64_t time_ms, training_ms;
    int32_t deaths, kills, words, remedies, gold_earned;
    int32_t fights, fight_ms, fight_wounds_percent; /* of the fair ones without a boss */
} Tally;

typedef struct {
    Realm realm;
    const Style *style;
    bool stands_still; /* on marks */
    bool is_hasty;     /* It takes the quests in their order, and fights with its weapon alone. */
    Rng rng;
    Tally tally;
    int32_t wounds;     /* all the health that it has lost */
    int32_t plan_depth; /* of the things needed for other things, in this step */
    int64_t *wanted_ms; /* by item: until when a step has a use for it */
} Bot;

Bot bot_create(Realm realm, const Style *style);
void bot_destroy(Bot *bot);

void bot_tick(Bot *bot);
void bot_wait(Bot *bot, int32_t duration_ms);

#define COMMAND(KIND, ...) (&(Pb__Command){.kind_case = PB__COMMAND__KIND_##KIND, __VA_ARGS__})
#define NOTHING (&(Pb__Empty)PB__EMPTY__INIT)

/* These are false for a refusal. The first takes no time, and the rest take CLICK_MS. */
bool bot_send(Bot *bot, const Pb__Command *command);
bool bot_click(Bot *bot, const Pb__Command *command);
bool bot_wear(Bot *bot, const ItemDef *item);

static inline Pb__Goods goods_in_bag(const ItemDef *item, int32_t count)
{
    return (Pb__Goods){.item = (int32_t)item->id, .count = (uint32_t)count};
}

static inline int32_t bot_count(const Bot *bot, const ItemDef *item)
{
    return belongings_count(&bot->realm.player->belongings, POCKET_BAG, item);
}

static inline int32_t bot_gold(const Bot *bot)
{
    return bot->realm.player->belongings.purse.count;
}

static inline Tile bot_tile(const Bot *bot)
{
    return bot->realm.player->body.tile;
}

static inline int32_t health_percent(const Entity *entity)
{
    return entity->health * 100 / entity->stats.health;
}
