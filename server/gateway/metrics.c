#include "gateway/metrics.h"

#include <inttypes.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <time.h>
#include <uv.h>

#include "base/tally.h"

typedef struct {
    Figure figure;
    const char *name, *labels;
    const char *type, *help; /* NULL in a row that continues the one before */
} Row;

static const Row FIGURES[] = {
    {GAUGE_HEALTHY, "tilehold_healthy", "", "gauge", "1 while /healthz succeeds."},
    {GAUGE_PLAYERS, "tilehold_players", "", "gauge", "Players online, entering or leaving."},
    {GAUGE_SOCKETS, "tilehold_sockets", "", "gauge", "Open WebSockets."},
    {GAUGE_LOAD_LEVEL, "tilehold_load_level", "", "gauge", "0 easy, 1 busy, 2 slowed, 3 full."},
    {GAUGE_DATE_DOUBTED, "tilehold_clock_doubted", "", "gauge",
     "1 while a jump of the system's clock is not trusted."},
    {GAUGE_LAST_BACKUP_S, "tilehold_last_backup_timestamp_seconds", "", "gauge",
     "When the last good backup was taken, or 0."},
    {COUNTER_LOGINS_ACCEPTED, "tilehold_logins_total", "{result=\"accepted\"}", "counter",
     "Attempts to log in with a password."},
    {COUNTER_LOGINS_REFUSED, "tilehold_logins_total", .labels = "{result=\"refused\"}"},
    {COUNTER_MAILS_SENT, "tilehold_mails_total", "{result=\"sent\"}", "counter",
     "Mails that were sent, put off to be tried again, or given up."},
    {COUNTER_MAILS_DEFERRED, "tilehold_mails_total", .labels = "{result=\"deferred\"}"},
    {COUNTER_MAILS_FAILED, "tilehold_mails_total", .labels = "{result=\"failed\"}"},
    {COUNTER_COMMITS_FAILED, "tilehold_commit_failures_total", "", "counter",
     "Transactions that could not be written."},
    {COUNTER_LOG_LINES_LOST, "tilehold_log_lines_lost_total", "", "counter",
     "Lines that the log's reader did not take."},
};

static const Row CLUSTER_FIGURES[] = {
    {GAUGE_NATS_CONNECTED, "tilehold_nats_connected", "", "gauge",
     "1 while a NATS server answers."},
    {GAUGE_LEASE_HELD, "tilehold_lease_held", "", "gauge", "1 while this node renews its leases."},
    {GAUGE_HOME_NODES, "tilehold_nodes", "{role=\"home\"}", "gauge",
     "Nodes that this one knows to be serving."},
    {GAUGE_GATEWAY_NODES, "tilehold_nodes", .labels = "{role=\"gateway\"}"},
    {GAUGE_ZONES_NODES, "tilehold_nodes", .labels = "{role=\"zones\"}"},
    {GAUGE_ZONES_RUNNING, "tilehold_node_zones", "", "gauge", "Zones running on this node."},
    {GAUGE_CHARACTERS, "tilehold_node_characters", "", "gauge", "Characters in those zones."},
    {COUNTER_CROSSINGS, "tilehold_nats_sent_messages_total", "", "counter",
     "Messages sent to other nodes."},
    {COUNTER_CROSSING_BYTES, "tilehold_nats_sent_bytes_total", "", "counter", "Their size."},
    {COUNTER_GAPS, "tilehold_gaps_total", "", "counter",
     "Times that this node and another have had to catch up."},
};

static void describe(FILE *out, const char *name, const char *type, const char *help)
{
    fprintf(out, "# HELP %s %s\n# TYPE %s %s\n", name, help, name, type);
}

static void put_lone(FILE *out, const char *name, const char *type, const char *help, double value)
{
    describe(out, name, type, help);
    fprintf(out, "%s %.15g\n", name, value);
}

static void put_labelled(FILE *out, const char *name, const char *label, const char *text,
                         int64_t value)
{
    fprintf(out, "%s{%s=\"", name, label);
    for (; *text; text++) {
        if (*text == '"' || *text == '\\' || *text == '\n')
            fputc('\\', out);
        fputc(*text == '\n' ? 'n' : *text, out);
    }
    fprintf(out, "\"} %" PRId64 "\n", value);
}

static void put_rows(FILE *out, const Row *rows, size_t count)
{
    for (const Row *row = rows; row < rows + count; row++) {
        if (row->type)
            describe(out, row->name, row->type, row->help);
        fprintf(out, "%s%s %" PRId64 "\n", row->name, row->labels, tally_figure(row->figure));
    }
}

static void put_node(FILE *out, const char *role)
{
    describe(out, "tilehold_node_info", "gauge", "What this node does in its cluster.");
    put_labelled(out, "tilehold_node_info", "role", role, 1);
    put_rows(out, CLUSTER_FIGURES, COUNT_OF(CLUSTER_FIGURES));
}

