#include "zone/berths.h"

#include <inttypes.h>
#include <string.h>

#include "protocol/message.h"

static char *key_of(const char *zone, uint32_t copy)
{
    return copy ? mem_format("%s/%" PRIu32, zone, copy) : mem_copy_text(zone);
}

char *berth_key(Berth berth)
{
    return key_of(berth.def->key, berth.copy);
}

char *tenancy_key(const Tenancy *tenancy)
{
    return key_of(tenancy->zone, tenancy->copy);
}

uint32_t berth_take_copy(char *key)
{
    char *slash = strchr(key, '/');
    if (!slash)
        return 0;
    *slash = '\0';
    return (uint32_t)strtoul(slash + 1, NULL, 10);
}

Berth berth_of_key(const Content *content, const char *key)
{
    char *zone = mem_copy_text(key);
    Berth berth = {.copy = berth_take_copy(zone)};
    berth.def = content_zone(content, zone);
    free(zone);
    return berth;
}

static Tenancy *find_copy(const Berths *berths, const char *zone, uint32_t copy)
{
    for (size_t i = 0; i < berths->tenancies.count; i++) {
        Tenancy *tenancy = &berths->tenancies.items[i];
        if (tenancy->copy == copy && strcmp(tenancy->zone, zone) == 0)
            return tenancy;
    }
    return NULL;
}

/* Its place among the guests, or NULL. */
static uint64_t *find_guest(const Tenancy *tenancy, uint64_t character)
{
    for (size_t i = 0; i < tenancy->guests.count; i++)
        if (tenancy->guests.items[i] == character)
            return &tenancy->guests.items[i];
    return NULL;
}

static Tenancy *find_holding(const Berths *berths, const char *zone, uint64_t character)
{
    for (size_t i = 0; i < berths->tenancies.count; i++) {
        Tenancy *tenancy = &berths->tenancies.items[i];
        if (find_guest(tenancy, character) && strcmp(tenancy->zone, zone) == 0)
            return tenancy;
    }
    return NULL;
}

/* Numbers are reused, so that the store's zones and the metrics' labels stay few. */
static uint32_t lowest_free_copy(const Berths *berths, const char *zone)
{
    size_t count = berths->tenancies.count;
    bool *taken = mem_alloc(count + 2, sizeof *taken);
    for (const Tenancy *tenancy = berths->tenancies.items; count--; tenancy++)
        if (tenancy->copy <= berths->tenancies.count && strcmp(tenancy->zone, zone) == 0)
            taken[tenancy->copy] = true;
    uint32_t copy = 1;
    while (taken[copy])
        copy++;
    free(taken);
    return copy;
}

/* NULL if no more may run. */
static Tenancy *book(Berths *berths, const char *zone, uint32_t copy)
{
    if (berths->tenancies.count >= berths->instances_max)
        return NULL;
    array_push(&berths->tenancies, (Tenancy){mem_copy_text(zone), .copy = copy});
    return &berths->tenancies.items[berths->tenancies.count - 1];
}

static Berth admit(Berths *berths, const ZoneDef *def, const Pb__Pass *pass, uint64_t character)
{
    /* Its own comes first, since a join may be repeated. */
    Tenancy *tenancy = find_holding(berths, def->key, character);
    for (size_t i = 0; !tenancy && i < pass->n_fellows; i++)
        tenancy = find_holding(berths, def->key, pass->fellows[i]);
    if (!tenancy)
        tenancy = book(berths, def->key, lowest_free_copy(berths, def->key));
    return tenancy ? (Berth){def, .copy = tenancy->copy}
                   : (Berth){def->entrance.zone, .is_turned_away = true};
}

static Berth choose_instance(Berths *berths, Berth asked, const Pb__Join *join)
{
    Berth berth = {.def = asked.def->entrance.zone};
    const char *zone = asked.def->key;
    /* That copy holds the character. If it has died doing so, starting it again frees them. */
    if (asked.copy)
        return find_copy(berths, zone, asked.copy) || book(berths, zone, asked.copy) ? asked
                                                                                     : berth;
    Arena arena = {0};
    const Pb__Pass *pass =
        message_unpack(&pb__pass__descriptor, join->pass.data, join->pass.len, &arena);
    if (strcmp(pass->zone, zone) == 0)
        berth = admit(berths, asked.def, pass, join->character);
    arena_free(&arena);
    return berth;
}

static Berth choose(Berths *berths, const Content *content, const Pb__Join *join)
{
    Berth asked = berth_of_key(content, join->zone);
    if (!asked.def || join->to_safety)
        return (Berth){.def = content_safe_zone(content, join->safe_zone)};
    return zone_is_instanced(asked.def) ? choose_instance(berths, asked, join)
                                        : (Berth){.def = asked.def};
}

static void move_guest(Berths *berths, uint64_t character, Berth berth)
{
    for (size_t i = 0; i < berths->tenancies.count; i++) {
        Tenancy *tenancy = &berths->tenancies.items[i];
        uint64_t *guest = find_guest(tenancy, character);
        if (guest)
            *guest = tenancy->guests.items[--tenancy->guests.count];
    }
    Tenancy *entered = find_copy(berths, berth.def->key, berth.copy);
    if (entered)
        array_push(&entered->guests, character);
}

Berth berths_choose(Berths *berths, const Content *content, const Pb__Join *join)
{
    Berth berth = choose(berths, content, join);
    move_guest(berths, join->character, berth);
    return berth;
}

static void free_tenancy(Tenancy *tenancy)
{
    free(tenancy->zone);
    array_free(&tenancy->guests);
}

/* NULL if it is no instance. */
static Tenancy *occupy(Berths *berths, const char *key)
{
    char *zone = mem_copy_text(key);
    uint32_t copy = berth_take_copy(zone);
    if (copy && !find_copy(berths, zone, copy))
        array_push(&berths->tenancies, (Tenancy){mem_copy_text(zone), .copy = copy});
    Tenancy *tenancy = find_copy(berths, zone, copy);
    free(zone);
    return tenancy;
}

void berths_occupy(Berths *berths, const char *key)
{
    occupy(berths, key);
}

void berths_recall(Berths *berths, const char *key, uint64_t character)
{
    Tenancy *tenancy = occupy(berths, key);
    if (tenancy)
        array_push(&tenancy->guests, character);
}

void berths_vacate(Berths *berths, const char *key)
{
    char *zone = mem_copy_text(key);
    uint32_t copy = berth_take_copy(zone);
    Tenancy *tenancy = find_copy(berths, zone, copy);
    free(zone);
    if (!tenancy)
        return;
    free_tenancy(tenancy);
    *tenancy = berths->tenancies.items[--berths->tenancies.count];
}

void berths_free(Berths *berths)
{
    for (size_t i = 0; i < berths->tenancies.count; i++)
        free_tenancy(&berths->tenancies.items[i]);
    array_free(&berths->tenancies);
}
