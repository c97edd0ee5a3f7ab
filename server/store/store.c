#include "store/store.h"

#include <sched.h>
#include <stdatomic.h>

#include "base/clock.h"
#include "base/memory.h"
#include "base/thread.h"
#include "store/characters.h"
#include "store/checkup.h"
#include "store/db.h"
#include "store/ledger.h"
#include "store/migrate.h"
#include "store/standings.h"

enum {
    MAILBOX_BYTES = 8 << 20,
    /* With nothing else to write, how long until the ledger, and what subcommands have changed,
     * are looked at again. The pause between prunings lets a subcommand have the lock. */
    IDLE_MS = 500,
    PRUNE_PAUSE_MS = 20,
    SCRUB_PAUSE_MS = 1000,
};

/* Lives on the stack of the thread that waits for it. */
typedef struct {
    StoreJob *run;
    void *context;
    WriteResult result;
    bool finished;
} Job;

typedef ARRAY(Job *) Jobs;

struct Store {
    char *path;
    Bus *bus;
    bool is_daemon; /* Otherwise the bus is its own, and only wakes the writer. */
    LedgerLimits ledger_limits;
    Mailbox *mailbox;
    pthread_t thread;
    atomic_bool wants_scrub;
    Checkup checkup;

    pthread_mutex_t lock; /* for the four below, and each Job's `finished` */
    pthread_cond_t jobs_finished;
    Jobs waiting;
    ARRAY(Db *) idle_readers;
    bool closing;

    /* The writer's alone. */
    Db *db;
    bool in_transaction;
    int64_t next_scrub_ms;
    Answers answers;
    ARRAY(uint64_t) untold; /* characters whose Standing met a full mailbox */
};

static void begin_part(Store *store)
{
    if (!store->in_transaction)
        db_script(store->db, "BEGIN IMMEDIATE");
    store->in_transaction = true;
    db_savepoint_begin(store->db);
}

/* Whatever happened, there is no transaction afterwards. */
static bool commit(Store *store)
{
    if (store->in_transaction) {
        int64_t began_us = clock_steady_us();
        db_script(store->db, "COMMIT");
        checkup_note_commit(&store->checkup, !db_failed(store->db), began_us);
    }
    bool committed = !db_failed(store->db);
    db_reset(store->db);
    store->in_transaction = false;
    return committed;
}

static void read_letter(void *context, const Pb__Letter *letter)
{
    Store *store = context;
    size_t answered = store->answers.list.count;
    begin_part(store);
    characters_answer(store->db, letter, &store->answers);
    if (!db_savepoint_end(store->db, true))
        store->answers.list.count = answered;
}

static void run_job(Store *store, Job *job)
{
    begin_part(store);
    bool wanted = job->run(store->db, job->context);
    job->result = db_failed(store->db) ? WRITE_FAILED : wanted ? WRITE_COMMITTED : WRITE_DECLINED;
    db_savepoint_end(store->db, wanted);
}

static void check_up(Store *store)
{
    if (!store->is_daemon || !checkup_begin_round(&store->checkup))
        return;
    begin_part(store);
    calendar_save(store->db, &store->checkup.calendar);
    db_savepoint_end(store->db, true);
}

/* False if there was nothing to prune, or it failed. */
static bool prune_ledger(Store *store)
{
    int64_t now_ms = clock_trusted_ms();
    if (!store->is_daemon || !ledger_overflows(store->db, store->ledger_limits, now_ms))
        return false;
    begin_part(store);
    ledger_prune(store->db, store->ledger_limits, now_ms);
    return db_savepoint_end(store->db, true);
}

/* True if the answers now hold the Standing of all who were untold. */
static bool take_standings(Store *store)
{
    if (!store->is_daemon || (!store->untold.count && !standings_have_changed(store->db)))
        return false;
    size_t answered = store->answers.list.count;
    begin_part(store);
    for (size_t i = 0; i < store->untold.count; i++)
        standings_mark_changed(store->db, store->untold.items[i]);
    standings_take_changes(store->db, clock_wall_ms(), &store->answers);
    bool taken = db_savepoint_end(store->db, true);
    if (!taken)
        store->answers.list.count = answered;
    return taken;
}

/* Any other that cannot be posted is dropped, since its asker will ask again. */
static void post_answers(Store *store)
{
    for (size_t i = 0; i < store->answers.list.count; i++) {
        Answer answer = store->answers.list.items[i];
        if (bus_post(store->bus, answer.to, answer.letter) == POST_FULL &&
            answer.letter->kind_case == PB__LETTER__KIND_STANDING)
            array_push(&store->untold, answer.letter->standing->character);
    }
}

/* A zone whose letter fails, alone or with the transaction, hears nothing, and so sends it again.
 * Returns how long the next round can wait. */
