#include "social/hub.h"

#include "base/clock.h"
#include "social/briefing.h"
#include "social/delivery.h"
#include "social/halls.h"
#include "social/parties.h"
#include "social/people.h"
#include "social/post.h"
#include "social/presence.h"

enum { BEAT_MS = 250 };

Hub *hub_create(Bus *bus, Transcript *transcript, Directory *directory)
{
    Hub *hub = mem_new(Hub);
    *hub = (Hub){.bus = bus, .transcript = transcript, .directory = directory};
    return hub;
}

void hub_destroy(Hub *hub)
{
    people_free(hub);
    table_free(&hub->halls);
    array_free(&hub->busy_guilds);
    arena_free(&hub->scratch);
    free(hub);
}

KeptMembers hub_list_parties(const Hub *hub, Arena *arena)
{
    return parties_list(hub, arena);
}

uint64_t hub_party_changes(const Hub *hub)
{
    return hub->party_changes;
}

void hub_restore_parties(Hub *hub, KeptMembers kept, int64_t now_ms)
{
    hub->now_ms = now_ms;
    parties_restore(hub, kept);
    arena_reset(&hub->scratch);
}

/* News from the API. */
static void pass_on(Hub *hub, const Pb__Tell *tell)
{
    for (size_t i = 0; i < tell->n_news; i++) {
        halls_add_news(hub, table_get(&hub->halls, tell->guild), tell->news[i]);
        post_news_to_characters(hub, tell->hearers, tell->n_hearers, tell->news[i]);
    }
}

void hub_read(Hub *hub, Db *db, const Pb__Letter *letter, int64_t now_ms)
{
    hub->db = db;
    hub->now_ms = now_ms;
    switch (letter->kind_case) {
    case PB__LETTER__KIND_PRESENCE:
        presence_note(hub, address_node(letter->from), letter->presence);
        break;
    case PB__LETTER__KIND_GAP:
        presence_forget_gateway(hub, letter->gap);
        break;
    case PB__LETTER__KIND_GONE:
        presence_forget_gateway(hub, address_node(letter->gone));
        break;
    case PB__LETTER__KIND_SPEECH:
        delivery_hear(hub, letter->from, letter->speech);
        break;
    case PB__LETTER__KIND_MUSTER:
        briefing_answer(hub, letter->from, letter->muster);
        break;
    case PB__LETTER__KIND_PETITION:
        parties_hear(hub, letter->from, letter->petition);
        break;
    case PB__LETTER__KIND_TELL:
        pass_on(hub, letter->tell);
        break;
    default:
        break;
    }
    arena_reset(&hub->scratch);
}

int64_t hub_due_ms(const Hub *hub)
{
    return hub->watched.count || hub->busy_guilds.count ? hub->tends_ms : CLOCK_NEVER;
}

/* Whether anything more will fall due for them. */
static bool tend_person(Hub *hub, Person *person)
{
    bool is_waiting = presence_tend(hub, person);
    is_waiting |= parties_tend(hub, person);
    is_waiting |= briefing_tend(hub, person);
    return is_waiting;
}

void hub_tend(Hub *hub, Db *db, int64_t now_ms)
{
    hub->db = db;
    hub->now_ms = now_ms;
    hub->tends_ms = now_ms + BEAT_MS;
    size_t kept = 0;
    /* Tending one may add others. */
    for (size_t i = 0; i < hub->watched.count; i++) {
        Person *person = hub->watched.items[i];
        if (tend_person(hub, person))
            hub->watched.items[kept++] = person;
        else if (person->zone)
            person->is_watched = false;
        else
            people_forget(hub, person);
        arena_reset(&hub->scratch);
    }
    hub->watched.count = kept;
    halls_tend(hub);
    arena_reset(&hub->scratch);
}
