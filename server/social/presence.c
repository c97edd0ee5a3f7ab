#include "social/presence.h"

#include <string.h>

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
