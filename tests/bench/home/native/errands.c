#include "errands.h"

#include <err.h>
#include <string.h>

#include "protocol/message.h"

enum { UNDER_WAY = 2000 };

const char *const ERRAND_NAMES[] = {"saves", "deals", "logins", "portals", "whispers", NULL};

static void post(Load *load, Address to, const Pb__Letter *letter)
{
    if (bus_post(load->bus, to, letter) != POST_OK)
        errx(1, "home does not take letters");
}

static Pb__Lease *lease_of(Load *load, const Character *character)
{
    return &load->zones.items[character->zone].lease;
}

static Character *draw(Load *load)
{
    return &load->characters.items[rng_next(&load->rng) % load->characters.count];
}

static void knock(Load *load, const Character *character)
{
    Pb__Knock request = PB__KNOCK__INIT;
    request.ticket = character->id;
    request.cookie = message_text(character->cookie);
    post(load, ADDRESS_DOOR, LETTER(KNOCK, knock, &request, load->address));
}

static void locate(Load *load, const Character *character, int64_t session)
{
    Pb__Seat seat = PB__SEAT__INIT;
    seat.character = character->id;
    seat.connection = character->connection;
    seat.session = session;
    post(load, ADDRESS_STORE, LETTER(LOCATE, locate, &seat, load->address));
}

static void tell_presence(Load *load, const Character *character, Address zone)
{
    Pb__Presence presence = PB__PRESENCE__INIT;
    presence.character = character->id;
    presence.connection = character->connection;
    presence.zone = zone;
    post(load, ADDRESS_SOCIAL, LETTER(PRESENCE, presence, &presence, load->address));
}

/* A zone asks about a party before it has the character, and describes that afterwards. */
static void muster(Load *load, const Character *character, bool has_entered)
{
    Pb__PartyMember member = PB__PARTY_MEMBER__INIT;
    member.player = character->id;
    member.name = message_text(character->name);
    member.zone = member.zone_name = lease_of(load, character)->zone;
    member.frame = message_new(&load->scratch, pb__party_frame);
    Pb__Attendance attendance = PB__ATTENDANCE__INIT;
    attendance.character = character->id;
    attendance.question = 1;
    attendance.member = has_entered ? &member : NULL;
    Pb__Muster roll = PB__MUSTER__INIT;
    roll.attendances = (Pb__Attendance *[]){&attendance};
    roll.n_attendances = 1;
    post(load, ADDRESS_SOCIAL, LETTER(MUSTER, muster, &roll, load->address));
}

static void claim(Load *load, const Pb__Join *join)
{
    const Character *character = table_get(&load->by_id, join->character);
    Pb__Claim request = PB__CLAIM__INIT;
    request.lease = lease_of(load, character);
    request.character = character->id;
    request.expected_zone = join->zone;
    post(load, ADDRESS_STORE, LETTER(CLAIM, claim, &request, load->address));
    muster(load, character, false);
}

static void whisper(Load *load, const Character *speaker)
{
    Pb__ChatLine line = PB__CHAT_LINE__INIT;
    line.id = rng_next(&load->rng) >> 16;
    line.channel = PB__CHANNEL__WHISPER;
    line.from = message_text(speaker->name);
    line.to = message_text(draw(load)->name);
    line.text = message_text("selling potions, 2 gold each");
    Pb__Speech speech = PB__SPEECH__INIT;
    speech.character = speaker->id;
    speech.line = &line;
    speech.zone = lease_of(load, speaker)->zone;
    post(load, ADDRESS_SOCIAL, LETTER(SPEECH, speech, &speech, load->address));
}

/* Any but a whisper starts with a save: that of a logout, or of leaving by a portal. */
static void begin(Load *load)
{
    Character *character = draw(load);
    while (character->is_busy)
        character = draw(load);
    character->is_busy = true;
    if (load->errand == WHISPERS)
        whisper(load, character);
    else
        array_push(&load->zones.items[character->zone].waiting, character);
}

static void finish(Load *load, Character *character)
{
    character->is_busy = false;
    load->done++;
    begin(load);
}

static void enter(Load *load, const Pb__Claimed *claimed)
{
    Character *character = table_get(&load->by_id, claimed->character);
    if (!claimed->granted)
        errx(1, "%s was not granted", character->name);
    tell_presence(load, character, load->address);
    muster(load, character, true);
    if (character->state.data) {
        finish(load, character);
        return;
    }
    character->state = (ProtobufCBinaryData){claimed->state.len,
                                             mem_copy(claimed->state.data, claimed->state.len)};
    if (++load->entered + UNDER_WAY <= load->characters.count)
        knock(load, &load->characters.items[load->entered + UNDER_WAY - 1]);
    for (int i = 0; load->entered == load->characters.count && i < UNDER_WAY; i++)
        begin(load);
}

static void admitted(Load *load, const Pb__Admission *admission)
{
    Character *character = table_get(&load->by_id, admission->ticket);
    if (admission->refusal)
        errx(1, "%s was refused, with code %u", character->name, admission->refusal);
    character->connection = admission->connection;
    locate(load, character, admission->session);
}

