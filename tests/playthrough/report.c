#include "report.h"

#include <stdio.h>

enum { HESITATION_PERCENT = 50, WORDS_A_MINUTE = 200 };

int64_t report_persons_ms(const Tally *tally)
{
    return tally->time_ms * (100 + HESITATION_PERCENT) / 100 +
           (int64_t)tally->words * MINUTE_MS / WORDS_A_MINUTE;
}

static double minutes(int64_t duration_ms)
{
    return (double)duration_ms / MINUTE_MS;
}

/* A row tells how things stood on reaching its level, and what happened since the row before. */
static void print_level(const Milestone *milestone, const Tally *before)
{
    const Tally *tally = &milestone->tally;
    int32_t fights = max32(tally->fights - before->fights, 1);
    printf("# %5d %7.1f %8.1f %6d %5d %6d %5d %7.1f %8d%% %8d\n", milestone->level,
           minutes(tally->time_ms), minutes(report_persons_ms(tally)), tally->deaths,
           milestone->gold, tally->gold_earned, tally->kills - before->kills,
           (double)(tally->fight_ms - before->fight_ms) / fights / SECOND_MS,
           (tally->fight_wounds_percent - before->fight_wounds_percent) / fights,
           tally->remedies - before->remedies);
}

static void print_record(const char *manner, const Record *record)
{
    int32_t fights = max32(record->fights, 1);
    printf("#   %s, it won %d of %d; a fight took %d s, %d%% of its health and %.1f remedies\n",
           manner, record->wins, record->fights, record->duration_ms / fights / SECOND_MS,
           record->wounds_percent / fights, (double)record->remedies / fights);
}

void report_trial(const Trial *trial)
{
    printf("# %s, met at level %d:\n", trial->boss->name, trial->level);
    print_record("dodging", &trial->dodging);
    print_record("standing still", &trial->standing);
}

static void print_pocket(const Playthrough *play, const char *title, Pocket pocket)
{
    Slots slots = belongings_slots(&play->bot.realm.player->belongings, pocket);
    printf("# %s:", title);
    for (int32_t i = 0; i < slots.count; i++)
        if (slots.first[i].item)
            printf(" %d %s", slots.first[i].count, slots.first[i].item->key);
    printf("\n");
}

void report_tables(const Playthrough *play)
{
    const Milestone *first = play->milestones.items, *end = first + play->milestones.count;
    printf("# Level Minutes Person's Deaths  Gold Earned Kills Fight s Its cost Remedies\n");
    const Tally *before = &(Tally){0};
    for (const Milestone *milestone = first; milestone < end; milestone++) {
        if (milestone->quest)
            continue;
        print_level(milestone, before);
        before = &milestone->tally;
    }
    printf("# Level Minutes Person's Deaths  Gold Quest\n");
    for (const Milestone *milestone = first; milestone < end; milestone++)
        if (milestone->quest)
            printf("# %5d %7.1f %8.1f %6d %5d %s (%d)\n", milestone->level,
                   minutes(milestone->tally.time_ms), minutes(report_persons_ms(&milestone->tally)),
                   milestone->tally.deaths, milestone->gold, milestone->quest->name,
                   milestone->quest->level);
    for (size_t i = 0; i < play->trials.count; i++)
        report_trial(&play->trials.items[i]);
    const Tally *tally = &play->bot.tally;
    printf("# A person's first kill comes at %.1f minutes, and first crafted gear at %.1f.\n",
           minutes(report_persons_ms(&play->first_kill)),
           minutes(report_persons_ms(&play->first_craft)));
    printf("# In all: %d words read, %d kills, and %.1f minutes of hunting for experience alone.\n",
           tally->words, tally->kills, minutes(tally->training_ms));
    print_pocket(play, "Worn", POCKET_WORN);
}

void report_trouble(const Playthrough *play)
{
    const Bot *bot = &play->bot;
    Task task = play->task;
    printf("# Stuck on %s: %s.\n", task.quest->key, play->trouble);
    if (task.stage)
        printf("# Its stage is \"%s\": %s\n", task.stage->name, task.stage->journal);
    if (task.stage && task.objective)
        printf("# The bot is on that stage's goal %td.\n",
               task.objective - task.stage->objectives + 1);
    const ProtobufCEnumValue *refusal = protobuf_c_enum_descriptor_get_value(
        &pb__refusal__reason__descriptor, (int)bot->realm.last_refusal.reason);
    printf("# It is in %s at %d,%d after %.1f minutes, at level %d with %d gold and %d deaths.\n",
           bot->realm.world->zone->key, bot_tile(bot).x, bot_tile(bot).y,
           minutes(bot->tally.time_ms), bot->realm.player->level, bot_gold(bot), bot->tally.deaths);
    printf("# Its last refusal was %s.\n", refusal->name);
    print_pocket(play, "Bag", POCKET_BAG);
}
