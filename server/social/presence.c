#include "social/presence.h"

#include <string.h>

#include "social/briefing.h"
#include "social/people.h"
#include "social/post.h"
#include "store/friends.h"

/* One who is back within this long is not said to have gone. */
enum { GRACE_MS = 10000 };

void presence_stir(Hub *hub, Person *person)
{
    person->has_stirred = true;
    people_watch(hub, person);
}

static void move(Hub *hub, Person *person, Address zone)
{
    if (person->zone == zone)
        return;
    bool came_or_went = !person->zone || !zone;
    person->zone = zone;
    person->went_ms = hub->now_ms;
    presence_stir(hub, person);
    if (came_or_went && person->party)
        briefing_change_party(hub, person->party);
}

static void close_replaced(Hub *hub, Node gateway, uint64_t connection)
{
    Pb__Redirect redirect = PB__REDIRECT__INIT;
    redirect.connection = connection;
    redirect.cause = PB__REDIRECT__CAUSE__REPLACED;
    bus_post(hub->bus, address_at(gateway, ADDRESS_GATEWAY),
             LETTER(REDIRECT, redirect, &redirect, ADDRESS_SOCIAL));
}

void presence_note(Hub *hub, Node gateway, const Pb__Presence *presence)
{
    Person *person = presence->zone ? people_enrol(hub, presence->character)
                                    : people_find(hub, presence->character);
    if (!person)
        return;
    /* One gateway tells of its own sockets in order, and closes the older itself. */
    if (gateway != person->gateway && presence->connection < person->connection) {
        if (presence->zone)
            close_replaced(hub, gateway, presence->connection);
        return;
    }
    if (gateway != person->gateway && person->connection)
        close_replaced(hub, person->gateway, person->connection);
    person->gateway = gateway;
    person->connection = presence->connection;
    move(hub, person, presence->zone);
}

void presence_forget_gateway(Hub *hub, Node gateway)
{
    size_t cursor = 0;
    for (Person *person; (person = table_next(&hub->people, &cursor));)
        if (person->gateway == gateway)
            move(hub, person, ADDRESS_NONE);
}

/* A guild is too large to be told: those who are looking at its roster fetch it again. */
static void publish(Hub *hub, const Person *person, Pb__News__Kind kind, char *zone_name)
{
    directory_set(hub->directory, person->character, zone_name);
    Pb__News news = post_news_of(person, kind);
    if (zone_name)
        news.zone_name = zone_name;

    /* Read afresh each time, so that there is no copy to keep right. */
    uint64_t friends[FRIENDS_MAX];
    size_t count = hub->db ? friends_of(hub->db, person->character, friends) : 0;
    post_news_to_characters(hub, friends, count, &news);
}

bool presence_tend(Hub *hub, Person *person)
{
    if (!person->has_stirred)
        return false;
    if (!person->zone && hub->now_ms < person->went_ms + GRACE_MS)
        return true;
    person->has_stirred = false;
    char *before = directory_find(hub->directory, person->character);
    char *now = person->zone ? person->zone_name : NULL;
    if (before && now ? strcmp(before, now) != 0 : before || now)
        publish(hub, person,
                !now     ? NEWS(FRIEND_WENT)
                : before ? NEWS(FRIEND_MOVED)
                         : NEWS(FRIEND_CAME),
                now);
    free(before);
    return false;
}
