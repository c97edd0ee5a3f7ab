#include "social/social.h"

#include "base/clock.h"
#include "base/memory.h"
#include "base/rate.h"
#include "base/table.h"
#include "base/thread.h"
#include "protocol/message.h"
#include "store/accounts.h"

enum {
    MAILBOX_BYTES = 2 << 20,
    /* Everyone together gets 10 lines of world chat a second. */
    WORLD_LINE_MS = 100,
    WORLD_SLACK_MS = 3000,
};

struct Social {
    Bus *bus;
    Store *store;
    Mailbox *mailbox;
    pthread_t thread;
    Table zones; /* each online character's zone, as an Address of its own */
    Rate world_chat;
    bool stopping;
};

static void note_presence(Social *social, const Pb__Presence *presence)
{
    free(table_get(&social->zones, presence->character));
    if (presence->zone)
        table_put(&social->zones, presence->character,
                  mem_copy(&presence->zone, sizeof presence->zone));
    else
        table_remove(&social->zones, presence->character);
}

static void tell(Social *social, Address to, uint64_t character, Pb__ChatLine *line,
                 Pb__Refusal *refusal, uint64_t speaker)
{
    Pb__Tell message = PB__TELL__INIT;
    message.speaker = speaker;
    message.character = character;
    message.line = line;
    message.refusal = refusal;
    bus_post(social->bus, to, LETTER(TELL, tell, &message, ADDRESS_SOCIAL));
}

static void refuse(Social *social, const Pb__Letter *letter, Pb__Refusal__Reason reason,
                   int64_t detail)
{
    Pb__Refusal refusal = PB__REFUSAL__INIT;
    refusal.sequence = letter->speech->sequence;
    refusal.reason = reason;
    refusal.detail = (uint32_t)detail;
    tell(social, letter->from, letter->speech->character, NULL, &refusal, 0);
}

static void say_to_world(Social *social, const Pb__Letter *letter)
{
    int64_t wait_ms =
        rate_take(&social->world_chat, clock_steady_ms(), WORLD_SLACK_MS, WORLD_LINE_MS);
    if (wait_ms)
        refuse(social, letter, PB__REFUSAL__REASON__CHAT_TOO_FAST, wait_ms);
    else
        tell(social, ADDRESS_HOST, 0, letter->speech->line, NULL, letter->speech->character);
}

static void whisper(Social *social, const Pb__Letter *letter)
{
    Pb__ChatLine line = *letter->speech->line;
    int64_t hearer = 0;
    char name[256];
    Db *db = store_read_begin(social->store);
    bool exists = db && accounts_find_name(db, line.to, &hearer, name, sizeof name);
    const Address *zone = exists ? table_get(&social->zones, (uint64_t)hearer) : NULL;

    if (!db || !store_read_end(social->store, db)) {
        refuse(social, letter, PB__REFUSAL__REASON__BUSY, 0);
    } else if (!exists) {
        refuse(social, letter, PB__REFUSAL__REASON__NO_SUCH_PLAYER, 0);
    } else if (!zone) {
        refuse(social, letter, PB__REFUSAL__REASON__PLAYER_OFFLINE, 0);
    } else {
        line.to = name;
        tell(social, letter->from, letter->speech->character, &line, NULL,
             letter->speech->character);
        line.to = message_text("");
        tell(social, *zone, (uint64_t)hearer, &line, NULL, letter->speech->character);
    }
}

static void read_letter(void *context, const Pb__Letter *letter)
{
    Social *social = context;
    if (letter->kind_case == PB__LETTER__KIND_PRESENCE)
        note_presence(social, letter->presence);
    else if (letter->kind_case == PB__LETTER__KIND_STOP)
        social->stopping = true;
    else if (letter->kind_case != PB__LETTER__KIND_SPEECH)
        return;
    else if (letter->speech->line->channel == PB__CHANNEL__WHISPER)
        whisper(social, letter);
    else if (letter->speech->line->channel == PB__CHANNEL__WORLD)
        say_to_world(social, letter);
}

static void *run(void *context)
{
    Social *social = context;
    while (!social->stopping) {
        mailbox_wait(social->mailbox, CLOCK_NEVER);
        mailbox_drain(social->mailbox, read_letter, social);
    }
    return NULL;
}

Social *social_start(Bus *bus, Store *store)
{
    Social *social = mem_new(Social);
    social->bus = bus;
    social->store = store;
    social->mailbox = mailbox_open(bus, ADDRESS_SOCIAL, MAILBOX_BYTES, NULL, NULL);
    social->thread = thread_start("social", run, social);
    return social;
}

void social_stop(Social *social)
{
    bus_post_stop(social->bus, ADDRESS_SOCIAL);
    pthread_join(social->thread, NULL);
    mailbox_close(social->mailbox);
    size_t cursor = 0;
    for (Address *zone; (zone = table_next(&social->zones, &cursor));)
        free(zone);
    table_free(&social->zones);
    free(social);
}
