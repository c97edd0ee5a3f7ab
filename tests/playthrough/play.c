#include "play.h"

#include "fight.h"
#include "game/progress.h"
#include "kit.h"
#include "supply.h"
#include "talk.h"

enum {
    PLAY_MAX_MS = 360 * MINUTE_MS,
    TASK_MAX_MS = 30 * MINUTE_MS,
    PROJECT_MAX_MS = 8 * MINUTE_MS,
    IDLE_MS = 250,
    DEATHS_BEFORE_TRAINING = 3,
    RISING_MS = 3 * SECOND_MS,
};

static bool has_milestone(const Playthrough *play, const QuestDef *quest, int32_t level)
{
    for (size_t i = 0; i < play->milestones.count; i++) {
        const Milestone *milestone = &play->milestones.items[i];
        if (milestone->quest == quest && (quest || milestone->level == level))
            return true;
    }
    return false;
}

static void note_milestone(Playthrough *play, const QuestDef *quest)
{
    Bot *bot = &play->bot;
    int32_t level = bot->realm.player->level;
    if (has_milestone(play, quest, level))
        return;
    for (size_t i = 0; quest && i < quest->stage_count; i++)
        bot->tally.words += talk_count_words(quest->stages[i].journal);
    array_push(&play->milestones, (Milestone){quest, level, bot_gold(bot), bot->tally});
}

static bool has_crafted(const Bot *bot)
{
    const Content *content = bot->realm.content;
    const Player *player = bot->realm.player;
    for (size_t id = 0; id < content->recipe_count; id++)
        if (content->recipes[id].output.item->slot &&
            bot_count(bot, content->recipes[id].output.item))
            for (size_t i = 0; i < player->practices.count; i++)
                if (player->practices.items[i].profession == content->recipes[id].labour.profession)
                    return true;
    return false;
}

static void note_progress(Playthrough *play)
{
    const Bot *bot = &play->bot;
    const Content *content = bot->realm.content;
    note_milestone(play, NULL);
    for (size_t id = 0; id < content->quest_count; id++)
        if (progress_state(bot->realm.player, &content->quests[id]) == QUEST_DONE)
            note_milestone(play, &content->quests[id]);
    if (!play->first_kill.time_ms && bot->tally.kills)
        play->first_kill = bot->tally;
    if (!play->first_craft.time_ms && has_crafted(bot))
        play->first_craft = bot->tally;
}

/* What comes between any two steps. Some time always passes, so no loop can spin. */
static void recover(Playthrough *play)
{
    Bot *bot = &play->bot;
    note_progress(play);
    bot_wait(bot, IDLE_MS);
    if (fight_is_on(bot))
        fight(bot, NULL);
    if (!bot->realm.player->body.health) {
        bot_wait(bot, RISING_MS);
        bot_click(bot, COMMAND(RESPAWN, .respawn = NOTHING));
    }
    talk_finish(bot);
    kit_tend(bot);
    note_progress(play);
}

/* Once for each boss, when the bot's task is to kill it and it is in its zone. */
static void try_boss(Playthrough *play)
{
    const Bot *bot = &play->bot;
    const NpcDef *boss = play->task.objective ? play->task.objective->monster : NULL;
    if (!boss || !boss->is_boss || atlas_find_npc(bot, boss).zone != bot->realm.world->zone)
        return;
    for (size_t i = 0; i < play->trials.count; i++)
        if (play->trials.items[i].boss == boss)
            return;
    array_push(&play->trials, trial_run(bot, boss));
}

/* It never breaks off an instance for this, since that would undo its work there. */
static void improve_kit(Playthrough *play)
{
    Bot *bot = &play->bot;
    if (zone_is_instanced(bot->realm.world->zone))
        return;
    kit_sell(bot);
    int64_t ends_ms = bot->realm.now_ms + PROJECT_MAX_MS;
    for (Amount project; bot->realm.now_ms < ends_ms && (project = kit_choose_project(bot)).item;) {
        for (Amount lacking = project; bot->realm.now_ms < ends_ms;) {
            lacking.count =
                project.count - bot_count(bot, project.item) -
                belongings_count(&bot->realm.player->belongings, POCKET_WORN, project.item);
            if (lacking.count <= 0)
                break;
            if (!supply_get(bot, lacking, BY_ANY))
                return;
            recover(play);
        }
    }
}

