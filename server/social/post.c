#include "social/post.h"

#include "protocol/message.h"
#include "social/people.h"

static int compare_zones(const void *a, const void *b)
{
    Address first = (*(Person *const *)a)->zone, second = (*(Person *const *)b)->zone;
    return (first > second) - (first < second);
}

static void post(Hub *hub, Address zone, Pb__Tell *tell)
{
    bus_post_quietly(hub->bus, zone, LETTER(TELL, tell, tell, ADDRESS_SOCIAL));
}

void post_to_people(Hub *hub, Person *const *people, size_t count, Pb__Tell tell)
{
    Person **sorted = arena_copy(&hub->scratch, people, count * sizeof *people);
    qsort(sorted, count, sizeof *sorted, compare_zones);
    tell.hearers = arena_alloc(&hub->scratch, count, sizeof *tell.hearers);
    tell.n_hearers = 0;
    for (size_t i = 0; i < count; i++) {
        Address zone = sorted[i]->zone;
        if (!zone)
            continue;
        tell.hearers[tell.n_hearers++] = sorted[i]->character;
        if (i + 1 == count || sorted[i + 1]->zone != zone) {
            post(hub, zone, &tell);
            tell.n_hearers = 0;
        }
    }
}

void post_news(Hub *hub, Person *const *people, size_t count, Pb__News *news)
{
    Pb__Tell tell = PB__TELL__INIT;
    tell.news = &news;
    tell.n_news = 1;
    post_to_people(hub, people, count, tell);
}

void post_news_to_characters(Hub *hub, const uint64_t *characters, size_t count, Pb__News *news)
{
    Person **people = arena_alloc(&hub->scratch, count, sizeof *people);
    size_t found = 0;
    for (size_t i = 0; i < count; i++) {
        people[found] = people_find(hub, characters[i]);
        found += people[found] != NULL;
    }
    post_news(hub, people, found, news);
}

void post_refusal(Hub *hub, Address zone, uint64_t character, uint32_t sequence, Result result)
{
    Pb__Refusal refusal = PB__REFUSAL__INIT;
    refusal.sequence = sequence;
    refusal.reason = result.reason;
    refusal.detail = (uint32_t)result.detail;
    Pb__Tell tell = PB__TELL__INIT;
    tell.hearers = &character;
    tell.n_hearers = 1;
    tell.refusal = &refusal;
    post(hub, zone, &tell);
}

Pb__News post_news_of(const Person *subject, Pb__News__Kind kind)
{
    Pb__News news = PB__NEWS__INIT;
    news.kind = kind;
    news.player = subject->character;
    news.name = message_text(subject->name ? subject->name : "");
    return news;
}
