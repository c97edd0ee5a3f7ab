/* A quest can be missed if a player who puts one thing off, and does all else, then finds the way
 * to it shut. Only what is shut at the end of the whole story can be, so most stories are not
 * played again at all. */
#include "content/checks/inquiry.h"
#include "content/checks/lapses.h"
#include "content/facts.h"

enum { REPLAYS_MAX = 100 };

typedef struct {
    Inquiry *inquiry;
    Table seen;      /* the prizes that need no further look, by prize_key */
    bool *is_warned; /* by quest id */
    size_t replays;
} Hunt;

typedef ARRAY(Prize) Prizes;

/* Facts are small numbers, and so never an address. */
static uint64_t prize_key(Prize prize)
{
    return prize.fact + (uintptr_t)prize.item + (uintptr_t)prize.recipe + (uintptr_t)prize.zone;
}

/* False once there have been too many. */
static bool replay_without(Hunt *hunt, Prize prize, Survey *survey)
{
    if (hunt->replays++ >= REPLAYS_MAX)
        return false;
    *survey = survey_create(hunt->inquiry->loader, prize);
    return true;
}

static void warn(Hunt *hunt, const QuestDef *quest, const char *loss, Lapse lapse)
{
    Site site = definitions_site(hunt->inquiry->loader, KIND_QUEST, quest->key);
    char *when = lapse_in_words(hunt->inquiry->content, lapse);
    if (!hunt->is_warned[quest->id] && !inquiry_is_superseded(hunt->inquiry, &site))
        site_warning(&site, "can be missed: %s %s", loss, when);
    hunt->is_warned[quest->id] = true;
    free(when);
}

static void try_putting_off(Hunt *hunt, const QuestDef *quest, FactId fact)
{
    Survey survey;
    if (hunt->is_warned[quest->id] || !replay_without(hunt, (Prize){.fact = fact}, &survey))
        return;
    Lapse lapse = lapse_in_condition(&survey, &quest->requirement);
    if (lapse.type && !survey.facts[quest->fact])
        warn(hunt, quest, "its \"requires\" can never hold", lapse);
    survey_free(&survey);
}

/* An automatic quest does not wait for the player, who can only put off what it waits for. */
// NOLINTNEXTLINE(misc-no-recursion): the loader bounds a condition's depth
static void try_putting_off_needs(Hunt *hunt, const QuestDef *quest, const Condition *needs)
{
    for (size_t i = 0; i < needs->done_count; i++)
        try_putting_off(hunt, quest, quest_last_stage(needs->done[i])->fact);
    if (needs->flag)
        try_putting_off(hunt, quest, needs->flag);
    if (needs->active && !needs->active->is_automatic)
        try_putting_off(hunt, quest, needs->active->fact);
    if (needs->gold || needs->item_count)
        try_putting_off(hunt, quest, quest->fact);
    for (size_t i = 0; i < needs->all_count; i++)
        try_putting_off_needs(hunt, quest, &needs->all[i]);
}

static void doubt_requirement(Hunt *hunt, const QuestDef *quest)
{
    const Survey *whole = &hunt->inquiry->survey;
    const Condition *needs = &quest->requirement;
    Lapse lapse = lapse_in_condition(whole, needs);
    if (!lapse.type || !survey_has_done(whole, quest))
        return;
    /* Levels come in order, so one that it waits for comes before one that bars it. */
    if (!quest->is_automatic || (needs->level > 1 && lapse.type != LAPSE_LEVEL))
        try_putting_off(hunt, quest, quest->fact);
    else
        try_putting_off_needs(hunt, quest, needs);
}

static void add_flag(const Hunt *hunt, Prizes *prizes, FactId flag)
{
    if (table_get(&hunt->inquiry->loader->tested_flags, flag))
        array_push(prizes, (Prize){.fact = flag});
}

/* What an outcome gives that a quest might be unable to do without. */
static void add_prizes(const Hunt *hunt, Prizes *prizes, const Outcome *outcome)
{
    const QuestDef *quest = outcome->starts;
    if (quest && !quest->is_automatic && !interlocutor_exists(quest->giver))
        array_push(prizes, (Prize){.fact = quest->fact});
    add_flag(hunt, prizes, outcome->flag);
    for (size_t i = 0; i < outcome->item_count; i++)
        if (!survey_can_find(&hunt->inquiry->survey, outcome->items[i].item))
            array_push(prizes, (Prize){.item = outcome->items[i].item});
    if (outcome->recipe)
        array_push(prizes, (Prize){.recipe = outcome->recipe});
    if (outcome->zone)
        array_push(prizes, (Prize){.zone = outcome->zone});
}

static Prizes prizes_of(const Hunt *hunt, const DialogueChoice *choice)
{
    Prizes prizes = {0};
    add_prizes(hunt, &prizes, &choice->outcome);
    add_flag(hunt, &prizes, choice->once);
    return prizes;
}

