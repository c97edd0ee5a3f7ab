#include "bots/picture.h"

#include <string.h>

#include "simulation.h"

static Sight *sight_of(Picture *picture, uint32_t id)
{
    while (picture->sights.count <= id)
        array_push(&picture->sights, (Sight){0});
    return &picture->sights.items[id];
}

static void welcome(Simulation *sim, Picture *picture, const Pb__Welcome *message)
{
    const ZoneDef *zone = content_zone(sim->content, message->zone);
    sim->coverage->happenings[SEEN_JOURNEYS] += picture->zone && picture->zone != zone;
    picture_free(picture);
    picture->zone = zone;
    picture->edition = message->edition;
    picture->you = message->you;
}

static void arrive(const Content *content, Picture *picture, const Pb__Arrival *arrival)
{
    Sight *sight = sight_of(picture, arrival->id);
    sight->npc = arrival->npc ? &content->npcs[arrival->npc - 1] : NULL;
    if (sight->npc)
        sight->kind = sight->npc->hostile ? SIGHT_MONSTER : SIGHT_NPC;
    else
        sight->kind = arrival->spot || arrival->part ? SIGHT_SPOT
                      : arrival->drop                ? SIGHT_DROP
                                                     : SIGHT_PLAYER;
}

static void watch(Simulation *sim, Picture *picture, const Pb__Moment *moment)
{
    for (size_t i = 0; i < moment->n_departures; i++) {
        Sight *sight = sight_of(picture, moment->departures[i]);
        expect(sim, sight->kind, "entity %u has left a view that it was not in",
               moment->departures[i]);
        sight->kind = SIGHT_NONE;
    }
    for (size_t i = 0; i < moment->n_arrivals; i++)
        arrive(sim->content, picture, moment->arrivals[i]);
    for (size_t i = 0; i < moment->n_steps; i++)
        expect(sim, sight_of(picture, moment->steps[i] >> 2)->kind, "entity %u has stepped unseen",
               moment->steps[i] >> 2);
}

static void feel(Simulation *sim, Picture *picture, const Pb__Vitals *vitals)
{
    sim->coverage->happenings[SEEN_DEATHS] +=
        picture->has_holdings && !picture->is_dead && !vitals->health;
    picture->is_dead = !vitals->health;
    picture->target = vitals->target;
    picture->visiting = vitals->visiting;
}

static void check_receipts(Simulation *sim, Picture *picture, const Pb__Holdings *holdings)
{
    Tally carried = {.of[WARE_GOLD] = holdings->gold};
    for (size_t i = 0; i < holdings->n_stacks; i++)
        if (holdings->stacks[i]->pocket != PB__POCKET__BANK)
            carried.of[ware_by_number(holdings->stacks[i]->item)] += holdings->stacks[i]->count;
    for (size_t i = 0; i < holdings->n_receipts; i++)
        picture->carried.of[ware_by_number(holdings->receipts[i]->item)] +=
            holdings->receipts[i]->count;
    if (picture->has_holdings)
        expect_tally(sim, &picture->carried, &carried, "the receipts",
                     sight_of(picture, picture->you)->character);
    picture->carried = carried;
}

static void hold(Simulation *sim, Picture *picture, const Pb__Holdings *holdings)
{
    check_receipts(sim, picture, holdings);
    picture->has_holdings = true;
    picture->bag = (Tally){.of[WARE_GOLD] = holdings->gold};
    picture->bank_gold = holdings->bank_gold;
    picture->held.count = 0;
    for (size_t i = 0; i < holdings->n_stacks; i++) {
        const Pb__Stack *stack = holdings->stacks[i];
        array_push(&picture->held, (Held){stack->pocket, stack->slot, stack->count, stack->item});
        if (stack->pocket == PB__POCKET__BAG && stack->item != ITEM_INERT)
            picture->bag.of[ware_by_number(stack->item)] += stack->count;
    }
}

static void add_up(Tally *tally, Pb__Amount *const *amounts, size_t count)
{
    for (size_t i = 0; i < count; i++)
        tally->of[ware_by_number(amounts[i]->item)] += amounts[i]->count;
}

static void bargain(Picture *picture, const Pb__Trade *trade)
{
    picture->stage = trade->stage;
    picture->partner = trade->partner;
    picture->i_accept = trade->i_accept;
    if (picture->terms.partner && picture->terms.version != trade->version)
        picture->former_terms = picture->terms;
    picture->terms = (Terms){0};
    if (trade->stage != PB__TRADE__STAGE__OPEN)
        return;
    picture->terms.partner = sight_of(picture, trade->partner)->character;
    picture->terms.version = trade->version;
    add_up(&picture->terms.mine, trade->mine, trade->n_mine);
    add_up(&picture->terms.theirs, trade->theirs, trade->n_theirs);
}

static void keep_company(Picture *picture, const Pb__Update *update)
{
    if (update->welcome) {
        picture->party = update->welcome->party == picture->party ? picture->party : 0;
        picture->inviter = 0;
    }
    if (update->fellowship) {
        picture->party = update->fellowship->party;
        picture->inviter = strtoull(update->fellowship->inviter, NULL, 10);
    }
}

void picture_apply(Simulation *sim, Picture *picture, const Pb__Update *update)
{
    if (update->welcome)
        welcome(sim, picture, update->welcome);
    for (size_t i = 0; i < update->n_profiles; i++)
        sight_of(picture, update->profiles[i]->id)->character =
            strtoull(update->profiles[i]->name, NULL, 10);
    for (size_t i = 0; i < update->n_moments; i++)
        watch(sim, picture, update->moments[i]);
    if (update->vitals)
        feel(sim, picture, update->vitals);
    if (update->holdings)
        hold(sim, picture, update->holdings);
    if (update->trade)
        bargain(picture, update->trade);
    keep_company(picture, update);
    if (update->conversation) {
        picture->former_turn = picture->turn;
        picture->turn = update->conversation->turn;
        picture->choices = (uint32_t)update->conversation->n_choices;
    }
}

void picture_free(Picture *picture)
{
    array_free(&picture->sights);
    array_free(&picture->held);
    memset(picture, 0, sizeof *picture);
}

uint32_t picture_any(const Picture *picture, SightKind kind, Rng *rng)
{
    size_t count = 0;
    for (size_t id = 0; id < picture->sights.count; id++)
        count += picture->sights.items[id].kind == kind;
    if (!count)
        return 0;
    uint32_t id = 0;
    for (uint32_t skipped = any_below(rng, count);
         picture->sights.items[id].kind != kind || skipped--;)
        id++;
    return id;
}

const Terms *picture_terms(const Picture *picture, uint32_t version)
{
    const Terms *terms =
        version == picture->terms.version ? &picture->terms : &picture->former_terms;
    return terms->partner && terms->version == version ? terms : NULL;
}
