#include "social/delivery.h"

#include "base/clock.h"
#include "base/memory.h"
#include "protocol/message.h"
#include "store/accounts.h"

enum {
    /* Everyone together gets 10 lines of world chat a second. */
    WORLD_LINE_MS = 100,
    WORLD_SLACK_MS = 3000,
};

void delivery_note_presence(Delivery *delivery, const Pb__Presence *presence)
{
    free(table_get(&delivery->zones, presence->character));
    if (presence->zone)
        table_put(&delivery->zones, presence->character,
                  mem_copy(&presence->zone, sizeof presence->zone));
    else
        table_remove(&delivery->zones, presence->character);
}

static bool refuse(Delivery *delivery, Address zone, const Pb__Speech *speech,
                   Pb__Refusal__Reason reason, int64_t detail)
{
    Pb__Refusal refusal = PB__REFUSAL__INIT;
    refusal.sequence = speech->sequence;
    refusal.reason = reason;
    refusal.detail = (uint32_t)detail;
    Pb__Tell message = PB__TELL__INIT;
    message.character = speech->character;
    message.refusal = &refusal;
    bus_post(delivery->bus, zone, LETTER(TELL, tell, &message, ADDRESS_SOCIAL));
    return false;
}

static bool admit_to_world(Delivery *delivery, Address zone, const Pb__Speech *speech)
{
    int64_t wait_ms =
        rate_take(&delivery->world_chat, clock_steady_ms(), WORLD_SLACK_MS, WORLD_LINE_MS);
    if (wait_ms)
        return refuse(delivery, zone, speech, PB__REFUSAL__REASON__CHAT_TOO_FAST, wait_ms);
    return true;
}

static bool admit_whisper(Delivery *delivery, Address zone, const Pb__Speech *speech,
                          Hearer *hearer)
{
    Db *db = store_read_begin(delivery->store);
    bool exists = db && accounts_find_name(db, speech->line->to, &hearer->id, hearer->name,
                                           sizeof hearer->name);
    if (!db || !store_read_end(delivery->store, db))
        return refuse(delivery, zone, speech, PB__REFUSAL__REASON__BUSY, 0);
    if (!exists)
        return refuse(delivery, zone, speech, PB__REFUSAL__REASON__NO_SUCH_PLAYER, 0);
    const Address *hearers_zone = table_get(&delivery->zones, (uint64_t)hearer->id);
    if (!hearers_zone)
        return refuse(delivery, zone, speech, PB__REFUSAL__REASON__PLAYER_OFFLINE, 0);
    hearer->zone = *hearers_zone;
    return true;
}

bool delivery_admit(Delivery *delivery, Address zone, const Pb__Speech *speech, Hearer *hearer)
{
    if (speech->line->channel == PB__CHANNEL__WHISPER)
        return admit_whisper(delivery, zone, speech, hearer);
    return speech->line->channel != PB__CHANNEL__WORLD || admit_to_world(delivery, zone, speech);
}

static void tell(Delivery *delivery, Address to, uint64_t character, uint64_t speaker,
                 Pb__ChatLine *line)
{
    Pb__Tell message = PB__TELL__INIT;
    message.character = character;
    message.speaker = speaker;
    message.line = line;
    bus_post(delivery->bus, to, LETTER(TELL, tell, &message, ADDRESS_SOCIAL));
}

void delivery_send(Delivery *delivery, Address zone, const Pb__Speech *speech, const Hearer *hearer)
{
    Pb__ChatLine line = *speech->line;
    if (line.channel == PB__CHANNEL__WORLD) {
        tell(delivery, ADDRESS_HOST, 0, speech->character, &line);
    } else if (line.channel == PB__CHANNEL__WHISPER) {
        line.to = message_text(hearer->name);
        tell(delivery, zone, speech->character, speech->character, &line);
        line.to = message_text("");
        tell(delivery, hearer->zone, (uint64_t)hearer->id, speech->character, &line);
    }
}

void delivery_free(Delivery *delivery)
{
    size_t cursor = 0;
    for (Address *zone; (zone = table_next(&delivery->zones, &cursor));)
        free(zone);
    table_free(&delivery->zones);
}
