#include "zone/describe.h"

#include "game/conversation.h"
#include "game/effects.h"
#include "game/ground.h"
#include "game/marks.h"
#include "game/walking.h"
#include "game/work.h"
#include "protocol/message.h"

Pb__Profile *describe_profile(Player *player, Arena *arena)
{
    Pb__Profile *profile = message_new(arena, pb__profile);
    profile->id = player->body.id;
    profile->name = player->name;
    if (player->guild_name)
        profile->guild = player->guild_name;
    profile->sprite = player->sprite;
    profile->look = player->look.options;
    profile->n_look = player->look.count;
    profile->level = (uint32_t)player->level;
    profile->max_health = (uint32_t)player->body.stats.health;
    profile->worn = arena_alloc(arena, WORN_SLOTS, sizeof *profile->worn);
    for (WearSlot slot = WEAR_WEAPON; slot <= WEAR_TRINKET; slot++) {
        const ItemDef *item = belongings_worn(&player->belongings, slot);
        if (item)
            profile->worn[profile->n_worn++] = item->id;
    }
    return profile;
}

Pb__PartyMember *describe_member(const World *world, Player *player, Arena *arena)
{
    Pb__PartyMember *member = message_new(arena, pb__party_member);
    member->player = player->character;
    member->name = player->name;
    member->look = player->look.options;
    member->n_look = player->look.count;
    member->sprite = player->sprite;
    member->level = (uint32_t)player->level;
    member->zone = message_text(world->zone->key);
    member->zone_name = message_text(world->zone->name);
    member->frame = message_new(arena, pb__party_frame);
    member->frame->health = (uint32_t)player->body.health;
    member->frame->max_health = (uint32_t)player->body.stats.health;
    member->frame->x = (uint32_t)player->body.tile.x;
    member->frame->y = (uint32_t)player->body.tile.y;
    return member;
}

static Pb__Drop *describe_drop(const World *world, const Drop *drop, const Player *viewer,
                               Arena *arena)
{
    Pb__Drop *message = message_new(arena, pb__drop);
    message->item = (int32_t)drop->amount.item->id;
    message->count = (uint32_t)drop->amount.count;
    message->barred_ms = (uint32_t)ground_barred_ms(world, drop, viewer);
    message->expires_ms = world_ms_until(world, drop->expires_ms);
    return message;
}

static void describe_npc(const World *world, const Npc *npc, Pb__Arrival *arrival, Arena *arena)
{
    arrival->npc = npc->def->id + 1;
    if (npc->persona || npc->body.answers) {
        static const Persona USUAL;
        arrival->persona =
            conversation_describe_persona(npc->persona ? npc->persona : &USUAL, arena);
        arrival->persona->talks = npc->body.answers;
    }
    if (npc->body.stats.health != npc->def->health)
        arrival->max_health = (uint32_t)npc->body.stats.health;
    if (npc->bout) {
        arrival->marks = marks_describe(world, npc, arena);
        arrival->phase = (uint32_t)npc->bout->phase;
    }
}

static void describe_part(const Part *part, Pb__Arrival *arrival)
{
    arrival->part = part->terminal->part->id + 1;
    arrival->state = part->state;
}

Pb__Arrival *describe_arrival(const World *world, Entity *entity, const Player *viewer,
                              Arena *arena)
{
    Pb__Arrival *arrival = message_new(arena, pb__arrival);
    arrival->id = entity->id;
    arrival->x = (uint32_t)entity->tile.x;
    arrival->y = (uint32_t)entity->tile.y;
    arrival->facing = (Pb__Direction)entity->facing;
    arrival->wounds = (uint32_t)(entity->stats.health - entity->health);
    if (as_npc(entity))
        describe_npc(world, as_npc(entity), arrival, arena);
    else if (as_spot(entity))
        arrival->spot = as_spot(entity)->def->id + 1;
    else if (as_part(entity))
        describe_part(as_part(entity), arrival);
    else if (as_drop(entity))
        arrival->drop = describe_drop(world, as_drop(entity), viewer, arena);
    arrival->effects = arena_alloc(arena, entity->effects.count, sizeof *arrival->effects);
    for (size_t i = 0; i < entity->effects.count; i++)
        arrival->effects[arrival->n_effects++] = entity->effects.items[i].def->id;
    return arrival;
}

static Pb__Work *describe_work(const World *world, const Work *work, Arena *arena)
{
    Pb__Work *message = message_new(arena, pb__work);
    message->spot = work->job.spot ? work->job.spot->body.id : 0;
    message->recipe = work->job.recipe ? work->job.recipe->id + 1 : 0;
    message->left = (uint32_t)work->job.rounds;
    message->duration_ms = (uint32_t)work->duration_ms;
    message->remaining_ms = world_ms_until(world, work->ends_ms);
    return message;
}

Pb__Vitals *describe_vitals(const World *world, const Player *player, Arena *arena)
{
    const Entity *body = &player->body;
    Pb__Vitals *vitals = message_new(arena, pb__vitals);
    vitals->health = (uint32_t)body->health;
    vitals->max_health = (uint32_t)body->stats.health;
    vitals->energy = (uint32_t)player->energy;
    vitals->max_energy = (uint32_t)body->stats.energy;
    vitals->target = body->target.id;
    vitals->paused = world->paused;
    vitals->step_ms = effects_stun(body) ? 0 : (uint32_t)walking_step_ms(player);
    vitals->item_ready_ms = world_ms_until(world, player->item_ready_ms);
    vitals->visiting = player->visiting.id;
    vitals->work = is_working(player) ? describe_work(world, &player->work, arena) : NULL;
    vitals->effects = arena_alloc(arena, body->effects.count, sizeof *vitals->effects);
    for (size_t i = 0; i < body->effects.count; i++) {
        Pb__ActiveEffect *active = message_new(arena, pb__active_effect);
        active->effect = body->effects.items[i].def->id;
        active->remaining_ms = world_ms_until(world, body->effects.items[i].ends_ms);
        vitals->effects[vitals->n_effects++] = active;
    }
    return vitals;
}

static Pb__Amount **describe_offer(const Offer *offer, Arena *arena)
{
    Pb__Amount **amounts = arena_alloc(arena, offer->count, sizeof *amounts);
    for (size_t i = 0; i < offer->count; i++) {
        amounts[i] = message_new(arena, pb__amount);
        amounts[i]->item = (int32_t)offer->amounts[i].item->id;
        amounts[i]->count = (uint32_t)offer->amounts[i].count;
    }
    return amounts;
}

Pb__Trade *describe_trade(const Player *player, Arena *arena)
{
    Pb__Trade *trade = message_new(arena, pb__trade);
    const TradeSide *mine = &player->trade;
    if (!mine->partner || mine->is_unaware)
        return trade;
    const TradeSide *theirs = &mine->partner->trade;
    trade->stage = mine->stage;
    trade->partner = mine->partner->body.id;
    trade->version = mine->version;
    trade->mine = describe_offer(&mine->offer, arena);
    trade->n_mine = mine->offer.count;
    trade->theirs = describe_offer(&theirs->offer, arena);
    trade->n_theirs = theirs->offer.count;
    trade->i_accept = mine->accepts;
    trade->they_accept = theirs->accepts;
    return trade;
}
