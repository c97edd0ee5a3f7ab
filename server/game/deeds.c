#include "game/deeds.h"

#include <string.h>

#include "game/conversation.h"
#include "game/progress.h"

/* Goes through the goals of the active stages, and then of the achievements not yet earned. */
typedef struct {
    const World *world;
    const Player *player;
    size_t quests_begun, achievements_begun;
    const Objective *objectives;
    size_t left;
} OpenGoals;

static bool turn_to_next_list(OpenGoals *goals)
{
    const Content *content = goals->world->content;
    if (goals->quests_begun < content->quest_count) {
        const QuestStage *stage =
            progress_stage(goals->player, &content->quests[goals->quests_begun++]);
        goals->objectives = stage ? stage->objectives : NULL;
        goals->left = stage ? stage->objective_count : 0;
    } else if (goals->achievements_begun < content->achievement_count) {
        const AchievementDef *achievement = &content->achievements[goals->achievements_begun++];
        goals->objectives = &achievement->objective;
        goals->left = !progress_has(goals->player, achievement->fact);
    } else {
        return false;
    }
    return true;
}

/* The next that deeds can meet and have yet to; NULL at the end. */
static const Objective *next_open(OpenGoals *goals)
{
    do {
        while (goals->left) {
            const Objective *objective = goals->objectives++;
            goals->left--;
            bool is_conversation =
                !goals->achievements_begun && interlocutor_exists(objective->with);
            if (!is_conversation && !objective_is_measured(objective) &&
                !progress_is_met(goals->world, goals->player, objective))
                return objective;
        }
    } while (turn_to_next_list(goals));
    return NULL;
}

static void advance(World *world, Player *player, const Objective *objective, int32_t count)
{
    int32_t total = min32(progress_count(world, player, objective) + count, objective->count);
    progress_set(world, player, objective->fact, (uint32_t)total);
    if (total == objective->count)
        conversation_add_aside(world, player, objective->say);
}

static bool is_about(const Objective *objective, const void *subject)
{
    const void *subjects[] = {objective->with.npc, objective->with.fixture, objective->monster,
                              objective->item};
    for (size_t i = 0; i < COUNT_OF(subjects); i++)
        if (subjects[i])
            return subjects[i] == subject;
    return true;
}

bool deeds_note(World *world, Player *player, Deed deed, const void *subject, int32_t count)
{
    bool has_counted = false;
    OpenGoals goals = {world, .player = player};
    for (const Objective *objective; !world->paused && (objective = next_open(&goals));)
        if (objective->deed == deed && is_about(objective, subject)) {
            advance(world, player, objective, count);
            has_counted = true;
        }
    return has_counted;
}

bool deeds_await_use(const World *world, const Player *player, const ItemDef *item)
{
    OpenGoals goals = {world, .player = player};
    for (const Objective *objective; (objective = next_open(&goals));)
        if (objective->deed == DEED_USE && objective->item == item)
            return true;
    return false;
}

static bool is_within(const NamedArea *area, Tile tile)
{
    return area_holds((Area){area->first, area->last}, tile);
}

static bool has_reached(const World *world, const Player *player, const Objective *objective)
{
    const ZoneDef *zone = world->zone;
    if (objective->zone != zone)
        return false;
    for (size_t i = 0; objective->area && i < zone->area_count; i++)
        if (is_within(&zone->areas[i], player->body.tile) &&
            strcmp(zone->areas[i].name, objective->area) == 0)
            return true;
    return !objective->area;
}

static bool wears(const Player *player, const Objective *objective)
{
    for (WearSlot slot = WEAR_WEAPON; slot <= WEAR_TRINKET; slot++) {
        const ItemDef *item = belongings_worn(&player->belongings, slot);
        if (item && (objective->item   ? item == objective->item
                     : objective->slot ? slot == objective->slot
                                       : item->stats.armour > 0))
            return true;
    }
    return false;
}

void deeds_observe(World *world, Player *player)
{
    OpenGoals goals = {world, .player = player};
    for (const Objective *objective; !world->paused && (objective = next_open(&goals));)
        if ((objective->deed == DEED_REACH && has_reached(world, player, objective)) ||
            (objective->deed == DEED_WEAR && wears(player, objective)) ||
            (objective->deed == DEED_PARTY && player->party.count > 1))
            advance(world, player, objective, 1);
}

void deeds_note_step(World *world, Player *player, Tile from)
{
    for (size_t i = 0; i < world->zone->area_count; i++) {
        const NamedArea *area = &world->zone->areas[i];
        if (is_within(area, player->body.tile) && !is_within(area, from)) {
            deeds_observe(world, player);
            progress_stir(world, player); /* for when a pause is over */
            return;
        }
    }
}
