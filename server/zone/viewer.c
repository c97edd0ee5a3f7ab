#include "zone/viewer.h"

#include "game/conversation.h"
#include "protocol/message.h"
#include "zone/describe.h"

enum { TICK_MODULUS = 16384, WORD_BITS = 64, FRAMES_WAIT_MS = 500 };

void viewer_free(Viewer *viewer)
{
    array_free(&viewer->events);
    array_free(&viewer->introduced);
    buffer_free(&viewer->scene);
    buffer_free(&viewer->news);
    buffer_free(&viewer->party);
    buffer_free(&viewer->ties);
    *viewer = (Viewer){0};
}

static uint64_t bit_of(EntityId id)
{
    return (uint64_t)1 << id % WORD_BITS;
}

void viewer_introduce(Viewer *viewer, Player *player, Arena *scratch)
{
    EntityId id = player->body.id;
    while (viewer->introduced.count <= id / WORD_BITS)
        array_push(&viewer->introduced, 0);
    uint64_t *word = &viewer->introduced.items[id / WORD_BITS];
    if (*word & bit_of(id))
        return;
    *word |= bit_of(id);
    Pb__Update update = PB__UPDATE__INIT;
    update.profiles = (Pb__Profile *[]){describe_profile(player, scratch)};
    update.n_profiles = 1;
    message_append(&viewer->scene, &update.base);
}

void viewer_forget(Viewer *viewer, EntityId id)
{
    if (id / WORD_BITS < viewer->introduced.count)
        viewer->introduced.items[id / WORD_BITS] &= ~bit_of(id);
}

void viewer_add_line(Viewer *viewer, Pb__ChatLine *line)
{
    Pb__Update update = PB__UPDATE__INIT;
    update.chat = &line;
    update.n_chat = 1;
    message_append(&viewer->news, &update.base);
}

void viewer_add_refusal(Viewer *viewer, Pb__Refusal *refusal)
{
    Pb__Update update = PB__UPDATE__INIT;
    update.refusals = &refusal;
    update.n_refusals = 1;
    message_append(&viewer->news, &update.base);
    viewer->urgent = true;
}

void viewer_add_news(Viewer *viewer, Pb__News **news, size_t count)
{
    Pb__Update update = PB__UPDATE__INIT;
    update.news = news;
    update.n_news = count;
    message_append(&viewer->news, &update.base);
}

void viewer_set_fellowship(Viewer *viewer, Pb__Fellowship *fellowship)
{
    Pb__Update update = PB__UPDATE__INIT;
    update.fellowship = fellowship;
    viewer->party.size = 0;
    message_append(&viewer->party, &update.base);
    viewer->has_company = viewer->urgent = true;
}

void viewer_add_frames(Viewer *viewer, Pb__PartyFrame **frames, size_t count)
{
    Pb__Update update = PB__UPDATE__INIT;
    update.frames = frames;
    update.n_frames = count;
    message_append(&viewer->party, &update.base);
    viewer->has_company = true;
}

void viewer_set_ties(Viewer *viewer, const Buffer *ties)
{
    viewer->ties.size = 0;
    buffer_append(&viewer->ties, ties->bytes, ties->size);
    viewer->has_company = viewer->urgent = true;
}

void viewer_add_cooldown(Viewer *viewer, const World *world, Cooldown wait)
{
    if (wait.ready_ms <= world->now_ms)
        return;
    Pb__Cooldown cooldown = PB__COOLDOWN__INIT;
    cooldown.skill = wait.skill->id;
    cooldown.remaining_ms = world_ms_until(world, wait.ready_ms);
    Pb__Update update = PB__UPDATE__INIT;
    update.cooldowns = (Pb__Cooldown *[]){&cooldown};
    update.n_cooldowns = 1;
    message_append(&viewer->news, &update.base);
}

