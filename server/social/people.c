#include "social/people.h"

#include "social/halls.h"
#include "store/accounts.h"

Person *people_find(const Hub *hub, uint64_t character)
{
    return table_get(&hub->people, character);
}

Person *people_enrol(Hub *hub, uint64_t character)
{
    Person *person = people_find(hub, character);
    if (person)
        return person;
    person = mem_new(Person);
    *person = (Person){.character = character,
                       .went_ms = hub->now_ms,
                       .changed = ++hub->serial,
                       .has_stirred = true};
    table_put(&hub->people, character, person);
    people_watch(hub, person);
    return person;
}

static void destroy(Hub *hub, Person *person)
{
    halls_move(hub, person, 0);
    free(person->name);
    free(person->zone_name);
    for (size_t i = 0; i < person->invitations.count; i++)
        free(person->invitations.items[i].name);
    array_free(&person->invitations);
    buffer_free(&person->portrait);
    free(person);
}

void people_forget(Hub *hub, Person *person)
{
    table_remove(&hub->people, person->character);
    destroy(hub, person);
}

void people_free(Hub *hub)
{
    size_t cursor = 0;
    for (Person *person; (person = table_next(&hub->people, &cursor));) {
        if (person->party && !--person->party->count)
            free(person->party);
        destroy(hub, person);
    }
    table_free(&hub->people);
    array_free(&hub->watched);
}

void people_watch(Hub *hub, Person *person)
{
    if (!person->is_watched)
        array_push(&hub->watched, person);
    person->is_watched = true;
}

Result people_look_up(const Hub *hub, const char *typed, Named *named)
{
    int64_t id = 0;
    bool exists =
        hub->db && accounts_find_name(hub->db, typed, &id, named->name, sizeof named->name);
    named->character = (uint64_t)id;
    if (!hub->db || store_read_has_failed(hub->db))
        return refuse(REASON(BUSY), 0);
    return exists ? ok() : refuse(REASON(NO_SUCH_PLAYER), 0);
}
