#include "zone/residents.h"

#include <assert.h>

#include "base/log.h"
#include "base/tally.h"
#include "game/character.h"
#include "game/player.h"
#include "protocol/message.h"
#include "zone/company.h"
#include "zone/deliveries.h"
#include "zone/saves.h"
#include "zone/tidings.h"

/* How long a character stays after its gateway has gone or, in combat, its socket. */
enum { LINGER_MS = 10000 };

static Resident *add_resident(Zone *zone, uint64_t character, const char *expected_zone)
{
    Resident *resident = mem_new(Resident);
    *resident = (Resident){
        .character = character,
        .index = zone->residents.count,
        .state = RESIDENT_CLAIMING,
        .expected_zone = mem_copy_text(expected_zone),
        .ticket = ++zone->tickets,
    };
    array_push(&zone->residents, resident);
    table_put(&zone->by_character, resident->character, resident);
    zone->seated++;
    tally_shift(GAUGE_CHARACTERS, 1);
    return resident;
}

/* The last resident takes its place, so loops that may come here run backwards. */
static void remove_resident(Zone *zone, Resident *resident)
{
    Resident *last = zone->residents.items[--zone->residents.count];
    zone->residents.items[resident->index] = last;
    last->index = resident->index;
    table_remove(&zone->by_character, resident->character);
    viewer_free(&resident->viewer);
    tidings_free(&resident->tidings);
    company_free(&resident->company);
    buffer_free(&resident->saved);
    buffer_free(&resident->pass);
    free(resident->expected_zone);
    free(resident);
    tally_shift(GAUGE_CHARACTERS, -1);
}

static const Buffer NO_PASS;

static PostResult post_redirect(Zone *zone, Recipient to, Pb__Redirect__Cause cause, Buffer pass)
{
    deliveries_post(zone); /* They must not arrive behind the next zone's. */
    Pb__Redirect redirect = PB__REDIRECT__INIT;
    redirect.connection = to.connection;
    redirect.cause = cause;
    redirect.pass = (ProtobufCBinaryData){pass.size, pass.bytes};
    return bus_post(zone->bus, address_at(to.gateway, ADDRESS_GATEWAY),
                    LETTER(REDIRECT, redirect, &redirect, zone->address));
}

static void unseat(Zone *zone, Resident *resident, ResidentState state)
{
    if (resident->state == RESIDENT_CLAIMING || resident->state == RESIDENT_PRESENT)
        zone->seated--;
    resident->state = state;
    resident->player = NULL;
}

void residents_dismiss(Zone *zone, Resident *resident)
{
    unseat(zone, resident, RESIDENT_REDIRECTING);
    resident->wants_save = false;
    if (!resident->connected ||
        post_redirect(zone, recipient_of(resident), PB__REDIRECT__CAUSE__ELSEWHERE,
                      resident->pass) != POST_FULL)
        remove_resident(zone, resident);
}

void residents_dismiss_all(Zone *zone)
{
    for (size_t i = zone->residents.count; i-- > 0;)
        residents_dismiss(zone, zone->residents.items[i]);
}

void residents_free(Zone *zone)
{
    while (zone->residents.count)
        remove_resident(zone, zone->residents.items[0]);
    array_free(&zone->residents);
    table_free(&zone->by_character);
}

static void claim_when_due(Zone *zone, Resident *resident)
{
    if (!zone->saves.lease.epoch || zone->world->now_ms < resident->claims_again_ms ||
        company_is_awaited(zone, resident))
        return;
    resident->claims_again_ms = zone->world->now_ms + RESEND_MS;
    Pb__Claim claim = PB__CLAIM__INIT;
    claim.lease = &zone->saves.lease;
    claim.character = resident->character;
    claim.expected_zone = resident->expected_zone;
    claim.ticket = resident->ticket;
    bus_post(zone->bus, ADDRESS_STORE, LETTER(CLAIM, claim, &claim, zone->address));
}

static void forget_socket(Zone *zone, Resident *resident)
{
    viewer_free(&resident->viewer);
    resident->sequence = 0;
    if (resident->player)
        player_let_go(zone->world, resident->player);
}

