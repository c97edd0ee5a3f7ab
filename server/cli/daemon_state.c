/* The layers of the daemon that rest on its state folder. */
#include <inttypes.h>

#include "base/log.h"
#include "cli/chosen_packs.h"
#include "cli/daemon.h"
#include "cli/state.h"
#include "store/backup_schedule.h"
#include "store/players.h"

static void recall_guest(void *berths, const char *instance, uint64_t character)
{
    berths_recall(berths, instance, character);
}

/* Instances outlive home, and the rest of a party must still be let into theirs. */
static Placer *start_placer(Daemon *daemon, size_t instances_max)
{
    Berths berths = {.instances_max = instances_max};
    Db *db = store_read_begin(daemon->store);
    if (db) {
        players_visit_guests(db, recall_guest, &berths);
        store_read_end(daemon->store, db);
    }
    return cluster_start_placer(daemon->cluster, daemon->library, berths);
}

static bool run_world(Daemon *daemon)
{
    daemon->social = social_start(daemon->bus, daemon->store);
    size_t instances_max = (size_t)daemon->settings->instances_max;
    Host *host =
        host_start(daemon->bus, daemon->library, daemon->settings->zone_limits, instances_max);
    Placer *placer = daemon->cluster ? start_placer(daemon, instances_max) : NULL;
    bool served = daemon_run_ports(daemon);
    if (placer)
        placer_stop(placer);
    bool saved = host_stop(host);
    social_stop(daemon->social);
    return served && saved;
}

static bool run_backups(Daemon *daemon, const char *database)
{
    BackupSchedule *schedule = backup_schedule_start(database, &daemon->settings->backups);
    bool succeeded = run_world(daemon);
    backup_schedule_stop(schedule);
    return succeeded;
}

static bool run_store(Daemon *daemon)
{
    char *path = state_database_path(daemon->settings->state);
    if (state_prepare(daemon->settings))
        daemon->store = store_open(path, daemon->bus, daemon->settings->ledger_limits);

    bool succeeded = daemon->store && run_backups(daemon, path);
    free(path);
    if (daemon->store)
        store_close(daemon->store);
    return succeeded;
}

static Library *load_content(const Daemon *daemon, const Edits *published)
{
    const Vetting *vetting = daemon->cluster ? cluster_vetting(daemon->cluster) : NULL;
    Faults faults;
    ChosenPacks chosen = chosen_packs_open(daemon->settings, published, vetting, &faults);
    faults_log(&faults);
    faults_free(&faults);
    if (chosen.load_alone)
        log_error("version %" PRId64 " of what builders have published does not load with these "
                  "packs: " WITHOUT_PUBLISHED_ADVICE,
                  published->version);
    return chosen.library;
}

/* Before the store opens, so that faulty packs upgrade no database. */
bool daemon_run_state(Daemon *daemon)
{
    const Settings *settings = daemon->settings;
    Edits published = {0};
    Verdict verdict;
    if (settings->without_published)
        log_warning("what builders have published is left out, until they publish or restore; "
                    "remove without-published before the next start");
    if (settings->without_published ||
        state_read_published(settings->state, &published, &verdict) ||
        state_is_usable(settings, &verdict))
        daemon->library = load_content(daemon, &published);
    edits_free(&published);
    if (!daemon->library)
        return false;
    bool succeeded = run_store(daemon);
    library_close(daemon->library);
    return succeeded;
}