static ZoneOfLoad *find_zone(Load *load, const Pb__Lease *lease)
{
    ZoneOfLoad *zone = load->zones.items;
    while (strcmp(zone->lease.zone, lease->zone) != 0)
        zone++;
    return zone;
}

static void opened(Load *load, const Pb__Lease *lease)
{
    find_zone(load, lease)->lease.epoch = lease->epoch;
    if (++load->opened == load->zones.count)
        for (size_t i = 0; i < UNDER_WAY; i++)
            knock(load, &load->characters.items[i]);
}

static void committed(Load *load, ZoneOfLoad *zone)
{
    for (size_t i = 0; i < zone->saving.count; i++) {
        Character *character = zone->saving.items[i];
        if (load->errand == LOGINS) {
            tell_presence(load, character, ADDRESS_NONE);
            knock(load, character);
        } else if (load->errand == PORTALS) {
            locate(load, character, 0);
        } else {
            finish(load, character);
        }
    }
    zone->saving.count = 0;
}

/* The speaker's own copy names the hearer. */
static void told(Load *load, const Pb__Tell *tell)
{
    if (tell->refusal)
        errx(1, "a whisper was refused, for reason %d", tell->refusal->reason);
    if (tell->line && *tell->line->to)
        finish(load, table_get(&load->by_id, tell->speaker));
}

void errands_read(void *context, const Pb__Letter *letter)
{
    Load *load = context;
    switch (letter->kind_case) {
    case PB__LETTER__KIND_OPENED:
        opened(load, letter->opened);
        break;
    case PB__LETTER__KIND_ADMISSION:
        admitted(load, letter->admission);
        break;
    case PB__LETTER__KIND_LOCATED:
        post(load, ADDRESS_HOST, LETTER(JOIN, join, letter->located, load->address));
        break;
    case PB__LETTER__KIND_JOIN:
        claim(load, letter->join);
        break;
    case PB__LETTER__KIND_CLAIMED:
        enter(load, letter->claimed);
        break;
    case PB__LETTER__KIND_COMMITTED:
        committed(load, find_zone(load, letter->committed));
        break;
    case PB__LETTER__KIND_TELL:
        told(load, letter->tell);
        break;
    case PB__LETTER__KIND_FENCED:
    case PB__LETTER__KIND_GAP:
        errx(1, "letters have been lost, or a zone its epoch");
    default:
        break;
    }
    arena_reset(&load->scratch);
}

/* SQLite would not write a row's pages again if they were the same. */
static Pb__Save *describe_save(Load *load, Character *character)
{
    character->state.data[character->state.len - 1] ^= 1;
    if (load->errand == PORTALS)
        character->zone = (character->zone + 1) % load->zones.count;
    Pb__Save *save = message_new(&load->scratch, pb__save);
    save->character = character->id;
    save->state = character->state;
    save->zone = lease_of(load, character)->zone;
    save->release = load->errand == PORTALS || load->errand == LOGINS;
    return save;
}

static Pb__LedgerEntry *describe_deal(Load *load, const Character *character)
{
    Pb__LedgerEntry *entry = message_new(&load->scratch, pb__ledger_entry);
    entry->cause = PB__RECEIPT__CAUSE__GATHER;
    entry->about = message_text("arena:herbs");
    entry->item = message_text("arena:herb");
    entry->count = 1;
    entry->taker = character->id;
    return entry;
}

static void send_batch(Load *load, ZoneOfLoad *zone)
{
    Pb__Batch batch = PB__BATCH__INIT;
    batch.lease = &zone->lease;
    batch.lease->sequence++;
    batch.saves = arena_alloc(&load->scratch, zone->waiting.count, sizeof *batch.saves);
    batch.ledger = arena_alloc(&load->scratch, zone->waiting.count, sizeof *batch.ledger);
    for (size_t i = 0; i < zone->waiting.count; i++) {
        Character *character = zone->waiting.items[i];
        array_push(&zone->saving, character);
        batch.saves[batch.n_saves++] = describe_save(load, character);
        if (load->errand == DEALS)
            batch.ledger[batch.n_ledger++] = describe_deal(load, character);
    }
    zone->waiting.count = 0;
    post(load, ADDRESS_STORE, LETTER(BATCH, batch, &batch, load->address));
    arena_reset(&load->scratch);
}

void errands_send_batches(Load *load)
{
    for (size_t i = 0; i < load->zones.count; i++)
        if (load->zones.items[i].waiting.count && !load->zones.items[i].saving.count)
            send_batch(load, &load->zones.items[i]);
}

void errands_start(Load *load)
{
    if (load->characters.count <= UNDER_WAY)
        errx(1, "it takes more than %d characters", UNDER_WAY);
    for (size_t i = 0; i < load->zones.count; i++)
        post(load, ADDRESS_STORE, LETTER(OPEN, open, &load->zones.items[i].lease, load->address));
}
