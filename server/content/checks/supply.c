/* Whatever the world does not lead to is supposed to be reached, the mildest lack first, and each
 * recipe or resource is then told which supposition it rests on. So a lack is reported where it
 * first bites, and not again all down a chain of recipes. */
#include <stdio.h>

#include "content/checks/checks.h"
#include "content/checks/goals.h"
#include "content/definitions.h"
#include "content/kinds.h"

enum { CIRCLES_MAX = 100, CIRCLE_STEPS_SHOWN = 16 };

/* It is defined, and a map or a start could offer it, but none does. */
static bool is_left_out(const Goal *goal)
{
    return goal->type == GOAL_PLACED || goal->type == GOAL_START ||
           (goal->type == GOAL_SHOP && !goal->needs.count);
}

static bool is_progress(const Goal *goal)
{
    return goal->type == GOAL_PROGRESS;
}

static bool has_no_source(const Goal *goal)
{
    return !goal->needs.count;
}

static void suppose(Goals *goals, bool (*which)(const Goal *goal), bool blamed)
{
    for (size_t i = 0; i < goals->all.count; i++)
        if (which(goals->all.items[i]))
            goal_reach(goals->all.items[i], blamed);
}

static void excuse_unread(Goals *goals, const Unread *unread)
{
    for (size_t i = 0; i < goals->all.count; i++) {
        Goal *goal = goals->all.items[i];
        if (!goal_is_labour(goal) && unread_may_mention(unread, goal->key))
            goal_reach(goal, false);
    }
}

static Hint guess_tool(const Goals *goals, const char *typed)
{
    Guess guess = {.typed = typed};
    for (size_t i = 0; i < goals->all.count; i++) {
        const Goal *tool = goals->all.items[i];
        if (tool->type == GOAL_TOOL && tool->needs.count)
            guess_offer(&guess, tool->key, tool->key);
    }
    return guess_hint(&guess);
}

/* Why that goal had to be supposed. Free the result. */
static char *explain(const Loader *loader, const Goals *goals, const Goal *lack)
{
    switch (lack->type) {
    case GOAL_ITEM:
        return mem_format("no start item, loot, shop, recipe or reward gives \"%s\"", lack->key);
    case GOAL_TOOL:
        return mem_format("no item is a tool of the kind \"%s\"%s", lack->key,
                          loader_may_guess(loader) ? guess_tool(goals, lack->key).text : "");
    case GOAL_LESSON:
        return mem_format("no item, NPC or reward teaches \"%s\"", lack->key);
    case GOAL_PROGRESS:
        return mem_copy_text("nothing that can be done at level 1 gives experience");
    case GOAL_SHOP:
        return mem_format("no NPC keeps the shop \"%s\"", lack->key);
    case GOAL_START:
        return mem_format("a later pack's start.items leaves out \"%s\"", lack->key);
    default:
        return mem_format("the %s \"%s\" is on no map", KINDS[lack->kind].noun, lack->key);
    }
}

/* Whether a file that could give an item, a tool or a lesson may have lost the part that does. */
static bool is_a_source_cut_short(const Loader *loader)
{
    static const KindId SOURCES[] = {KIND_ITEM,  KIND_RESOURCE, KIND_RECIPE,
                                     KIND_SHOP,  KIND_MONSTER,  KIND_NPC,
                                     KIND_QUEST, KIND_DIALOGUE, KIND_ACHIEVEMENT};
    for (size_t pack = 0; loader->unread.is_cut_short && pack < loader->packs.count; pack++)
        for (size_t i = 0; i < COUNT_OF(SOURCES); i++)
            if (loader->packs.items[pack].unreadable[SOURCES[i]])
                return true;
    return false;
}

/* `subject` is the recipe, resource or profession that has the need. */
static void report(Loader *loader, const Goal *subject, const Goal *need, Severity severity,
                   const char *reason)
{
    static const struct {
        const char *member, *lack;
    } NEEDS[] = {
        [GOAL_ITEM] = {"inputs", "cannot be obtained"},
        [GOAL_TOOL] = {"tool", "cannot be obtained"},
        [GOAL_LESSON] = {"learned", "cannot be learned"},
        [GOAL_PROGRESS] = {"levels", "cannot be raised above level 1"},
        [GOAL_PLACED] = {"station", "cannot be found"},
    };
    Site whole = definitions_site(loader, subject->kind, subject->key);
    Site site = site_member(&whole, NEEDS[need->type].member);
    bool is_unsure = is_a_source_cut_short(loader);
    faults_add(loader->faults, is_unsure ? FAULT_WARNING : severity, site.file, site.place,
               "\"%s\" %s%s: %s", need->key, NEEDS[need->type].lack,
               is_unsure ? ", perhaps because a file is cut short" : "", reason);
}

