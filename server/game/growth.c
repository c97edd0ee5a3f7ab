#include "game/growth.h"

#include "game/bar.h"
#include "game/outfit.h"
#include "game/progress.h"

static int32_t add_capped(int32_t total, int32_t amount)
{
    return (int32_t)min64((int64_t)total + amount, INT32_MAX);
}

void growth_gain_experience(World *world, Player *player, int32_t amount)
{
    int32_t before = content_level(world->content, player->experience);
    player->experience = add_capped(player->experience, amount);
    int32_t after = content_level(world->content, player->experience);
    for (int32_t i = before; i < after; i++) {
        const LevelDef *level = &world->content->levels[i];
        for (size_t s = 0; s < level->skill_count; s++)
            bar_offer(player, level->skills[s]);
    }
    world_report(world, EVENT_VALUE, &player->body);
    progress_stir(world, player);
}

static bool has_skill(const Skills *skills, const SkillDef *skill)
{
    for (size_t i = 0; i < skills->count; i++)
        if (skills->items[i] == skill)
            return true;
    return false;
}

bool growth_knows_skill(const Player *player, const SkillDef *skill)
{
    return has_skill(&player->skills, skill);
}

void growth_add_skill(Skills *skills, const SkillDef *skill)
{
    if (!has_skill(skills, skill))
        array_push(skills, skill);
}

void growth_list_skills(const Content *content, int32_t level, Skills *skills)
{
    for (size_t i = 0; i < content->start_skill_count; i++)
        growth_add_skill(skills, content->start_skills[i]);
    for (const LevelDef *def = content->levels; def < content->levels + level; def++)
        for (size_t i = 0; i < def->skill_count; i++)
            growth_add_skill(skills, def->skills[i]);
}

void growth_set_level(const World *world, Player *player, int32_t level)
{
    player->level = level;
    growth_list_skills(world->content, level, &player->skills);
    outfit_measure(world, player);
    if (player->body.health) {
        player->body.health = player->body.stats.health;
        player->energy = player->body.stats.energy;
    }
}

void growth_confirm_level(World *world, Player *player, int32_t level)
{
    if (level == player->level)
        return;
    growth_set_level(world, player, level);
    world_report(world, EVENT_PROFILE, &player->body);
    world_show_health(world, &player->body, PB__EVENT__KIND__HEALED);
    Pb__Event *levelled = world_show(world, &player->body, PB__EVENT__KIND__LEVELLED);
    levelled->actor = player->body.id;
    levelled->amount = (uint32_t)level;
}

static Practice *find_practice(const Player *player, const ProfessionDef *profession)
{
    for (size_t i = 0; i < player->practices.count; i++)
        if (player->practices.items[i].profession == profession)
            return &player->practices.items[i];
    return NULL;
}

void growth_practise(World *world, Player *player, const Labour *labour)
{
    Practice *practice = find_practice(player, labour->profession);
    if (practice)
        practice->experience = add_capped(practice->experience, labour->experience);
    else
        array_push(&player->practices, (Practice){labour->profession, labour->experience});
    world_report(world, EVENT_VALUE, &player->body);
}

int32_t growth_profession_level(const Player *player, const ProfessionDef *profession)
{
    const Practice *practice = find_practice(player, profession);
    size_t level = 1;
    while (practice && level < profession->level_count &&
           profession->levels[level] <= practice->experience)
        level++;
    return (int32_t)level;
}

bool growth_knows_recipe(const Player *player, const RecipeDef *recipe)
{
    for (size_t i = 0; i < player->recipes.count; i++)
        if (player->recipes.items[i] == recipe)
            return true;
    return !recipe->must_be_learned;
}

void growth_learn_recipe(World *world, Player *player, const RecipeDef *recipe)
{
    array_push(&player->recipes, recipe);
    world_report(world, EVENT_VALUE, &player->body);
}
