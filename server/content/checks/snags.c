/* A quest that only waits for another is not reported, since that other is. */
#include <stdio.h>

#include "content/checks/inquiry.h"
#include "content/checks/lacks.h"

enum { CIRCLE_STEPS_SHOWN = 16 };

/* Where a quest gets stuck. */
typedef struct {
    Lack lack;
    const QuestStage *stage; /* NULL if it cannot begin */
    size_t goal;
    const QuestDef *awaited; /* a quest that is stuck too, and has what this one lacks */
} Snag;

static Site site_of_quest(const Inquiry *inquiry, const QuestDef *quest)
{
    return definitions_site(inquiry->loader, KIND_QUEST, quest->key);
}

static const QuestDef *find_provider(const Inquiry *inquiry, Lack lack)
{
    for (size_t i = 0; i < inquiry->gifts.count; i++) {
        Gift gift = inquiry->gifts.items[i];
        bool provides = lack.type == LACK_FLAG ? gift.outcome->flag == lack.flag
                                               : gift_count(gift.outcome, lack.item) > 0;
        if (provides && gift.quest)
            return gift.quest;
    }
    return NULL;
}

static Snag find_snag(Inquiry *inquiry, const QuestDef *quest)
{
    Survey *survey = &inquiry->survey;
    Snag snag = {0};
    if (survey->facts[quest->fact]) {
        for (snag.stage = quest->stages; survey->facts[snag.stage->fact];)
            snag.stage++;
        while (!(snag.lack = lack_in_objective(survey, &snag.stage->objectives[snag.goal])).type)
            snag.goal++;
    } else {
        snag.lack = lack_in_offer(survey, quest);
    }
    if (snag.lack.type == LACK_QUEST)
        snag.awaited = snag.lack.quest;
    else if (snag.lack.type == LACK_FLAG || snag.lack.type == LACK_ITEM)
        snag.awaited = find_provider(inquiry, snag.lack);
    return snag;
}

/* A circle of quests that wait for each other is reported at the last of them. */
static bool closes_circle(const Snag *snags, const QuestDef *quest)
{
    const QuestDef *other = snags[quest->id].awaited;
    for (size_t steps = 0; other && other->id < quest->id && steps < quest->id; steps++)
        other = snags[other->id].awaited;
    return other == quest;
}

static void tell_circle(const Snag *snags, const QuestDef *quest, FILE *text)
{
    fprintf(text, ", and the way goes in a circle: \"%s\" waits for", quest->key);
    size_t steps = 0;
    for (const QuestDef *other = snags[quest->id].awaited; other && other != quest;
         other = snags[other->id].awaited)
        if (steps++ < CIRCLE_STEPS_SHOWN)
            fprintf(text, " \"%s\", which waits for", other->key);
    if (steps > CIRCLE_STEPS_SHOWN)
        fprintf(text, ", %zu steps later,", steps - CIRCLE_STEPS_SHOWN);
    fprintf(text, " \"%s\"", quest->key);
}

static void report_snag(const Inquiry *inquiry, const Snag *snags, const Site *whole,
                        const QuestDef *quest)
{
    const Snag *snag = &snags[quest->id];
    bool is_circle = closes_circle(snags, quest);
    if (snag->awaited && !is_circle) {
        Site awaited = site_of_quest(inquiry, snag->awaited);
        if (!inquiry_is_superseded(inquiry, &awaited))
            return;
    }
    char *cause = NULL, *words = lack_in_words(inquiry->content, snag->lack);
    size_t size = 0;
    FILE *text = open_memstream(&cause, &size);
    fprintf(text, "%s: %s", snag->stage ? "cannot be met" : "cannot begin", words);
    if (is_circle)
        tell_circle(snags, quest, text);
    fclose(text);
    Site site = snag->stage
                    ? inquiry_goal_site(whole, (size_t)(snag->stage - quest->stages), snag->goal)
                    : *whole;
    site_error(&site, "%s", cause);
    free(cause);
    free(words);
}

void snags_check(Inquiry *inquiry)
{
    const Content *content = inquiry->content;
    Snag *snags = mem_alloc(content->quest_count, sizeof *snags);
    for (size_t id = 0; id < content->quest_count; id++)
        if (!survey_has_done(&inquiry->survey, &content->quests[id]))
            snags[id] = find_snag(inquiry, &content->quests[id]);

    for (size_t id = 0; id < content->quest_count; id++) {
        QuestDef *quest = (QuestDef *)&content->quests[id];
        if (!snags[id].lack.type)
            continue;
        Site site = site_of_quest(inquiry, quest);
        if (inquiry_is_superseded(inquiry, &site))
            quest->is_automatic = false; /* Nobody is to be left with it. */
        else
            report_snag(inquiry, snags, &site, quest);
    }
    free(snags);
}
