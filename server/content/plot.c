#include "content/plot.h"

void plot_expect_stage(const Site *site, const Condition *condition)
{
    Site member = site_member(site, "stage");
    array_push(&site->loader->expected_stages,
               (ExpectedStage){arena_copy(&site->loader->scratch, &member, sizeof member),
                               condition->active, condition->stage});
}

static void check_stage(ExpectedStage expected)
{
    if (!expected.quest->stage_count || quest_stage(expected.quest, expected.name))
        return;
    Guess guess = {.typed = expected.name};
    for (size_t i = 0; i < expected.quest->stage_count && loader_may_guess(expected.site->loader);
         i++)
        guess_offer(&guess, expected.quest->stages[i].name, expected.quest->stages[i].name);
    site_error(expected.site, "the quest \"%s\" has no stage \"%s\"%s", expected.quest->key,
               expected.name, guess_hint(&guess).text);
}

static void find_fixtures(const Content *content)
{
    SpotDef *spots = (SpotDef *)content->spots;
    for (size_t i = 0; i < content->spot_count; i++)
        spots[i].is_fixture = !spots[i].loot_count;
    for (size_t i = 0; i < content->recipe_count; i++)
        if (content->recipes[i].station)
            spots[content->recipes[i].station->id].is_fixture = false;
}

static void give_part(const NpcDef *npc)
{
    if (npc)
        ((NpcDef *)npc)->is_in_story = true;
}

static void cast_npcs(const Content *content)
{
    for (size_t i = 0; i < content->dialogue_count; i++)
        give_part(content->dialogues[i].with.npc);
    for (size_t i = 0; i < content->achievement_count; i++)
        give_part(content->achievements[i].objective.with.npc);
    for (size_t id = 0; id < content->quest_count; id++) {
        const QuestDef *quest = &content->quests[id];
        give_part(quest->giver.npc);
        for (size_t stage = 0; stage < quest->stage_count; stage++)
            for (size_t i = 0; i < quest->stages[stage].objective_count; i++)
                give_part(quest->stages[stage].objectives[i].with.npc);
    }
}

void plot_link(Loader *loader)
{
    for (size_t i = 0; i < loader->expected_stages.count; i++)
        check_stage(loader->expected_stages.items[i]);
    array_free(&loader->expected_stages);
    find_fixtures(&loader->snapshot->content);
    cast_npcs(&loader->snapshot->content);
}
