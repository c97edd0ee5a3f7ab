#include "social/social.h"

#include "base/clock.h"
#include "base/memory.h"
#include "base/thread.h"
#include "social/delivery.h"

enum { MAILBOX_BYTES = 2 << 20 };

struct Social {
    Bus *bus;
    Mailbox *mailbox;
    pthread_t thread;
    Delivery delivery;
    Transcript *transcript;
    Census *census;
    bool stopping;
};

static void hear(Social *social, Address zone, const Pb__Speech *speech)
{
    Hearer hearer = {0};
    if (!delivery_admit(&social->delivery, zone, speech, &hearer))
        return;
    Remark remark = {
        .id = speech->line->id,
        .time_ms = clock_wall_ms(),
        .channel = speech->line->channel,
        .speaker = (int64_t)speech->character,
        .hearer = hearer.id,
        .x = speech->place ? (int32_t)speech->place->x : 0,
        .y = speech->place ? (int32_t)speech->place->y : 0,
        .zone = speech->zone,
        .from = speech->line->from,
        .to = hearer.name,
        .text = speech->line->text,
    };
    transcript_record(social->transcript, &remark, clock_steady_ms());
    delivery_send(&social->delivery, zone, speech, &hearer);
}

static void read_letter(void *context, const Pb__Letter *letter)
{
    Social *social = context;
    if (letter->kind_case == PB__LETTER__KIND_PRESENCE)
        delivery_note_presence(&social->delivery, letter->presence);
    else if (letter->kind_case == PB__LETTER__KIND_SPEECH)
        hear(social, letter->from, letter->speech);
    else if (letter->kind_case == PB__LETTER__KIND_PULSE)
        census_note(social->census, letter->pulse, census_now_ms(social->census));
    else if (letter->kind_case == PB__LETTER__KIND_STOP)
        social->stopping = true;
}

static void *run(void *context)
{
    Social *social = context;
    while (!social->stopping) {
        mailbox_wait(social->mailbox, transcript_expire(social->transcript, clock_steady_ms()));
        mailbox_drain(social->mailbox, read_letter, social);
    }
    return NULL;
}

Social *social_start(Bus *bus, Store *store)
{
    Social *social = mem_new(Social);
    social->bus = bus;
    social->delivery = (Delivery){.bus = bus, .store = store};
    social->transcript = transcript_create();
    social->census = census_create(clock_wall_ms());
    social->mailbox = mailbox_open(bus, ADDRESS_SOCIAL, MAILBOX_BYTES, NULL, NULL);
    mailbox_label(social->mailbox, "chat");
    social->thread = thread_start("social", run, social);
    return social;
}

void social_stop(Social *social)
{
    bus_post_stop(social->bus, ADDRESS_SOCIAL);
    pthread_join(social->thread, NULL);
    mailbox_close(social->mailbox);
    delivery_free(&social->delivery);
    transcript_destroy(social->transcript);
    census_destroy(social->census);
    free(social);
}

Transcript *social_transcript(const Social *social)
{
    return social->transcript;
}

Census *social_census(const Social *social)
{
    return social->census;
}