static void disconnect(Zone *zone, Resident *resident, bool lingers)
{
    resident->connected = resident->owes_joined = false;
    forget_socket(zone, resident);
    resident->leaves_ms = zone->world->now_ms + (lingers ? LINGER_MS : 0);
}

static void post_joined(Zone *zone, Resident *resident)
{
    Pb__Seat seat = PB__SEAT__INIT;
    seat.character = resident->character;
    seat.connection = resident->connection;
    PostResult result = bus_post(zone->bus, address_at(resident->gateway, ADDRESS_GATEWAY),
                                 LETTER(JOINED, joined, &seat, zone->address));
    resident->owes_joined = result == POST_FULL;
    if (result == POST_NO_SUCH_ADDRESS) /* It went while the join was on its way. */
        disconnect(zone, resident, true);
}

static void welcome(Zone *zone, Resident *resident)
{
    resident->viewer.wants_fresh_view = true;
    company_ask(zone, resident);
    post_joined(zone, resident);
}

void residents_join(Zone *zone, const Pb__Join *join)
{
    Resident *resident = table_get(&zone->by_character, join->character);
    Recipient joiner = {join->gateway, join->connection};
    if (!resident && (zone->seated >= (size_t)zone->limits.players_max || zone->gives_up_ms)) {
        post_redirect(zone, joiner,
                      zone->gives_up_ms ? PB__REDIRECT__CAUSE__ELSEWHERE
                                        : PB__REDIRECT__CAUSE__FULL,
                      NO_PASS);
        return;
    }
    if (!resident) {
        resident = add_resident(zone, join->character, join->zone);
        company_ask(zone, resident);
    }
    if (join->connection < resident->connection) {
        post_redirect(zone, joiner, PB__REDIRECT__CAUSE__REPLACED, NO_PASS);
        return;
    }
    if (join->connection > resident->connection)
        forget_socket(zone, resident);
    resident->gateway = join->gateway;
    resident->connection = join->connection;
    resident->connected = true;
    resident->was_turned_away = join->turned_away;

    /* One who is being released is redirected when that is done. */
    if (resident->state == RESIDENT_CLAIMING)
        claim_when_due(zone, resident);
    else if (resident->state == RESIDENT_PRESENT)
        welcome(zone, resident);
}

/* Releases a character that never entered the world, and so has nothing to save. */
static void give_back(Zone *zone, Resident *resident)
{
    resident->connected = false;
    saves_release(zone, resident);
    unseat(zone, resident, RESIDENT_RELEASING);
}

static void admit(Zone *zone, Resident *resident, const Pb__Claimed *claimed)
{
    const Pb__SavedCharacter *saved = message_unpack(
        &pb__saved_character__descriptor, claimed->state.data, claimed->state.len, &zone->scratch);
    if (!saved || !character_is_sound(saved)) {
        /* Starting it anew would overwrite what might yet be mended. */
        log_error("the saved character of %s is damaged", claimed->standing->name);
        post_redirect(zone, recipient_of(resident), PB__REDIRECT__CAUSE__DAMAGED, NO_PASS);
        give_back(zone, resident);
        return;
    }
    resident->state = RESIDENT_PRESENT;
    Identity identity = {resident->character, claimed->standing->name, claimed->look};
    resident->player = game_enter(zone->world, identity, claimed->state.len ? saved : NULL);
    resident->player->owner = resident;
    resident->player->party = resident->company.party;
    tidings_receive(zone, claimed->standing);
    if (resident->was_turned_away)
        world_report_refusal(zone->world, resident->player, 0, refuse(REASON(NO_INSTANCE), 0));
    if (resident->connected)
        welcome(zone, resident);
}

void residents_claimed(Zone *zone, const Pb__Claimed *claimed)
{
    Resident *resident = table_get(&zone->by_character, claimed->character);
    /* A repeat of a claim may be granted after the first was refused. */
    if (!resident && claimed->granted)
        give_back(zone, add_resident(zone, claimed->character, ""));
    if (!resident || resident->state != RESIDENT_CLAIMING || resident->ticket != claimed->ticket)
        return;
    if (claimed->granted)
        admit(zone, resident, claimed);
    else
        residents_dismiss(zone, resident);
}

