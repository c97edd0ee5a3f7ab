#include "social/halls.h"

#include "protocol/message.h"
#include "social/post.h"

enum { BATCH_EVERY_MS = 2000, BATCH_NEWS_MAX = 8 };

static void forget_news(Hall *hall)
{
    array_free(&hall->news);
    arena_free(&hall->arena);
}

static void leave(Hub *hub, Person *person)
{
    Hall *hall = person->hall;
    Person *last = hall->members.items[--hall->members.count];
    hall->members.items[person->hall_index] = last;
    last->hall_index = person->hall_index;
    person->hall = NULL;
    if (hall->members.count)
        return;
    table_remove(&hub->halls, hall->guild);
    forget_news(hall);
    array_free(&hall->members);
    free(hall);
}

static void enter(Hub *hub, Person *person, uint64_t guild)
{
    Hall *hall = table_get(&hub->halls, guild);
    if (!hall) {
        hall = mem_new(Hall);
        hall->guild = guild;
        table_put(&hub->halls, guild, hall);
    }
    person->hall = hall;
    person->hall_index = hall->members.count;
    array_push(&hall->members, person);
}

void halls_move(Hub *hub, Person *person, uint64_t guild)
{
    if (person->hall && person->hall->guild != guild)
        leave(hub, person);
    if (!person->hall && guild)
        enter(hub, person, guild);
}

void halls_add_news(Hub *hub, Hall *hall, const Pb__News *news)
{
    if (!hall || hall->news.count > BATCH_NEWS_MAX)
        return;
    if (!hall->news.count)
        array_push(&hub->busy_guilds, hall->guild);
    Pb__News more = PB__NEWS__INIT;
    more.kind = NEWS(GUILD_STIRRED);
    if (hall->news.count == BATCH_NEWS_MAX)
        news = &more;
    array_push(&hall->news, message_copy(&news->base, &hall->arena));
}

static void send_batch(Hub *hub, Hall *hall)
{
    Pb__Tell tell = PB__TELL__INIT;
    tell.guild = hall->guild;
    tell.news = hall->news.items;
    tell.n_news = hall->news.count;
    post_to_people(hub, hall->members.items, hall->members.count, tell);
    forget_news(hall);
    hall->quiet_ends_ms = hub->now_ms + BATCH_EVERY_MS;
}

void halls_tend(Hub *hub)
{
    size_t kept = 0;
    for (size_t i = 0; i < hub->busy_guilds.count; i++) {
        Hall *hall = table_get(&hub->halls, hub->busy_guilds.items[i]);
        if (!hall || !hall->news.count)
            continue;
        if (hub->now_ms < hall->quiet_ends_ms)
            hub->busy_guilds.items[kept++] = hall->guild;
        else
            send_batch(hub, hall);
    }
    hub->busy_guilds.count = kept;
}
