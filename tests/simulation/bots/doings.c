#include "bots/doings.h"

#include "daemon/cast.h"

static uint32_t any_in_sight(Draft *draft, SightKind kind)
{
    return picture_any(draft->picture, kind, draft->rng);
}

void do_step(Draft *draft)
{
    DRAFT(draft, STEP, step, (Pb__Direction)any_below(draft->rng, DIR_COUNT));
}

static void walk_to(Draft *draft, Tile tile)
{
    Pb__Place *place = DRAFT_NEW(draft, WALK_TO, walk_to, pb__place);
    place->x = (uint32_t)tile.x;
    place->y = (uint32_t)tile.y;
}

void do_stroll(Draft *draft)
{
    const Grid *grid = draft->picture->zone->grid;
    int32_t x = rng_between(draft->rng, 0, grid_width(grid) - 1);
    walk_to(draft, (Tile){x, rng_between(draft->rng, 0, grid_height(grid) - 1)});
}

void do_travel(Draft *draft)
{
    const ZoneDef *zone = draft->picture->zone;
    walk_to(draft, zone->portals[any_below(draft->rng, zone->portal_count)].first);
}

void do_stop(Draft *draft)
{
    DRAFT_NEW(draft, STOP, stop, pb__empty);
}

void do_respawn(Draft *draft)
{
    DRAFT_NEW(draft, RESPAWN, respawn, pb__empty);
}

void do_attack(Draft *draft)
{
    DRAFT(draft, ATTACK, attack, any_in_sight(draft, SIGHT_MONSTER));
}

void do_skill(Draft *draft)
{
    Pb__UseSkill *use = DRAFT_NEW(draft, USE_SKILL, use_skill, pb__use_skill);
    use->skill = any_below(draft->rng, draft->content->skill_count);
    bool is_for_ally = draft->content->skills[use->skill].target == TARGET_ALLY;
    use->target = is_for_ally ? any_in_sight(draft, SIGHT_PLAYER) : draft->picture->target;
    if (!use->target)
        use->target = any_in_sight(draft, SIGHT_MONSTER);
}

void do_pick_up(Draft *draft)
{
    DRAFT(draft, INTERACT, interact, any_in_sight(draft, SIGHT_DROP));
}

void do_gather(Draft *draft)
{
    DRAFT(draft, INTERACT, interact, any_in_sight(draft, SIGHT_SPOT));
}

void do_visit(Draft *draft)
{
    DRAFT(draft, INTERACT, interact, any_in_sight(draft, SIGHT_NPC));
}

static bool has_inputs(const Picture *picture, const RecipeDef *recipe)
{
    for (size_t i = 0; i < recipe->input_count; i++)
        if (picture->bag.of[ware_of(recipe->inputs[i].item)] < recipe->inputs[i].count)
            return false;
    return true;
}

void do_craft(Draft *draft)
{
    Pb__Craft *craft = DRAFT_NEW(draft, CRAFT, craft, pb__craft);
    int tries = 4;
    do
        craft->recipe = any_below(draft->rng, draft->content->recipe_count);
    while (--tries && !has_inputs(draft->picture, &draft->content->recipes[craft->recipe]));
    craft->count = any_of(draft->rng, ((uint32_t[]){1, 3, 1000}));
}

void do_chat(Draft *draft)
{
    Pb__Say *say = DRAFT_NEW(draft, SAY, say, pb__say);
    say->channel = (Pb__Channel)rng_between(draft->rng, PB__CHANNEL__NEARBY, PB__CHANNEL__GUILD);
    say->text = message_text("Ore for sale");
    say->to = cast_name(any_below(draft->rng, CHARACTERS + 1), draft->arena);
}

void do_mingle(Draft *draft)
{
    const Picture *picture = draft->picture;
    Pb__PartyRequest *request = DRAFT_NEW(draft, PARTY, party, pb__party_request);
    uint32_t near = picture_any(picture, SIGHT_PLAYER, draft->rng);
    request->name =
        cast_name(near && !one_in(draft->rng, 4) ? picture->sights.items[near].character
                                                 : any_below(draft->rng, CHARACTERS + 1),
                  draft->arena);
    if (one_in(draft->rng, 8))
        request->action = any_below(draft->rng, PB__PARTY_REQUEST__ACTION__PASS_LEAD + 1);
    else if (picture->inviter)
        request->action = PB__PARTY_REQUEST__ACTION__ACCEPT;
    if (picture->inviter && !one_in(draft->rng, 8))
        request->name = cast_name(picture->inviter, draft->arena);
}

void do_nothing(Draft *draft)
{
    (void)draft;
}

void do_set_bar(Draft *draft)
{
    Pb__Bar *bar = DRAFT_NEW(draft, SET_BAR, set_bar, pb__bar);
    bar->n_shortcuts = any_below(draft->rng, BAR_SLOTS + 1);
    bar->shortcuts = arena_alloc(draft->arena, bar->n_shortcuts, sizeof *bar->shortcuts);
    for (size_t i = 0; i < bar->n_shortcuts; i++) {
        Pb__Shortcut *shortcut = bar->shortcuts[i] = message_new(draft->arena, pb__shortcut);
        shortcut->kind = (Pb__Shortcut__Kind)any_below(draft->rng, PB__SHORTCUT__KIND__ITEM + 1);
        bool is_item = shortcut->kind == PB__SHORTCUT__KIND__ITEM;
        shortcut->id = any_below(draft->rng, is_item ? draft->content->item_count
                                                     : draft->content->skill_count);
    }
}
