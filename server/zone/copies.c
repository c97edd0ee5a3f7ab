#include "zone/copies.h"

#include <string.h>

#include "protocol/message.h"
#include "protocol/save.pb-c.h"

Copy *copies_find(const Copies *copies, uint64_t character)
{
    for (size_t i = 0; i < copies->list.count; i++)
        if (copies->list.items[i]->character == character)
            return copies->list.items[i];
    return NULL;
}

Copy *copies_add(Copies *copies, uint64_t character)
{
    Copy *copy = mem_new(Copy);
    copy->character = character;
    array_push(&copies->list, copy);
    return copy;
}

static void remove_copy(Copies *copies, Copy *copy)
{
    size_t kept = 0;
    for (size_t i = 0; i < copies->list.count; i++)
        if (copies->list.items[i] != copy)
            copies->list.items[kept++] = copies->list.items[i];
    copies->list.count = kept;
    buffer_free(&copy->standing);
    buffer_free(&copy->state);
    free(copy->look);
    free(copy->zone);
    free(copy->safe_zone);
    free(copy);
}

void copies_free(Copies *copies)
{
    while (copies->list.count)
        remove_copy(copies, copies->list.items[copies->list.count - 1]);
    array_free(&copies->list);
    arena_free(&copies->scratch);
}

static void set_text(char **kept, const char *text)
{
    free(*kept);
    *kept = mem_copy_text(text);
}

static void set_bytes(Buffer *kept, ProtobufCBinaryData bytes)
{
    kept->size = 0;
    buffer_append(kept, bytes.data, bytes.len);
}

void copies_set_standing(Copies *copies, Copy *copy, const Pb__Standing *standing)
{
    Pb__Standing own = *standing;
    own.character = copy->character;
    own.n_pending = 0; /* They wait for the real character. */
    ProtobufCBinaryData packed = message_pack(&own.base, &copies->scratch);
    if (!buffer_equals(&copy->standing, packed.data, packed.len))
        bus_post(copies->bus, ADDRESS_HOST, LETTER(STANDING, standing, &own, ADDRESS_STORE));
    set_bytes(&copy->standing, packed);
}

void copies_fill(Copies *copies, Copy *copy, const Pb__Claimed *original, const char *zone,
                 Tile tile)
{
    copies_set_standing(copies, copy, original->standing);
    set_text(&copy->look, original->look);
    set_text(&copy->zone, zone);
    set_bytes(&copy->state, original->state);

    /* One that has never played, or is damaged, is left for its zone to deal with as usual. */
    Pb__SavedCharacter *saved = message_unpack(&pb__saved_character__descriptor, copy->state.bytes,
                                               copy->state.size, &copies->scratch);
    set_text(&copy->safe_zone, saved ? saved->safe_zone : "");
    if (!saved || !copy->state.size)
        return;
    saved->zone = arena_copy_text(&copies->scratch, zone);
    saved->zone[strcspn(zone, "/")] = '\0'; /* Saves do not name an instance's copy. */
    saved->x = (uint32_t)tile.x;
    saved->y = (uint32_t)tile.y;
    saved->arriving = false;
    saved->wounds = saved->combat_ms = 0;
    set_bytes(&copy->state, message_pack(&saved->base, &copies->scratch));
}

Pb__Claimed copies_describe(Copies *copies, const Copy *copy)
{
    Pb__Claimed claimed = PB__CLAIMED__INIT;
    claimed.character = copy->character;
    claimed.granted = true;
    claimed.standing = message_unpack(&pb__standing__descriptor, copy->standing.bytes,
                                      copy->standing.size, &copies->scratch);
    claimed.look = copy->look;
    claimed.state = (ProtobufCBinaryData){copy->state.size, copy->state.bytes};
    return claimed;
}

void copies_send_in(Copies *copies, const Copy *copy, bool to_safety)
{
    /* Everyone here shares each instance, party or no. */
    Pb__Pass pass = PB__PASS__INIT;
    pass.zone = copy->zone;
    pass.fellows = arena_alloc(&copies->scratch, copies->list.count, sizeof *pass.fellows);
    for (; pass.n_fellows < copies->list.count; pass.n_fellows++)
        pass.fellows[pass.n_fellows] = copies->list.items[pass.n_fellows]->character;

    Pb__Join join = PB__JOIN__INIT;
    join.character = copy->character;
    join.connection = copy->connection;
    join.zone = copy->zone;
    join.safe_zone = copy->safe_zone;
    join.to_safety = to_safety;
    join.pass = message_pack(&pass.base, &copies->scratch);
    bus_post(copies->bus, ADDRESS_HOST, LETTER(JOIN, join, &join, ADDRESS_GATEWAY));
}

void copies_send_out(Copies *copies, Copy *copy, uint64_t connection)
{
    Pb__Seat seat = PB__SEAT__INIT;
    seat.character = copy->character;
    seat.connection = connection;
    bus_post(copies->bus, copy->address, LETTER(LEAVE, leave, &seat, ADDRESS_GATEWAY));
    if (copy->connection <= connection)
        copy->connection = 0;
}

static void claim(Copies *copies, const Pb__Claim *request, Address from)
{
    Copy *copy = copies_find(copies, request->character);
    Pb__Claimed claimed = PB__CLAIMED__INIT;
    if (copy &&
        strcmp(copy->zone, copy->is_owned ? request->lease->zone : request->expected_zone) == 0) {
        set_text(&copy->zone, request->lease->zone);
        copy->is_owned = true;
        claimed = copies_describe(copies, copy);
    }
    claimed.character = request->character;
    claimed.ticket = request->ticket;
    bus_post(copies->bus, from, LETTER(CLAIMED, claimed, &claimed, ADDRESS_STORE));
}

static void keep_save(Copies *copies, const char *zone, const Pb__Save *save)
{
    Copy *copy = copies_find(copies, save->character);
    if (!copy || !copy->is_owned || strcmp(copy->zone, zone) != 0)
        return;
    copy->is_owned = !save->release;
    if (save->state.len) {
        set_bytes(&copy->state, save->state);
        set_text(&copy->safe_zone, save->safe_zone);
        set_text(&copy->zone, save->release ? save->zone : zone);
    }
    if (save->release && copy->is_double)
        remove_copy(copies, copy);
}

void copies_answer(Copies *copies, const Pb__Letter *letter)
{
    if (letter->kind_case == PB__LETTER__KIND_OPEN) {
        Pb__Lease lease = *letter->open;
        lease.epoch = 1;
        bus_post(copies->bus, letter->from, LETTER(OPENED, opened, &lease, ADDRESS_STORE));
    } else if (letter->kind_case == PB__LETTER__KIND_CLAIM) {
        claim(copies, letter->claim, letter->from);
    } else if (letter->kind_case == PB__LETTER__KIND_BATCH) {
        const Pb__Batch *batch = letter->batch;
        for (size_t i = 0; i < batch->n_saves; i++)
            keep_save(copies, batch->lease->zone, batch->saves[i]);
        bus_post(copies->bus, letter->from,
                 LETTER(COMMITTED, committed, batch->lease, ADDRESS_STORE));
    }
}
