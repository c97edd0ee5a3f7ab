#include "social/social.h"

#include "base/clock.h"
#include "base/log.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "base/thread.h"
#include "social/hub.h"

enum { KEEPING_PAUSE_MS = 2000 };

struct Social {
    Bus *bus;
    Store *store;
    Mailbox *mailbox;
    pthread_t thread;
    Hub *hub;
    Transcript *transcript;
    Directory *directory;
    Census *census;
    uint64_t changes_kept; /* of the parties, when they were last written; and that time */
    int64_t kept_ms;
    bool stopping;
};

/* Has the hub read a letter or, with none, do what is due. */
static void run_hub(Social *social, const Pb__Letter *letter)
{
    Db *db = store_read_begin(social->store);
    if (letter)
        hub_read(social->hub, db, letter, clock_steady_ms());
    else
        hub_tend(social->hub, db, clock_steady_ms());
    if (db)
        store_read_end(social->store, db);
}

static void read_letter(void *context, const Pb__Letter *letter)
{
    Social *social = context;
    if (letter->kind_case == PB__LETTER__KIND_PULSE)
        census_note(social->census, letter->pulse, census_now_ms(social->census));
    else if (letter->kind_case == PB__LETTER__KIND_STOP)
        social->stopping = true;
    else
        run_hub(social, letter);
}

static bool write_parties(Db *db, void *members)
{
    kept_parties_write(db, *(KeptMembers *)members);
    return true;
}

/* A cluster's players play on through a crash of this process, and would miss their parties. */
static bool keeps_parties_always(const Social *social)
{
    return bus_node(social->bus);
}

/* Unless they are kept up to date, a later crash would bring back parties that had since ended. */
static void restore_parties(Social *social)
{
    Db *db = store_read_begin(social->store);
    if (!db)
        return;
    Arena arena = {0};
    KeptMembers kept = kept_parties_read(db, &arena);
    store_read_end(social->store, db);
    if (kept.count &&
        (keeps_parties_always(social) ||
         store_write(social->store, write_parties, &(KeptMembers){0}) == WRITE_COMMITTED))
        hub_restore_parties(social->hub, kept, clock_steady_ms());
    array_free(&kept);
    arena_free(&arena);
}

static void keep_parties(Social *social)
{
    Arena arena = {0};
    KeptMembers kept = hub_list_parties(social->hub, &arena);
    bool is_needless = !kept.count && !keeps_parties_always(social);
    if (is_needless || store_write(social->store, write_parties, &kept) == WRITE_COMMITTED)
        social->changes_kept = hub_party_changes(social->hub);
    else if (social->stopping)
        log_error("the parties could not be saved, and have ended");
    social->kept_ms = clock_steady_ms();
    array_free(&kept);
    arena_free(&arena);
}

static int64_t keeping_due_ms(const Social *social)
{
    bool is_owed =
        keeps_parties_always(social) && hub_party_changes(social->hub) != social->changes_kept;
    return is_owed ? social->kept_ms + KEEPING_PAUSE_MS : CLOCK_NEVER;
}

static void *run(void *context)
{
    Social *social = context;
    while (!social->stopping) {
        int64_t expires_ms = transcript_expire(social->transcript, clock_steady_ms());
        mailbox_wait(social->mailbox,
                     min64(min64(expires_ms, keeping_due_ms(social)), hub_due_ms(social->hub)));
        mailbox_drain(social->mailbox, read_letter, social);
        if (clock_steady_ms() >= hub_due_ms(social->hub))
            run_hub(social, NULL);
        if (clock_steady_ms() >= keeping_due_ms(social))
            keep_parties(social);
    }
    return NULL;
}

Social *social_start(Bus *bus, Store *store)
{
    Social *social = mem_new(Social);
    social->bus = bus;
    social->store = store;
    social->transcript = transcript_create();
    social->directory = directory_create();
    social->census = census_create(clock_wall_ms());
    social->hub = hub_create(bus, social->transcript, social->directory);
    restore_parties(social);
    social->mailbox = mailbox_open(bus, ADDRESS_SOCIAL, USUAL_MAILBOX_BYTES, NULL, NULL);
    mailbox_label(social->mailbox, "chat");
    social->thread = thread_start("social", run, social);
    return social;
}

void social_stop(Social *social)
{
    bus_post_stop(social->bus, ADDRESS_SOCIAL);
    pthread_join(social->thread, NULL);
    mailbox_close(social->mailbox);
    keep_parties(social);
    hub_destroy(social->hub);
    transcript_destroy(social->transcript);
    directory_destroy(social->directory);
    census_destroy(social->census);
    free(social);
}

Transcript *social_transcript(const Social *social)
{
    return social->transcript;
}

Directory *social_directory(const Social *social)
{
    return social->directory;
}

Census *social_census(const Social *social)
{
    return social->census;
}
