#include "social/delivery.h"

#include "base/clock.h"
#include "protocol/message.h"
#include "social/people.h"
#include "social/post.h"

enum {
    /* Everyone together gets 10 lines of world chat a second, and a guild 5 of its own. */
    WORLD_LINE_MS = 100,
    GUILD_LINE_MS = 200,
    SHARED_SLACK_MS = 3000,
};

/* Whom a line is for, beyond its zone. */
typedef struct {
    Person *const *people;
    size_t count;
    uint64_t group; /* a party or a guild */
    Named named;    /* the hearer of a whisper, as is the next */
    Person *hearer;
} Audience;

static Result take_turn(const Hub *hub, Rate *rate, int64_t line_ms)
{
    int64_t wait_ms = rate_take(rate, hub->now_ms, SHARED_SLACK_MS, line_ms);
    return wait_ms ? refuse(REASON(CHAT_TOO_FAST), wait_ms) : ok();
}

static Result find_hearer(const Hub *hub, const char *name, Audience *audience)
{
    Result result = people_look_up(hub, name, &audience->named);
    if (refused(result))
        return result;
    audience->hearer = people_find(hub, audience->named.character);
    audience->people = &audience->hearer;
    audience->count = 1;
    return audience->hearer && audience->hearer->zone ? ok() : refuse(REASON(PLAYER_OFFLINE), 0);
}

static Result find_party(const Person *speaker, Audience *audience)
{
    const Band *party = speaker ? speaker->party : NULL;
    if (!party)
        return refuse(REASON(NOT_IN_PARTY), 0);
    *audience = (Audience){party->members, party->count, .group = party->id};
    return ok();
}

static Result find_guild(const Hub *hub, uint64_t guild, Audience *audience)
{
    Hall *hall = table_get(&hub->halls, guild);
    if (!hall) /* The letter that said who is in it was lost, and will come again. */
        return refuse(REASON(BUSY), 0);
    *audience = (Audience){hall->members.items, hall->members.count, .group = guild};
    return take_turn(hub, &hall->chat, GUILD_LINE_MS);
}

static Result admit(Hub *hub, const Pb__Speech *speech, Audience *audience)
{
    switch (speech->line->channel) {
    case PB__CHANNEL__WORLD:
        return take_turn(hub, &hub->world_chat, WORLD_LINE_MS);
    case PB__CHANNEL__WHISPER:
        return find_hearer(hub, speech->line->to, audience);
    case PB__CHANNEL__PARTY:
        return find_party(people_find(hub, speech->character), audience);
    case PB__CHANNEL__GUILD:
        return find_guild(hub, speech->guild, audience);
    default:
        return ok();
    }
}

static void record(const Hub *hub, const Pb__Speech *speech, const Audience *audience)
{
    Remark remark = {
        .id = speech->line->id,
        .time_ms = clock_wall_ms(),
        .channel = speech->line->channel,
        .speaker = (int64_t)speech->character,
        .hearer = (int64_t)audience->named.character,
        .group = audience->group,
        .x = speech->place ? (int32_t)speech->place->x : 0,
        .y = speech->place ? (int32_t)speech->place->y : 0,
        .zone = speech->zone,
        .from = speech->line->from,
        .to = audience->named.name,
        .text = speech->line->text,
    };
    transcript_record(hub->transcript, &remark, hub->now_ms);
}

/* Its zone has already delivered one that stays within it. */
static void send_line(Hub *hub, Address zone, const Pb__Speech *speech, Audience *audience)
{
    Pb__ChatLine line = *speech->line;
    Pb__Tell tell = PB__TELL__INIT;
    tell.line = &line;
    tell.speaker = speech->character;
    if (line.channel == PB__CHANNEL__WORLD) {
        bus_post(hub->bus, ADDRESS_HOST, LETTER(TELL, tell, &tell, ADDRESS_SOCIAL));
    } else if (line.channel == PB__CHANNEL__WHISPER) {
        line.to = audience->named.name;
        tell.hearers = &tell.speaker;
        tell.n_hearers = 1;
        bus_post(hub->bus, zone, LETTER(TELL, tell, &tell, ADDRESS_SOCIAL));
        line.to = message_text("");
    } else if (line.channel == PB__CHANNEL__GUILD) {
        tell.guild = audience->group;
    }
    post_to_people(hub, audience->people, audience->count, tell);
}

void delivery_hear(Hub *hub, Address zone, const Pb__Speech *speech)
{
    Audience audience = {0};
    Result result = admit(hub, speech, &audience);
    if (refused(result)) {
        post_refusal(hub, zone, speech->character, speech->sequence, result);
        return;
    }
    record(hub, speech, &audience);
    send_line(hub, zone, speech, &audience);
}
