#include "cluster/roster.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>

#include "base/table.h"

enum { SILENT_SWEEPS_MAX = 3 };

typedef struct {
    LeaseKey key;
    Holder holder;
    int silent_sweeps;
} Entry;

struct Roster {
    void (*on_change)(void *context);
    void *context;
    atomic_bool is_settled;
    pthread_mutex_t lock;
    Table entries; /* by the hash of the key */
};

Roster *roster_create(void (*on_change)(void *context), void *context)
{
    Roster *roster = mem_new(Roster);
    roster->on_change = on_change;
    roster->context = context;
    pthread_mutex_init(&roster->lock, NULL);
    return roster;
}

void roster_destroy(Roster *roster)
{
    size_t cursor = 0;
    for (Entry *entry; (entry = table_next(&roster->entries, &cursor));)
        free(entry);
    table_free(&roster->entries);
    pthread_mutex_destroy(&roster->lock);
    free(roster);
}

/* Under the lock. True if it is news of a node. */
static bool put(Roster *roster, const char *key, const Holder *holder)
{
    Entry *entry = table_get(&roster->entries, lease_key_hash(key));
    Holder before = entry ? entry->holder : (Holder){0}, after = holder ? *holder : (Holder){0};
    free(entry);
    table_remove(&roster->entries, lease_key_hash(key));
    if (holder) {
        entry = mem_new(Entry);
        snprintf(entry->key.text, sizeof entry->key.text, "%s", key);
        entry->holder = after;
        table_put(&roster->entries, lease_key_hash(key), entry);
    }
    return !*before.zone && !*after.zone &&
           (before.node != after.node || before.state != after.state);
}

void roster_note(void *context, const char *key, const Holder *holder)
{
    Roster *roster = context;
    pthread_mutex_lock(&roster->lock);
    bool is_news = put(roster, key, holder);
    pthread_mutex_unlock(&roster->lock);
    if (is_news)
        roster->on_change(roster->context);
}

/* Unless it has been renewed while the bucket was being asked. */
static void correct(Roster *roster, const char *key, const Holder *holder)
{
    pthread_mutex_lock(&roster->lock);
    const Entry *entry = table_get(&roster->entries, lease_key_hash(key));
    bool is_wrong =
        entry && entry->silent_sweeps && (!holder || holder->node != entry->holder.node);
    bool is_news = is_wrong && put(roster, key, holder);
    pthread_mutex_unlock(&roster->lock);
    if (is_news)
        roster->on_change(roster->context);
}

void roster_sweep(Roster *roster, Bucket *bucket)
{
    ARRAY(LeaseKey) silent = {0};
    pthread_mutex_lock(&roster->lock);
    size_t cursor = 0;
    for (Entry *entry; (entry = table_next(&roster->entries, &cursor));)
        if (++entry->silent_sweeps > SILENT_SWEEPS_MAX)
            array_push(&silent, entry->key);
    pthread_mutex_unlock(&roster->lock);

    for (size_t i = 0; i < silent.count; i++) {
        Holder holder;
        LeaseState state = bucket_read(bucket, silent.items[i].text, &holder);
        if (state == LEASE_UNKNOWN)
            break;
        correct(roster, silent.items[i].text, state == LEASE_HELD ? &holder : NULL);
    }
    array_free(&silent);
    roster->is_settled = true;
}

bool roster_is_settled(const Roster *roster)
{
    return roster->is_settled;
}

bool roster_find(Roster *roster, LeaseKey key, Holder *holder)
{
    pthread_mutex_lock(&roster->lock);
    const Entry *entry = table_get(&roster->entries, lease_key_hash(key.text));
    if (entry)
        *holder = entry->holder;
    pthread_mutex_unlock(&roster->lock);
    return entry;
}

static Holders list(Roster *roster, bool of_zones)
{
    Holders holders = {0};
    pthread_mutex_lock(&roster->lock);
    size_t cursor = 0;
    for (const Entry *entry; (entry = table_next(&roster->entries, &cursor));)
        if ((*entry->holder.zone != '\0') == of_zones)
            array_push(&holders, entry->holder);
    pthread_mutex_unlock(&roster->lock);
    return holders;
}

Holders roster_nodes(Roster *roster)
{
    return list(roster, false);
}

Holders roster_zones(Roster *roster)
{
    return list(roster, true);
}