static void train(Playthrough *play, int64_t ends_ms)
{
    Bot *bot = &play->bot;
    int32_t level = bot->realm.player->level;
    while (bot->realm.player->level == level && (size_t)level < bot->realm.content->level_count &&
           bot->realm.now_ms < ends_ms) {
        tasks_train(bot);
        recover(play);
    }
}

/* Returns why it could not, or NULL. */
static const char *carry_out(Playthrough *play)
{
    Bot *bot = &play->bot;
    int64_t ends_ms = bot->realm.now_ms + TASK_MAX_MS;
    int32_t failures = 0;
    while (!tasks_is_done(bot, play->task)) {
        int32_t deaths = bot->tally.deaths;
        if (bot->realm.now_ms >= PLAY_MAX_MS)
            return "it has played for six hours, and may be going round in circles";
        if (bot->realm.now_ms >= ends_ms)
            return "half an hour's play has not done it";
        try_boss(play);
        if (!tasks_step(bot, play->task))
            return "it knows no way to get what that takes";
        recover(play);
        if (bot->tally.deaths == deaths)
            continue;
        if (++failures % DEATHS_BEFORE_TRAINING == 0)
            train(play, ends_ms);
        improve_kit(play);
    }
    return NULL;
}

/* A newcomer does as it is told until it has been shown how to craft. Nobody keeps a reward
 * waiting, or uses up what they have just fetched for one. */
static bool is_at_leisure(const Playthrough *play)
{
    const Objective *last = play->task.objective;
    if (last && objective_is_measured(last))
        return false;
    const Objective *next = tasks_choose(&play->bot).objective;
    return play->first_craft.time_ms && next && !interlocutor_exists(next->with) &&
           next->deed != DEED_WEAR;
}

static const char *find_unfinished(Playthrough *play)
{
    const Realm *realm = &play->bot.realm;
    for (size_t id = 0; id < realm->content->quest_count; id++) {
        const QuestDef *quest = &realm->content->quests[id];
        if (progress_state(realm->player, quest) != QUEST_DONE) {
            play->task = (Task){quest, .stage = progress_stage(realm->player, quest)};
            return "there is nothing that it can do about it";
        }
    }
    return NULL;
}

Playthrough play_through(const Content *content, const Style *style, uint64_t seed)
{
    Playthrough play = {.bot = bot_create(realm_create(content, seed), style)};
    recover(&play);
    while (!play.trouble && (play.task = tasks_choose(&play.bot)).quest) {
        play.trouble = carry_out(&play);
        if (!play.trouble && is_at_leisure(&play))
            improve_kit(&play);
    }
    if (!play.trouble)
        play.trouble = find_unfinished(&play);
    return play;
}

/* NULL if no monster there does. */
static const NpcDef *find_marker(const ZoneDef *zone)
{
    for (size_t i = 0; i < zone->placement_count; i++) {
        const NpcDef *npc = zone->placements[i].def;
        for (size_t skill = 0; skill < npc->opening.skill_count; skill++)
            if (npc->opening.skills[skill]->marking.warning_ms)
                return npc;
    }
    return NULL;
}

Trial play_first_lesson(const Content *content, const Style *style, uint64_t seed)
{
    Playthrough play = {.bot = bot_create(realm_create(content, seed), style)};
    play.bot.is_hasty = true;
    recover(&play);
    const NpcDef *marker = NULL;
    while (!marker && (play.task = tasks_choose(&play.bot)).quest && !carry_out(&play))
        marker = find_marker(play.bot.realm.world->zone);
    Trial trial = marker ? trial_run(&play.bot, marker) : (Trial){0};
    play_free(&play);
    return trial;
}

void play_free(Playthrough *play)
{
    bot_destroy(&play->bot);
    array_free(&play->milestones);
    array_free(&play->trials);
}