void viewer_start_afresh(Viewer *viewer, const World *world, const Player *self)
{
    viewer->tile = self->body.tile;
    viewer->scene.size = viewer->events.count = viewer->introduced.count = 0;
    viewer->wants_fresh_view = false;
    viewer->starts_fresh = viewer->urgent = viewer->vitals_changed = true;
    viewer->trade_changed = self->trade.partner != NULL;
    viewer->conversation_changed = self->conversation != NULL;

    Pb__Welcome welcome = PB__WELCOME__INIT;
    welcome.edition = viewer->edition = world->content->edition;
    welcome.you = self->body.id;
    welcome.party = self->party.id;
    welcome.zone = message_text(world->zone->key);
    welcome.zone_name = message_text(world->zone->name);
    welcome.instance = zone_is_instanced(world->zone);
    welcome.map_url = message_text(world->zone->map_url);
    welcome.music = message_text(MUSIC_NAMES[world->zone->music]);
    welcome.catalogue_url = message_text(world->content->catalogue_url);
    Pb__Update update = PB__UPDATE__INIT;
    update.welcome = &welcome;
    message_append(&viewer->scene, &update.base);
    for (size_t i = 0; i < self->cooldowns.count; i++)
        viewer_add_cooldown(viewer, world, self->cooldowns.items[i]);
}

void viewer_end_tick(Viewer *viewer, const World *world, const Player *self, const Sightings *seen,
                     Arena *scratch)
{
    viewer->has_moved = false;
    if (!seen->steps.count && !seen->departures.count && !seen->arrivals.count &&
        !viewer->events.count)
        return;

    Pb__Moment moment = PB__MOMENT__INIT;
    moment.tick = (uint32_t)(world->now_ms / TICK_MS % TICK_MODULUS);
    moment.departures = seen->departures.items;
    moment.n_departures = seen->departures.count;
    moment.arrivals = arena_alloc(scratch, seen->arrivals.count, sizeof *moment.arrivals);
    for (size_t i = 0; i < seen->arrivals.count; i++) {
        Entity *entity = seen->arrivals.items[i];
        moment.arrivals[moment.n_arrivals++] = describe_arrival(world, entity, self, scratch);
        if (as_player(entity))
            viewer_introduce(viewer, as_player(entity), scratch);
    }
    moment.steps = seen->steps.items;
    moment.n_steps = seen->steps.count;
    moment.events = viewer->events.items;
    moment.n_events = viewer->events.count;

    Pb__Update update = PB__UPDATE__INIT;
    update.moments = (Pb__Moment *[]){&moment};
    update.n_moments = 1;
    message_append(&viewer->scene, &update.base);
    arena_reset(scratch);
    viewer->events.count = 0;
}

/* Only the latest of these matter, so they are packed last of all. */
static void add_latest(Viewer *viewer, const World *world, const Player *self, Buffer *out,
                       Arena *scratch)
{
    Pb__Update update = PB__UPDATE__INIT;
    update.ack = viewer->ack;
    update.vitals = viewer->vitals_changed ? describe_vitals(world, self, scratch) : NULL;
    update.trade = viewer->trade_changed ? describe_trade(self, scratch) : NULL;
    update.conversation =
        viewer->conversation_changed ? conversation_describe(self, scratch) : NULL;
    message_append(out, &update.base);
}

static bool has_latest(const Viewer *viewer)
{
    return viewer->ack || viewer->vitals_changed || viewer->trade_changed ||
           viewer->conversation_changed;
}

bool viewer_is_due(Viewer *viewer, int32_t watch_ms)
{
    if (!viewer->scene.size && !viewer->news.size && !has_latest(viewer)) {
        if (!viewer->has_company)
            return false;
        watch_ms = FRAMES_WAIT_MS;
    }
    /* Packets are the cost, so what is merely watched waits for company. */
    return viewer->urgent || ++viewer->ticks_waited * TICK_MS >= watch_ms;
}

static void take_company(Viewer *viewer, Buffer *out)
{
    buffer_append(out, viewer->party.bytes, viewer->party.size);
    buffer_append(out, viewer->ties.bytes, viewer->ties.size);
    buffer_free(&viewer->party);
    buffer_free(&viewer->ties);
    viewer->has_company = false;
}

void viewer_take_update(Viewer *viewer, const World *world, const Player *self, Buffer *out,
                        Arena *scratch)
{
    buffer_append(out, viewer->scene.bytes, viewer->scene.size);
    buffer_append(out, viewer->news.bytes, viewer->news.size);
    if (has_latest(viewer))
        add_latest(viewer, world, self, out, scratch);
    if (viewer->has_company)
        take_company(viewer, out);

    /* A fresh view is far larger than what follows it. */
    if (viewer->starts_fresh)
        buffer_free(&viewer->scene);
    viewer->scene.size = viewer->news.size = 0;
    viewer->ack = viewer->ticks_waited = 0;
    viewer->starts_fresh = viewer->urgent = false;
    viewer->vitals_changed = viewer->trade_changed = viewer->conversation_changed = false;
}
