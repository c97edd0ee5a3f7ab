#include "content/checks/goals.h"

#include "content/checks/gifts.h"
#include "content/kinds.h"
#include "content/scripts/review.h"

/* NULL if `def` is, as a reference at fault leaves it. */
static Goal *goal_of(Goals *goals, GoalType type, KindId kind, const void *def)
{
    if (!def)
        return NULL;
    const DefHead *head = def;
    uint64_t subject = (uint64_t)type << 48 | (uint64_t)kind << 32 | head->id;
    Goal *goal = table_get(&goals->by_subject, subject);
    if (!goal) {
        goal = arena_new(&goals->arena, Goal);
        *goal = (Goal){.type = type, .kind = kind, .key = head->key};
        array_push(&goals->all, goal);
        table_put(&goals->by_subject, subject, goal);
    }
    return goal;
}

Goal *goals_having(Goals *goals, const ItemDef *item)
{
    return goal_of(goals, GOAL_ITEM, KIND_ITEM, item);
}

Goal *goals_knowing(Goals *goals, const RecipeDef *recipe)
{
    return goal_of(goals, GOAL_LESSON, KIND_RECIPE, recipe);
}

Goal *goals_meeting(Goals *goals, const NpcDef *npc)
{
    return goal_of(goals, GOAL_PLACED, npc->hostile ? KIND_MONSTER : KIND_NPC, npc);
}

Goal *goals_finding(Goals *goals, const SpotDef *spot)
{
    return goal_of(goals, GOAL_PLACED, spot && spot->loot_count ? KIND_RESOURCE : KIND_STATION,
                   spot);
}

static Goal *having_tool(Goals *goals, const char *tool)
{
    if (!tool)
        return NULL;
    json_t *ids = goals->tool_ids;
    if (!json_object_get(ids, tool))
        json_object_set_new(ids, tool, json_integer((json_int_t)json_object_size(ids)));
    DefHead head = {(uint32_t)json_integer_value(json_object_get(ids, tool)), tool};
    return goal_of(goals, GOAL_TOOL, KIND_ITEM, &head);
}

static void link_goals(Goal *need, Goal *goal)
{
    if (need && goal) {
        array_push(&need->leads_to, goal);
        array_push(&goal->needs, need);
    }
}

static void link_loot(Goals *goals, Goal *source, const Loot *loot, size_t count)
{
    for (size_t i = 0; i < count; i++)
        link_goals(source, goals_having(goals, loot[i].item));
}

static void link_labour(Goals *goals, Goal *work, const Labour *labour)
{
    link_goals(having_tool(goals, labour->tool), work);
    Goal *progress = goal_of(goals, GOAL_PROGRESS, KIND_PROFESSION, labour->profession);
    if (labour->level > 1)
        link_goals(progress, work);
    if (labour->experience)
        link_goals(work, progress);
}

static void link_resource(Goals *goals, const SpotDef *resource)
{
    Goal *gather = goal_of(goals, GOAL_GATHER, KIND_RESOURCE, resource);
    link_goals(goals_finding(goals, resource), gather);
    link_labour(goals, gather, &resource->labour);
    link_loot(goals, gather, resource->loot, resource->loot_count);
}

static void link_recipe(Goals *goals, const RecipeDef *recipe)
{
    Goal *craft = goal_of(goals, GOAL_CRAFT, KIND_RECIPE, recipe);
    for (size_t i = 0; i < recipe->input_count; i++)
        if (recipe->inputs[i].item != recipe->output.item) /* That has its own error. */
            link_goals(goals_having(goals, recipe->inputs[i].item), craft);
    link_goals(goals_finding(goals, recipe->station), craft);
    if (recipe->must_be_learned)
        link_goals(goals_knowing(goals, recipe), craft);
    link_labour(goals, craft, &recipe->labour);
    link_goals(craft, goals_having(goals, recipe->output.item));
}

static void link_item(Goals *goals, const ItemDef *item)
{
    link_goals(goals_having(goals, item), having_tool(goals, item->tool));
    link_goals(goals_having(goals, item), goals_knowing(goals, item->use.teaches));
}

static void link_shop(Goals *goals, const ShopDef *shop)
{
    for (size_t i = 0; i < shop->sell_count; i++)
        link_goals(goal_of(goals, GOAL_SHOP, KIND_SHOP, shop),
                   goals_having(goals, shop->sells[i].item));
}

static void link_npc(Goals *goals, const NpcDef *npc)
{
    Goal *met = goals_meeting(goals, npc);
    link_loot(goals, met, npc->loot, npc->loot_count);
    link_goals(met, goal_of(goals, GOAL_SHOP, KIND_SHOP, npc->shop));
    for (size_t i = 0; i < npc->lesson_count; i++)
        link_goals(met, goals_knowing(goals, npc->lessons[i].recipe));
}