static void report_blame(Loader *loader, const Goals *goals, const Goal *subject, const Goal *need)
{
    Goal *lack = need->blame;
    if (!lack)
        return;
    bool is_mild = is_left_out(lack) || is_progress(lack);
    if (is_mild && lack->reported)
        return;
    lack->reported = true;
    char *reason = explain(loader, goals, lack);
    report(loader, subject, need, is_mild ? FAULT_WARNING : FAULT_ERROR, reason);
    free(reason);
}

static void report_labour(Loader *loader, const Goals *goals, const Goal *labour)
{
    for (size_t i = 0; i < labour->needs.count; i++) {
        const Goal *need = labour->needs.items[i];
        /* A resource on no map is no fault, until something needs what it gives. */
        if (!is_progress(need) && need->kind != KIND_RESOURCE)
            report_blame(loader, goals, labour, need);
    }
}

/* Once all that has no source is supposed, whatever is not reached has one of these. */
static Goal *unmet_need(const Goal *goal)
{
    Goal **need = goal->needs.items;
    while ((*need)->reached)
        need++;
    return *need;
}

/* Follows unmet needs until they come round, and returns a labour on that circle. */
static Goal *find_circle(Goal *goal, size_t visit)
{
    for (; goal->visit != visit; goal = unmet_need(goal))
        goal->visit = visit;
    while (!goal_is_labour(goal))
        goal = unmet_need(goal);
    return goal;
}

static void report_circle(Loader *loader, const Goal *labour)
{
    static const char *const NOUNS[] = {
        [GOAL_CRAFT] = "the recipe ", [GOAL_GATHER] = "the resource ", [GOAL_ITEM] = "",
        [GOAL_TOOL] = "the tool ",    [GOAL_LESSON] = "a lesson in ",
    };
    char *reason = NULL;
    size_t size = 0, steps = 0;
    FILE *text = open_memstream(&reason, &size);
    fputs("the way to it goes in a circle: it needs", text);
    const Goal *first = unmet_need(labour);
    for (const Goal *goal = unmet_need(first); goal != first; goal = unmet_need(goal))
        if (steps++ < CIRCLE_STEPS_SHOWN)
            fprintf(text, " %s\"%s\", which needs", NOUNS[goal->type], goal->key);
    if (steps > CIRCLE_STEPS_SHOWN)
        fprintf(text, ", %zu steps later,", steps - CIRCLE_STEPS_SHOWN);
    fprintf(text, " %s\"%s\"", NOUNS[first->type], first->key);
    fclose(text);
    report(loader, labour, first, FAULT_ERROR, reason);
    free(reason);
}

static void break_circles(Loader *loader, const Goals *goals)
{
    size_t circles = 0;
    for (size_t i = 0; i < goals->all.count; i++)
        while (!goals->all.items[i]->reached && circles < CIRCLES_MAX) {
            const Goal *labour = find_circle(goals->all.items[i], ++circles);
            report_circle(loader, labour);
            goal_reach(unmet_need(labour), false);
        }
}

/* If not, as with a lone map, it is no news that a thing is on none. */
static bool are_all_maps_read(const Loader *loader)
{
    const Content *content = &loader->snapshot->content;
    for (size_t i = 0; i < content->zone_count; i++)
        if (!content->zones[i].grid)
            return false;
    for (size_t i = 0; i < loader->packs.count; i++)
        if (loader->packs.items[i].unreadable[KIND_ZONE])
            return false;
    return !loader->sources->lone_map;
}

void supply_check(Loader *loader)
{
    Goals goals = goals_create(loader);
    excuse_unread(&goals, &loader->unread);
    suppose(&goals, is_left_out, are_all_maps_read(loader));
    suppose(&goals, is_progress, true);
    suppose(&goals, has_no_source, true);
    break_circles(loader, &goals);

    for (size_t i = 0; i < goals.all.count; i++)
        if (goal_is_labour(goals.all.items[i]))
            report_labour(loader, &goals, goals.all.items[i]);
    for (size_t i = 0; i < goals.all.count && !loader->faults->error_count; i++)
        if (is_progress(goals.all.items[i]))
            report_blame(loader, &goals, goals.all.items[i], goals.all.items[i]);
    goals_free(&goals);
}
