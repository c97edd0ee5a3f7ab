/* Plays the shipped pack through in the styles that the environment asks for, and reports in TAP.
 */
#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "content/load.h"
#include "report.h"

static const Style STYLES[] = {
    {"melee", {"sword"}, 100},
    {"ranged", {"bow", "crossbow"}, 100},
    {"magic", {"staff"}, 600},
};

/* The pack's promises, in a person's time. docs/world.md states them. */
enum {
    FIRST_KILL_MAX_MS = MINUTE_MS,
    FIRST_CRAFT_MAX_MS = 5 * MINUTE_MS,
    STORY_LEAST_MS = 110 * MINUTE_MS, /* two hours, less some luck */
    STORY_MOST_MS = 180 * MINUTE_MS,
    LEVEL_MAX_MS = 25 * MINUTE_MS,
};
enum {
    FIGHT_COST_LEAST_PERCENT = 12, /* of its health, on average */
    SPENT_LEAST_PERCENT = 65,      /* of all the gold that it has earned, by the last level */
};

typedef struct {
    int count, failures;
} Results;

static void check(Results *results, bool holds, const Style *style, const char *claim)
{
    printf("%s %d - %s: %s\n", holds ? "ok" : "not ok", ++results->count, style->name, claim);
    results->failures += !holds;
}

static bool has_no_slog(const Playthrough *play)
{
    int64_t last_ms = 0;
    for (size_t i = 0; i < play->milestones.count; i++) {
        const Milestone *milestone = &play->milestones.items[i];
        if (milestone->quest)
            continue;
        int64_t reached_ms = report_persons_ms(&milestone->tally);
        if (reached_ms - last_ms > LEVEL_MAX_MS)
            return false;
        last_ms = reached_ms;
    }
    return !play->bot.tally.training_ms;
}

static bool bosses_need_dodging(const Playthrough *play)
{
    for (size_t i = 0; i < play->trials.count; i++) {
        const Trial *trial = &play->trials.items[i];
        if (2 * trial->dodging.wins <= trial->dodging.fights ||
            2 * trial->standing.wins >= trial->standing.fights)
            return false;
    }
    return play->trials.count > 0;
}

static bool spends_its_gold(const Playthrough *play)
{
    const Milestone *last = &play->milestones.items[play->milestones.count - 1];
    while (last->quest)
        last--;
    int32_t earned = last->tally.gold_earned;
    return (earned - last->gold) * 100 >= earned * SPENT_LEAST_PERCENT;
}

static void judge_first_lesson(Results *results, const Style *style, Trial lesson)
{
    if (lesson.boss)
        report_trial(&lesson);
    check(results,
          2 * lesson.standing.wins > TRIAL_ATTEMPTS &&
              3 * lesson.dodging.wounds_percent < 2 * lesson.standing.wounds_percent,
          style, "the first marks hurt a hasty newcomer who stands on them, but seldom kill");
}

static void judge(Results *results, const Playthrough *play)
{
    const Style *style = play->bot.style;
    report_tables(play);
    check(results, !play->trouble, style, "finishes every quest");
    if (play->trouble) {
        report_trouble(play);
        return;
    }
    int64_t story_ms = report_persons_ms(&play->bot.tally);
    check(results,
          report_persons_ms(&play->first_kill) <= FIRST_KILL_MAX_MS &&
              report_persons_ms(&play->first_craft) <= FIRST_CRAFT_MAX_MS,
          style, "a person wins a fight within a minute, and crafts gear within five");
    check(results, story_ms >= STORY_LEAST_MS && story_ms <= STORY_MOST_MS, style,
          "a person takes about two to three hours");
    check(results, has_no_slog(play), style, "no level is a slog, or needs grinding");
    const Tally *tally = &play->bot.tally;
    check(results, tally->fight_wounds_percent >= tally->fights * FIGHT_COST_LEAST_PERCENT, style,
          "an ordinary fight costs enough health to matter");
    check(results, spends_its_gold(play), style, "most gold is spent as it comes");
    check(results, bosses_need_dodging(play), style,
          "bosses fall to one who dodges, and not to one who stands still");
}

static bool repeats(const Playthrough *play, uint64_t seed)
{
    const Bot *bot = &play->bot;
    Playthrough again = play_through(bot->realm.content, bot->style, seed);
    bool is_same = again.bot.realm.now_ms == bot->realm.now_ms && again.bot.wounds == bot->wounds &&
                   again.bot.realm.world->rng.state == bot->realm.world->rng.state;
    play_free(&again);
    return is_same;
}

static bool read_seed(uint64_t *seed)
{
    const char *text = getenv("PLAYTHROUGH_SEED");
    char *end = NULL;
    errno = 0;
    *seed = text ? strtoull(text, &end, 10) : 1;
    return !text || (!errno && !*end && *text >= '0' && *text <= '9');
}

static const Content *load_shipped_pack(void)
{
    Faults faults = {0};
    const char *pack = SOURCE_DIR "/data";
    const Content *content = content_load(&(ContentSources){&pack, 1, .edition = 1}, &faults);
    faults_print(&faults);
    faults_free(&faults);
    return content;
}

int main(void)
{
    uint64_t seed = 0;
    if (!read_seed(&seed)) {
        fprintf(stderr, "PLAYTHROUGH_SEED must be a whole number\n");
        return 2;
    }
    const Content *content = load_shipped_pack();
    if (!content)
        return 1;

    const char *chosen = getenv("PLAYTHROUGH_STYLE");
    Results results = {0};
    for (const Style *style = STYLES; style < STYLES + COUNT_OF(STYLES); style++) {
        if (chosen && strcmp(chosen, style->name) != 0)
            continue;
        printf("# PLAYTHROUGH_SEED=%" PRIu64 " PLAYTHROUGH_STYLE=%s scripts/test playthrough\n",
               seed, style->name);
        Playthrough play = play_through(content, style, seed);
        judge(&results, &play);
        judge_first_lesson(&results, style, play_first_lesson(content, style, seed));
        if (!chosen && style == STYLES)
            check(&results, repeats(&play, seed), style, "the same seed plays the same game");
        play_free(&play);
    }
    content_release(content);
    if (!results.count) {
        fprintf(stderr, "PLAYTHROUGH_STYLE must be melee, ranged or magic\n");
        return 2;
    }
    printf("1..%d\n", results.count);
    return results.failures > 0;
}