static void link_all(Goals *goals, const Loader *loader)
{
    const Content *content = &loader->snapshot->content;
    for (size_t i = 0; i < content->profession_count; i++)
        if (content->professions[i].level_count > 1)
            goal_of(goals, GOAL_PROGRESS, KIND_PROFESSION, &content->professions[i]);
    for (size_t i = 0; i < content->spot_count; i++)
        if (content->spots[i].loot_count)
            link_resource(goals, &content->spots[i]);
    for (size_t i = 0; i < content->recipe_count; i++)
        link_recipe(goals, &content->recipes[i]);
    for (size_t i = 0; i < content->item_count; i++)
        link_item(goals, &content->items[i]);
    for (size_t i = 0; i < content->shop_count; i++)
        link_shop(goals, &content->shops[i]);
    for (size_t i = 0; i < content->npc_count; i++)
        link_npc(goals, &content->npcs[i]);
    for (size_t i = 0; i < loader->offered_at_start.count; i++) {
        const ItemDef *item = loader->offered_at_start.items[i];
        link_goals(goal_of(goals, GOAL_START, KIND_ITEM, item), goals_having(goals, item));
    }
}

static void reach_givens(Goals *goals, const Content *content)
{
    for (size_t i = 0; i < content->start_item_count; i++)
        if (content->start_items[i].item)
            goal_reach(goals_having(goals, content->start_items[i].item), false);
    /* A profession of one level has none to reach. */
    for (size_t i = 0; i < content->profession_count; i++)
        if (content->professions[i].level_count <= 1)
            goal_reach(goal_of(goals, GOAL_PROGRESS, KIND_PROFESSION, &content->professions[i]),
                       false);
    /* Only a recipe at fault needs nothing. */
    for (size_t i = 0; i < goals->all.count; i++)
        if (goals->all.items[i]->type == GOAL_CRAFT && !goals->all.items[i]->needs.count)
            goal_reach(goals->all.items[i], false);
}

/* What a script will do cannot be told, so whatever one names is taken to be had from it. */
static void reach_scripted(Goals *goals, const Loader *loader)
{
    const Content *content = &loader->snapshot->content;
    for (size_t i = 0; i < content->item_count; i++)
        if (review_has_met(loader, content->items[i].key))
            goal_reach(goals_having(goals, &content->items[i]), false);
    for (size_t i = 0; i < content->npc_count; i++)
        if (review_has_met(loader, content->npcs[i].key))
            goal_reach(goals_meeting(goals, &content->npcs[i]), false);
    for (size_t i = 0; i < content->spot_count; i++)
        if (content->spots[i].is_fixture && review_has_met(loader, content->spots[i].key))
            goal_reach(goals_finding(goals, &content->spots[i]), false);
}

Goals goals_create_at_start(const Loader *loader)
{
    Goals goals = {.tool_ids = json_object()};
    link_all(&goals, loader);
    reach_givens(&goals, &loader->snapshot->content);
    reach_scripted(&goals, loader);
    return goals;
}

static void reach_all_placed(Goals *goals, const Content *content)
{
    for (size_t id = 0; id < content->zone_count; id++) {
        const ZoneDef *zone = &content->zones[id];
        for (size_t i = 0; i < zone->placement_count; i++)
            goal_reach(goals_meeting(goals, zone->placements[i].def), false);
        for (size_t i = 0; i < zone->spot_count; i++)
            goal_reach(goals_finding(goals, zone->spots[i].def), false);
    }
}

static void reach_all_gifts(Goals *goals, const Content *content)
{
    Gifts gifts = gifts_list(content);
    for (size_t gift = 0; gift < gifts.count; gift++) {
        const Outcome *outcome = gifts.items[gift].outcome;
        for (size_t i = 0; i < outcome->item_count; i++)
            if (outcome->items[i].item)
                goal_reach(goals_having(goals, outcome->items[i].item), false);
        if (outcome->recipe)
            goal_reach(goals_knowing(goals, outcome->recipe), false);
    }
    array_free(&gifts);
}

Goals goals_create(const Loader *loader)
{
    Goals goals = goals_create_at_start(loader);
    reach_all_placed(&goals, &loader->snapshot->content);
    reach_all_gifts(&goals, &loader->snapshot->content);
    return goals;
}

void goals_free(Goals *goals)
{
    for (size_t i = 0; i < goals->all.count; i++) {
        array_free(&goals->all.items[i]->needs);
        array_free(&goals->all.items[i]->leads_to);
    }
    array_free(&goals->all);
    table_free(&goals->by_subject);
    json_decref(goals->tool_ids);
    arena_free(&goals->arena);
}

/* What a labour needs is reported at that labour, so none of it is passed on, but for a resource's
 * own place on a map, which is its first need. */
static Goal *blame_passed(const Goal *need, const Goal *goal)
{
    if (goal->type == GOAL_GATHER)
        return goal->needs.items[0]->blame;
    return goal->type == GOAL_CRAFT ? NULL : need->blame;
}

void goal_reach(Goal *goal, bool blamed)
{
    if (goal->reached)
        return;
    goal->reached = true;
    goal->blame = blamed ? goal : NULL;
    GoalList queue = {0};
    array_push(&queue, goal);
    for (size_t done = 0; done < queue.count; done++) {
        const Goal *need = queue.items[done];
        for (size_t i = 0; i < need->leads_to.count; i++) {
            Goal *next = need->leads_to.items[i];
            next->needs_met++;
            if (next->reached || (goal_is_labour(next) && next->needs_met < next->needs.count))
                continue;
            next->reached = true;
            next->blame = blame_passed(need, next);
            array_push(&queue, next);
        }
    }
    array_free(&queue);
}

bool goal_is_reached_by(const Goal *goal, GoalType type)
{
    for (size_t i = 0; i < goal->needs.count; i++)
        if (goal->needs.items[i]->type == type && goal->needs.items[i]->reached)
            return true;
    return false;
}
