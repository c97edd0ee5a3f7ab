#include "social/presence.h"

#include <string.h>

#include "social/halls.h"
#include "social/people.h"
#include "social/post.h"
#include "store/friends.h"

/* One who is back within this long is not said to have gone. */
enum { GRACE_MS = 10000 };

typedef struct {
    Pb__News__Kind to_friends, to_guild;
} Change;

static const Change CAME = {NEWS(FRIEND_CAME), NEWS(GUILD_CAME)},
                    MOVED = {NEWS(FRIEND_MOVED), NEWS(GUILD_MOVED)},
                    WENT = {NEWS(FRIEND_WENT), NEWS(GUILD_WENT)};

void presence_stir(Hub *hub, Person *person)
{
    person->has_stirred = true;
    people_watch(hub, person);
}

static void publish(Hub *hub, const Person *person, Change change, char *zone_name)
{
    directory_set(hub->directory, person->character, zone_name);
    Pb__News news = post_news_of(person, change.to_guild);
    if (zone_name)
        news.zone_name = zone_name;
    halls_add_news(hub, person->hall, &news);

    /* Read afresh each time, so that there is no copy to keep right. */
    uint64_t friends[FRIENDS_MAX];
    size_t count = hub->db ? friends_of(hub->db, person->character, friends) : 0;
    news.kind = change.to_friends;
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
        publish(hub, person, !now ? WENT : before ? MOVED : CAME, now);
    free(before);
    return false;
}
