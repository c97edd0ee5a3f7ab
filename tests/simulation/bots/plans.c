#include "bots/plans.h"

#include "bots/dealings.h"
#include "bots/doings.h"

static const Plan PLANS[] = {
    {30, SIGHT_MONSTER, do_attack, {do_skill, do_skill, deal_use, deal_dress, do_nothing}},
    {25, SIGHT_DROP, do_pick_up, {do_pick_up, do_nothing, do_chat, deal_use}},
    {20, SIGHT_SPOT, do_gather, {deal_tidy, deal_use, do_chat, do_nothing, deal_sell}},
    {20, SIGHT_NONE, do_craft, {deal_tidy, deal_use, deal_buy, do_nothing, deal_learn}},
    {2, SIGHT_NONE, do_craft, {do_craft, deal_drop, deal_tidy, do_nothing}},
    {50, SIGHT_NPC, do_visit, {deal_bank, deal_buy, deal_sell, deal_learn}},
    {25, SIGHT_PLAYER, deal_invite, {deal_offer, deal_accept, do_chat, do_nothing}},
    {15, SIGHT_NONE, do_travel, {deal_tidy, deal_use, deal_accept, do_chat, do_nothing}},
    {3, SIGHT_NONE, do_travel, {deal_drop, deal_invite, deal_offer, deal_accept}},
    {5, SIGHT_NONE, do_stroll, {do_step, do_stroll, do_stop, do_skill, do_respawn}},
    {1, SIGHT_NONE, deal_abandon, {do_stroll, do_nothing}},
    {6, SIGHT_NONE, do_stop, {deal_dress, deal_dress, deal_undress, deal_tidy, do_set_bar}},
    {1, SIGHT_NONE, do_stop, {deal_drop_coin}},
    {4, SIGHT_NONE, do_mingle, {do_mingle, do_chat, do_nothing, do_nothing}},
};

const Plan *plans_choose(const Picture *picture, Rng *rng)
{
    const Plan *chosen = NULL;
    int32_t total = 0;
    for (const Plan *plan = PLANS; plan < PLANS + COUNT_OF(PLANS); plan++) {
        if (plan->needs && !picture_any(picture, plan->needs, rng))
            continue;
        total += plan->weight;
        if (rng_between(rng, 1, total) <= plan->weight)
            chosen = plan;
    }
    return chosen;
}

static Idea *in_trade(const Picture *picture, Rng *rng)
{
    if (one_in(rng, 60))
        return deal_end_trade;
    if (picture->stage == PB__TRADE__STAGE__INVITED)
        return one_in(rng, 8) ? deal_end_trade : deal_agree;
    /* Some try to spend what they have offered. */
    if (one_in(rng, 15))
        return any_of(rng, ((Idea *[]){deal_drop, deal_dress, deal_sell, deal_bank, deal_invite}));
    if (picture->i_accept)
        return one_in(rng, 15) ? deal_offer : do_nothing;
    return one_in(rng, 3) ? deal_offer : deal_accept;
}

static Idea *on_visit(const NpcDef *host, Rng *rng)
{
    if (one_in(rng, 50))
        return deal_end_visit;
    if (host->is_banker)
        return deal_bank;
    if (host->shop)
        return one_in(rng, 2) ? deal_buy : deal_sell;
    return deal_learn;
}

Idea *plans_next(const Plan *plan, const Picture *picture, Rng *rng)
{
    if (picture->is_dead && one_in(rng, 10))
        return do_respawn;
    if (picture->stage >= PB__TRADE__STAGE__INVITED)
        return in_trade(picture, rng);
    if (picture->inviter && one_in(rng, 10))
        return do_mingle;
    if (picture->turn && one_in(rng, 2))
        return picture->choices && !one_in(rng, 10) ? deal_choose : deal_end_conversation;
    const NpcDef *host = picture->sights.items[picture->visiting].npc;
    if (host && plan->needs == SIGHT_NPC)
        return on_visit(host, rng);

    size_t count = 1;
    while (count < PLAN_IDEAS_MAX && plan->ideas[count])
        count++;
    return plan->ideas[any_below(rng, count)];
}
