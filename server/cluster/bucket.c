#include "cluster/bucket.h"

#include <string.h>

enum { PATIENCE_MS = 1000, COPIES = 3, NS_A_MS = 1000000 };

struct Bucket {
    Wire *wire;
    jsCtx *stream;
    kvStore *store;
    int copies;
    char *echo_prefix; /* of the subjects on which the servers repeat each write */
    Ear *ear;
    LeaseWatcher *watch;
    void *watch_context;
};

/* A watcher would be a consumer on one server, and fall silent for long if that one died. */
static natsStatus create(const Bucket *bucket, kvStore **store)
{
    const char *world = wire_world(bucket->wire);
    char *writes = mem_format("$KV.%s.>", world), *echoes = mem_format("%s>", bucket->echo_prefix);
    kvConfig config;
    kvConfig_Init(&config);
    config.Bucket = world;
    config.History = 1;
    config.TTL = (int64_t)LEASE_LASTS_MS * NS_A_MS;
    config.Replicas = bucket->copies;
    config.RePublish = &(jsRePublish){writes, .Destination = echoes};
    natsStatus status = js_CreateKeyValue(store, bucket->stream, &config);
    free(echoes);
    free(writes);
    return status;
}

/* With no copies, it is not created. */
static Bucket *open_with(Wire *wire, int copies, Trouble *trouble)
{
    Bucket *bucket = mem_new(Bucket);
    *bucket =
        (Bucket){wire, .copies = copies, .echo_prefix = mem_format("%s.leases.", wire_world(wire))};
    jsOptions options;
    jsOptions_Init(&options);
    options.Wait = PATIENCE_MS;
    natsStatus status = natsConnection_JetStream(&bucket->stream, wire_connection(wire), &options);
    if (!status)
        status = js_KeyValue(&bucket->store, bucket->stream, wire_world(wire));
    if (status && bucket->stream && copies)
        status = create(bucket, &bucket->store);
    if (!status)
        return bucket;
    *trouble = status == NATS_NOT_FOUND && !copies ? (Trouble){0} : trouble_of(status);
    bucket_close(bucket);
    return NULL;
}

Bucket *bucket_open(Wire *wire, size_t server_count, Trouble *trouble)
{
    return open_with(wire, server_count >= COPIES ? COPIES : 1, trouble);
}

Bucket *bucket_find(Wire *wire, Trouble *trouble)
{
    return open_with(wire, 0, trouble);
}

void bucket_close(Bucket *bucket)
{
    wire_stop_listening(bucket->ear);
    kvStore_Destroy(bucket->store);
    jsCtx_Destroy(bucket->stream);
    free(bucket->echo_prefix);
    free(bucket);
}

void bucket_mend(Bucket *bucket)
{
    kvStore *store = NULL;
    if (js_KeyValue(&store, bucket->stream, wire_world(bucket->wire)) == NATS_NOT_FOUND)
        create(bucket, &store);
    kvStore_Destroy(store);
}

/* The revision of one that is not there is 0. */
static LeaseState read_lease(Bucket *bucket, const char *key, Holder *holder, uint64_t *revision)
{
    kvEntry *entry = NULL;
    natsStatus status = kvStore_Get(&entry, bucket->store, key);
    if (status && status != NATS_NOT_FOUND)
        return LEASE_UNKNOWN;
    *revision = entry ? kvEntry_Revision(entry) : 0;
    bool is_held =
        entry && holder_read(kvEntry_Value(entry), (size_t)kvEntry_ValueLen(entry), holder);
    kvEntry_Destroy(entry);
    return is_held ? LEASE_HELD : LEASE_FREE;
}

LeaseState bucket_read(Bucket *bucket, const char *key, Holder *holder)
{
    return read_lease(bucket, key, holder, &(uint64_t){0});
}

/* NATS_ERR if the lease is no longer at that revision. */
static natsStatus write_lease(Bucket *bucket, const char *key, const Holder *holder,
                              uint64_t *revision)
{
    char *text = holder_write(holder);
    uint64_t next = 0;
    natsStatus status = *revision ? kvStore_UpdateString(&next, bucket->store, key, text, *revision)
                                  : kvStore_CreateString(&next, bucket->store, key, text);
    free(text);
    if (!status)
        *revision = next;
    return status;
}

Grip bucket_hold(Bucket *bucket, const char *key, const Holder *holder, uint64_t *revision)
{
    bool had_it = *revision;
    natsStatus status = write_lease(bucket, key, holder, revision);
    if (status != NATS_ERR)
        return status ? GRIP_UNKNOWN : had_it ? GRIP_KEPT : GRIP_TAKEN;

    /* It may yet be ours, by a write whose answer was lost. */
    Holder found;
    uint64_t latest = 0;
    LeaseState state = read_lease(bucket, key, &found, &latest);
    if (state == LEASE_HELD && found.node != holder->node)
        return GRIP_RIVAL;
    if (state == LEASE_UNKNOWN || write_lease(bucket, key, holder, &latest))
        return GRIP_UNKNOWN;
    *revision = latest;
    return GRIP_TAKEN;
}

/* A delete would not check the revision. */
void bucket_give_up(Bucket *bucket, const char *key, uint64_t revision)
{
    kvStore_UpdateString(NULL, bucket->store, key, "", revision);
}

static void hear_echo(void *context, natsMsg *message)
{
    Bucket *bucket = context;
    Holder holder;
    bool is_held =
        holder_read(natsMsg_GetData(message), (size_t)natsMsg_GetDataLength(message), &holder);
    bucket->watch(bucket->watch_context, natsMsg_GetSubject(message) + strlen(bucket->echo_prefix),
                  is_held ? &holder : NULL);
}

static bool list_leases(Bucket *bucket, const char *prefix)
{
    kvKeysList keys = {0};
    bool is_whole = !kvStore_Keys(&keys, bucket->store, &(kvWatchOptions){.Timeout = PATIENCE_MS});
    for (int i = 0; is_whole && i < keys.Count; i++) {
        Holder holder;
        bool is_wanted = strncmp(keys.Keys[i], prefix, strlen(prefix)) == 0;
        LeaseState state = is_wanted ? bucket_read(bucket, keys.Keys[i], &holder) : LEASE_FREE;
        if (state == LEASE_HELD)
            bucket->watch(bucket->watch_context, keys.Keys[i], &holder);
        is_whole = state != LEASE_UNKNOWN;
    }
    kvKeysList_Destroy(&keys);
    return is_whole;
}

bool bucket_watch(Bucket *bucket, const char *prefix, LeaseWatcher *watch, void *context)
{
    bucket->watch = watch;
    bucket->watch_context = context;
    if (!list_leases(bucket, prefix))
        return false;
    char *subject = mem_format("%s%s>", bucket->echo_prefix, prefix);
    bucket->ear = wire_listen(bucket->wire, subject, hear_echo, bucket);
    free(subject);
    return true;
}
