#include "content/checks/inquiry.h"

#include "content/checks/checks.h"
#include "content/checks/lacks.h"

static const Pack *find_founder(const Loader *loader)
{
    const Pack *pack = &loader->packs.items[loader->packs.count - 1];
    while (pack > loader->packs.items &&
           !json_is_object(json_object_get(pack->manifest, "start")) &&
           !json_is_array(json_object_get(pack->manifest, "levels")))
        pack--;
    return pack;
}

static Site site_within(const Site *parent, const char *list, size_t index)
{
    Site member = site_member(parent, list);
    return site_element(&member, index);
}

Site inquiry_goal_site(const Site *quest, size_t stage, size_t goal)
{
    Site stage_site = site_within(quest, "stages", stage);
    return site_within(&stage_site, "goals", goal);
}

Site inquiry_choice_site(const Site *dialogue, size_t node, size_t choice)
{
    Site node_site = node ? site_within(dialogue, "nodes", node - 1) : *dialogue;
    return site_within(&node_site, "choices", choice);
}

/* Returns whether there is a lack. */
static bool warn_of(const Inquiry *inquiry, const Site *site, const char *what, Lack lack)
{
    if (lack.type && !inquiry_is_superseded(inquiry, site)) {
        char *words = lack_in_words(inquiry->content, lack);
        site_warning(site, "can never be %s: %s", what, words);
        free(words);
    }
    return lack.type;
}

static void doubt_dialogue(Inquiry *inquiry, const DialogueDef *dialogue)
{
    Site whole = definitions_site(inquiry->loader, KIND_DIALOGUE, dialogue->key);
    const DialogueDef *later = dialogue_eclipse(inquiry->content, dialogue);
    /* To take the place of another pack's is no mistake. */
    if (later && definitions_site(inquiry->loader, KIND_DIALOGUE, later->key).pack == whole.pack)
        site_warning(&whole, "can never be opened: \"%s\" comes later, and has no \"if\"",
                     later->key);
    if (later || warn_of(inquiry, &whole, "opened", lack_in_opening(&inquiry->survey, dialogue)))
        return;
    for (size_t index = 0; index <= dialogue->node_count; index++) {
        const DialogueNode *node = dialogue_node(dialogue, index);
        for (size_t i = 0; i < node->choice_count; i++) {
            Site site = inquiry_choice_site(&whole, index, i);
            warn_of(inquiry, &site, "taken", lack_in_choice(&inquiry->survey, &node->choices[i]));
        }
    }
}

static void doubt_guises(Inquiry *inquiry, const SpotDef *station)
{
    for (size_t i = 0; i < station->guise_count; i++) {
        Site whole = definitions_site(inquiry->loader, KIND_STATION, station->key);
        Site site = site_within(&whole, "guises", i);
        warn_of(inquiry, &site, "seen",
                lack_in_condition(&inquiry->survey, &station->guises[i].condition));
    }
}

static void doubt_the_rest(Inquiry *inquiry)
{
    const Content *content = inquiry->content;
    for (size_t i = 0; i < content->spot_count; i++)
        doubt_guises(inquiry, &content->spots[i]);
    for (size_t i = 0; i < content->dialogue_count; i++)
        doubt_dialogue(inquiry, &content->dialogues[i]);
    for (size_t i = 0; i < content->achievement_count; i++) {
        const AchievementDef *achievement = &content->achievements[i];
        Site site = definitions_site(inquiry->loader, KIND_ACHIEVEMENT, achievement->key);
        warn_of(inquiry, &site, "earned",
                lack_in_objective(&inquiry->survey, &achievement->objective));
    }
}

void story_check(Loader *loader)
{
    const Content *content = &loader->snapshot->content;
    if (!content->quest_count && !content->dialogue_count && !content->achievement_count &&
        !loader->guised_count)
        return;
    Inquiry inquiry = {loader, content, survey_create(loader, (Prize){0}), gifts_list(content),
                       find_founder(loader)};
    snags_check(&inquiry);
    scarcity_check(&inquiry);
    bargains_check(&inquiry);
    if (!loader->faults->error_count) {
        doubt_the_rest(&inquiry);
        lockouts_check(&inquiry);
    }
    survey_free(&inquiry.survey);
    array_free(&inquiry.gifts);
}