static int64_t write_round(Store *store, const Jobs *jobs)
{
    check_up(store);
    mailbox_drain(store->mailbox, read_letter, store);
    for (size_t i = 0; i < jobs->count; i++)
        run_job(store, jobs->items[i]);
    bool took_standings = take_standings(store);
    bool pruned = prune_ledger(store);
    bool committed = commit(store);

    if (committed && took_standings)
        store->untold.count = 0;
    if (committed)
        post_answers(store);
    answers_clear(&store->answers);

    pthread_mutex_lock(&store->lock);
    for (size_t i = 0; i < jobs->count; i++) {
        if (!committed)
            jobs->items[i]->result = WRITE_FAILED;
        jobs->items[i]->finished = true;
    }
    pthread_cond_broadcast(&store->jobs_finished);
    pthread_mutex_unlock(&store->lock);
    return pruned && committed ? PRUNE_PAUSE_MS : IDLE_MS;
}

static void scrub_if_wanted(Store *store)
{
    int64_t now_ms = clock_steady_ms();
    if (now_ms < store->next_scrub_ms || !atomic_exchange(&store->wants_scrub, false))
        return;
    store->next_scrub_ms = now_ms + SCRUB_PAUSE_MS;
    if (!db_empty_log(store->db))
        store->wants_scrub = true;
}

static void *run_writer(void *context)
{
    Store *store = context;
    /* On a shared core, being woken by a zone's letter must not cut that zone's tick short. */
    pthread_setschedparam(pthread_self(), SCHED_BATCH, &(struct sched_param){0});
    int64_t wait_ms = 0;
    for (bool closing = false; !closing;) {
        mailbox_wait(store->mailbox, clock_steady_ms() + wait_ms);
        pthread_mutex_lock(&store->lock);
        Jobs jobs = store->waiting;
        store->waiting = (Jobs){0};
        closing = store->closing;
        pthread_mutex_unlock(&store->lock);

        wait_ms = write_round(store, &jobs);
        array_free(&jobs);
        scrub_if_wanted(store);
    }
    return NULL;
}

static Db *open_writer(const char *path, bool is_alone)
{
    Db *db = db_open(path, true);
    if (!db)
        return NULL;
    if (migrate(db, path) && (!is_alone || characters_free_all(db))) {
        /* Or a savepoint would write each page that it changes to a temporary file first. */
        db_script(db, "PRAGMA temp_store = MEMORY");
        return db;
    }
    db_close(db);
    return NULL;
}

Store *store_open(const char *path, Bus *bus, LedgerLimits ledger_limits)
{
    Db *db = open_writer(path, bus && !bus_node(bus));
    if (!db)
        return NULL;
    Store *store = mem_new(Store);
    store->db = db;
    store->path = mem_copy_text(path);
    store->is_daemon = bus;
    store->ledger_limits = ledger_limits;
    store->bus = bus ? bus : bus_create();
    store->mailbox = mailbox_open(store->bus, ADDRESS_STORE, MAILBOX_BYTES, NULL, NULL);
    mailbox_label(store->mailbox, "store");
    checkup_start(&store->checkup, db);
    pthread_mutex_init(&store->lock, NULL);
    pthread_cond_init(&store->jobs_finished, NULL);
    store->thread = thread_start("store", run_writer, store);
    return store;
}

Store *store_open_beside(const char *path)
{
    return store_open(path, NULL, (LedgerLimits){0});
}

void store_close(Store *store)
{
    pthread_mutex_lock(&store->lock);
    store->closing = true;
    pthread_mutex_unlock(&store->lock);
    mailbox_wake(store->mailbox);
    pthread_join(store->thread, NULL);

    mailbox_close(store->mailbox);
    if (!store->is_daemon)
        bus_destroy(store->bus);
    for (size_t i = 0; i < store->idle_readers.count; i++)
        db_close(store->idle_readers.items[i]);
    array_free(&store->idle_readers);
    /* The writer closes last, since only it can fold the log back into the one file. */
    db_close(store->db);
    answers_free(&store->answers);
    array_free(&store->untold);
    pthread_cond_destroy(&store->jobs_finished);
    pthread_mutex_destroy(&store->lock);
    free(store->path);
    free(store);
}

Db *store_read_begin(Store *store)
{
    pthread_mutex_lock(&store->lock);
    Db *db =
        store->idle_readers.count ? store->idle_readers.items[--store->idle_readers.count] : NULL;
    pthread_mutex_unlock(&store->lock);
    return db ? db : db_open(store->path, false);
}

bool store_read_has_failed(const Db *db)
{
    return db_failed(db);
}

bool store_read_end(Store *store, Db *db)
{
    bool succeeded = !db_failed(db);
    db_reset(db);
    pthread_mutex_lock(&store->lock);
    array_push(&store->idle_readers, db);
    pthread_mutex_unlock(&store->lock);
    return succeeded;
}

WriteResult store_write(Store *store, StoreJob *job, void *context)
{
    Job queued = {.run = job, .context = context};
    pthread_mutex_lock(&store->lock);
    array_push(&store->waiting, &queued);
    mailbox_wake(store->mailbox);
    while (!queued.finished)
        pthread_cond_wait(&store->jobs_finished, &store->lock);
    pthread_mutex_unlock(&store->lock);
    return queued.result;
}

void store_scrub(Store *store)
{
    store->wants_scrub = true;
}

bool store_is_failing(const Store *store)
{
    return store->checkup.is_failing;
}

void store_ask_for_test(Store *store)
{
    store->checkup.is_asked = true;
}