static void put_figures(FILE *out)
{
    put_rows(out, FIGURES, COUNT_OF(FIGURES));
    put_lone(out, "tilehold_loop_busy_ratio", "gauge", "How busy the event loop has just been.",
             (double)tally_figure(GAUGE_LOOP_BUSY_PERCENT) / 100);
}

static void put_statuses(FILE *out)
{
    const char *name = "tilehold_http_responses_total";
    describe(out, name, "counter", "Answers on the game's port, but for accepted upgrades.");
    for (unsigned status = TALLY_STATUS_FIRST; status <= TALLY_STATUS_LAST; status++)
        if (tally_status(status))
            fprintf(out, "%s{status=\"%u\"} %" PRId64 "\n", name, status, tally_status(status));
}

static void put_times(FILE *out, const char *name, const char *help, Timing timing)
{
    describe(out, name, "histogram", help);
    Times times = tally_times(timing);
    int64_t count = 0;
    for (int i = 0; i < TALLY_BUCKETS - 1; i++) {
        count += times.buckets[i];
        fprintf(out, "%s_bucket{le=\"%g\"} %" PRId64 "\n", name, (double)TALLY_BOUNDS_US[i] / 1e6,
                count);
    }
    count += times.buckets[TALLY_BUCKETS - 1];
    fprintf(out, "%s_bucket{le=\"+Inf\"} %" PRId64 "\n", name, count);
    fprintf(out, "%s_sum %.6f\n", name, (double)times.sum_us / 1e6);
    fprintf(out, "%s_count %" PRId64 "\n", name, count);
}

static void put_zones(FILE *out, Census *census)
{
    const char *name = "tilehold_zone_players";
    describe(out, name, "gauge", "Players in each zone that has run since the start.");
    Headcounts zones = census_headcounts(census, census_now_ms(census));
    int occupied = 0;
    for (size_t i = 0; i < zones.count; i++) {
        put_labelled(out, name, "zone", zones.items[i].zone, zones.items[i].players);
        occupied += zones.items[i].players > 0;
    }
    array_free(&zones);
    put_lone(out, "tilehold_zones_occupied", "gauge", "Zones with players.", occupied);
}

static double size_of(const char *path)
{
    struct stat file;
    return stat(path, &file) == 0 ? (double)file.st_size : 0;
}

static void put_disk(FILE *out, const char *database_path)
{
    char *log_path = mem_format("%s-wal", database_path);
    put_lone(out, "tilehold_database_bytes", "gauge", "The database, with its write-ahead log.",
             size_of(database_path) + size_of(log_path));
    free(log_path);
    struct statvfs disk;
    if (statvfs(database_path, &disk) == 0)
        put_lone(out, "tilehold_disk_free_bytes", "gauge", "Room on the database's disk.",
                 (double)disk.f_bavail * (double)disk.f_frsize);
}

static void put_process(FILE *out, int64_t started_ms)
{
    put_lone(out, "process_start_time_seconds", "gauge", "When the daemon started.",
             (double)started_ms / 1000);
    put_lone(out, "process_cpu_seconds_total", "counter", "Processor time, user and system.",
             (double)clock() / CLOCKS_PER_SEC);
    size_t resident = 0;
    if (uv_resident_set_memory(&resident) == 0)
        put_lone(out, "process_resident_memory_bytes", "gauge", "Memory in use.", (double)resident);
    struct rlimit limit;
    if (getrlimit(RLIMIT_NOFILE, &limit) == 0)
        put_lone(out, "process_max_fds", "gauge", "The limit on open files.",
                 (double)limit.rlim_cur);
    /* Linux gives the count as a size from 6.2 on. Listing thousands would hold up the loop. */
    double open_files = size_of("/proc/self/fd");
    if (open_files > 0)
        put_lone(out, "process_open_fds", "gauge", "Open files and sockets.", open_files);
}

char *metrics_text(const Metrics *metrics)
{
    char *text = NULL;
    size_t size = 0;
    FILE *out = mem_or_abort(open_memstream(&text, &size));
    describe(out, "tilehold_build_info", "gauge", "The version that is running.");
    put_labelled(out, "tilehold_build_info", "version", TILEHOLD_VERSION, 1);
    put_figures(out);
    put_statuses(out);
    put_times(out, "tilehold_tick_duration_seconds", "The work of a zone's tick.", TIMING_TICK);
    put_times(out, "tilehold_commit_duration_seconds", "Writing a transaction to disk.",
              TIMING_COMMIT);
    if (metrics->census) {
        put_zones(out, metrics->census);
        put_disk(out, metrics->database_path);
    }
    if (metrics->role)
        put_node(out, metrics->role);
    put_process(out, metrics->started_ms);
    fclose(out);
    return mem_or_abort(text);
}