void residents_brief(Zone *zone, const Pb__Briefings *briefings)
{
    for (size_t i = 0; i < briefings->n_briefings; i++) {
        Resident *resident = company_brief(zone, briefings->briefings[i]);
        if (resident && resident->state == RESIDENT_CLAIMING)
            claim_when_due(zone, resident);
    }
}

void residents_order(Zone *zone, Node gateway, const Pb__Order *order)
{
    const Pb__Command *command = message_unpack(&pb__command__descriptor, order->command.data,
                                                order->command.len, &zone->scratch);
    assert(command); /* The gateway has read the same bytes. */
    Resident *resident = table_get(&zone->by_character, order->character);
    Viewer *viewer = viewer_of(resident);
    if (viewer && order->connection == resident->connection) {
        game_command(zone->world, resident->player, command);
        viewer->ack = resident->sequence = command->sequence;
        viewer->urgent = true;
        return;
    }
    Recipient sender = {gateway, order->connection};
    if (!resident || order->connection == resident->connection)
        deliveries_add_refusal(zone, sender, command->sequence,
                               zone->world->paused ? REASON(PAUSED) : REASON(NOT_IN_WORLD));
    if (!resident)
        post_redirect(zone, sender, PB__REDIRECT__CAUSE__ELSEWHERE, NO_PASS);
}

void residents_leave(Zone *zone, Node gateway, const Pb__Seat *seat)
{
    Resident *resident = table_get(&zone->by_character, seat->character);
    if (resident && resident->connected && resident->connection <= seat->connection)
        disconnect(zone, resident,
                   resident->player && player_is_in_combat(zone->world, resident->player));
    Pb__Seat answer = *seat;
    bus_post(zone->bus, address_at(gateway, ADDRESS_GATEWAY),
             LETTER(LEFT, left, &answer, zone->address));
}

void residents_greet_again(Zone *zone, Node gateway)
{
    for (size_t i = 0; i < zone->residents.count; i++) {
        Resident *resident = zone->residents.items[i];
        if (resident->gateway == gateway && viewer_of(resident))
            welcome(zone, resident);
    }
}

void residents_lose_gateway(Zone *zone, Node gateway)
{
    for (size_t i = 0; i < zone->residents.count; i++) {
        Resident *resident = zone->residents.items[i];
        if (resident->gateway == gateway && resident->connected)
            disconnect(zone, resident, true);
    }
}

static void write_pass(Resident *resident, Player *player)
{
    Pb__Pass pass = PB__PASS__INIT;
    pass.zone = message_text(player->destination.zone->key);
    pass.fellows = player->party.members;
    pass.n_fellows = player->party.count;
    message_append(&resident->pass, &pass.base);
}

static void release(Zone *zone, Resident *resident)
{
    Player *player = resident->player;
    if (player->destination.zone && zone_is_instanced(player->destination.zone))
        write_pass(resident, player);
    saves_release(zone, resident);
    unseat(zone, resident, RESIDENT_RELEASING);
    player->owner = NULL;
    game_exit(zone->world, player);
}

static bool is_due_to_go(const Zone *zone, const Resident *resident)
{
    return resident->is_travelling || zone->gives_up_ms || zone->is_withdrawn ||
           (!resident->connected && zone->world->now_ms >= resident->leaves_ms);
}

void residents_tend(Zone *zone)
{
    for (size_t i = zone->residents.count; i-- > 0;) {
        Resident *resident = zone->residents.items[i];
        if (resident->state == RESIDENT_PRESENT && is_due_to_go(zone, resident))
            release(zone, resident);
        else if (resident->state == RESIDENT_REDIRECTING ||
                 (resident->state == RESIDENT_CLAIMING && zone->gives_up_ms))
            residents_dismiss(zone, resident);
        else if (resident->state == RESIDENT_CLAIMING)
            claim_when_due(zone, resident);
        else if (resident->state == RESIDENT_PRESENT && resident->owes_joined)
            post_joined(zone, resident);
    }
}