/* Frees them. */
static void pass_over(Hunt *hunt, Prizes *prizes)
{
    for (size_t i = 0; i < prizes->count; i++)
        table_put(&hunt->seen, prize_key(prizes->items[i]), hunt);
    array_free(prizes);
}

/* The first choice that gives it, if all of them are shut; or else NULL. */
static const Chance *find_lost(const Chances *chances, Prize prize)
{
    const Chance *lost = NULL;
    for (size_t i = chances->count; i--;) {
        if (!choice_gives(chances->items[i].choice, prize))
            continue;
        lost = &chances->items[i];
        if (!lost->lapse.type)
            return NULL;
    }
    return lost;
}

/* One that the prize begins, or else the first that cannot do without it; or NULL. */
static const QuestDef *find_victim(const Survey *survey, const Survey *whole)
{
    const QuestDef *victim = NULL;
    for (size_t id = survey->content->quest_count; id--;) {
        const QuestDef *quest = &survey->content->quests[id];
        if (quest->fact == survey->forgone.fact)
            return quest;
        if (survey_has_done(whole, quest) && !survey_has_done(survey, quest))
            victim = quest;
    }
    return victim;
}

static char *purpose_in_words(const Content *content, const QuestDef *quest, Prize prize)
{
    if (prize.fact == quest->fact)
        return mem_copy_text("starts it");
    if (prize.fact)
        return mem_format("sets the flag \"%s\" for it", facts_flag_name(content, prize.fact));
    if (prize.zone)
        return mem_format("leads to \"%s\" for it", prize.zone->key);
    return prize.item ? mem_format("gives \"%s\" for it", prize.item->key)
                      : mem_format("teaches \"%s\" for it", prize.recipe->key);
}

static void warn_of_choice(Hunt *hunt, const QuestDef *quest, Prize prize, const Chance *lost)
{
    Site dialogue = definitions_site(hunt->inquiry->loader, KIND_DIALOGUE, lost->dialogue->key);
    char *purpose = purpose_in_words(hunt->inquiry->content, quest, prize);
    /* However its file names it, the choice is told by the dialogue's full key. */
    snprintf(dialogue.place, sizeof dialogue.place, "%s", lost->dialogue->key);
    char *loss = mem_format("the choice %s, which %s, is gone",
                            inquiry_choice_site(&dialogue, lost->node, lost->index).place, purpose);
    warn(hunt, quest, loss, lost->lapse);
    free(loss);
    free(purpose);
}

static void doubt_prize(Hunt *hunt, Prize prize)
{
    const Survey *whole = &hunt->inquiry->survey;
    Survey survey;
    if (table_get(&hunt->seen, prize_key(prize)) || !replay_without(hunt, prize, &survey))
        return;
    Chances chances = lapses_in_choices(&survey, whole);
    const Chance *lost = find_lost(&chances, prize);
    const QuestDef *victim = find_victim(&survey, whole);
    if (lost && victim)
        warn_of_choice(hunt, victim, prize, lost);
    array_free(&chances);
    survey_free(&survey);
}

/* What a quest gives cannot be missed unless the quest can, and that has its own warning. */
static void pass_over_quests_gifts(Hunt *hunt)
{
    const Gifts *gifts = &hunt->inquiry->gifts;
    Prizes prizes = {0};
    for (size_t i = 0; i < gifts->count; i++)
        if (gifts->items[i].quest)
            add_prizes(hunt, &prizes, gifts->items[i].outcome);
    pass_over(hunt, &prizes);
}

static void doubt_choices(Hunt *hunt)
{
    const Survey *whole = &hunt->inquiry->survey;
    Chances chances = lapses_in_choices(whole, whole);
    pass_over_quests_gifts(hunt);
    for (size_t i = 0; i < chances.count; i++)
        if (!chances.items[i].lapse.type) {
            Prizes prizes = prizes_of(hunt, chances.items[i].choice);
            pass_over(hunt, &prizes);
        }
    for (size_t i = 0; i < chances.count; i++) {
        Prizes prizes = prizes_of(hunt, chances.items[i].choice);
        for (size_t prize = 0; prize < prizes.count; prize++)
            doubt_prize(hunt, prizes.items[prize]);
        pass_over(hunt, &prizes);
    }
    array_free(&chances);
}

void lockouts_check(Inquiry *inquiry)
{
    const Content *content = inquiry->content;
    if (!content->quest_count)
        return;
    Hunt hunt = {inquiry, .is_warned = mem_alloc(content->quest_count, sizeof(bool))};
    for (size_t id = 0; id < content->quest_count; id++)
        doubt_requirement(&hunt, &content->quests[id]);
    doubt_choices(&hunt);
    if (hunt.replays > REPLAYS_MAX) {
        const Loader *loader = inquiry->loader;
        Site site = site_of_file(inquiry->loader, &loader->packs.items[loader->packs.count - 1],
                                 "pack.json");
        site_warning(
            &site,
            "the story has %zu ways in which a quest might be missed, and only %d were tried",
            hunt.replays, REPLAYS_MAX);
    }
    table_free(&hunt.seen);
    free(hunt.is_warned);
}
