/* Usage: home_load NATS_URL PLAN ERRAND
 * Joins a cluster as its only zone host, and keeps home busy until it is killed. PLAN is a JSON
 * file. Once all have entered, it prints each second how many errands have been done. */
#include <err.h>
#include <inttypes.h>
#include <jansson.h>
#include <stdio.h>
#include <string.h>

#include "base/clock.h"
#include "cluster/cluster.h"
#include "errands.h"

enum { MAILBOX_BYTES = 64 << 20, REPORT_MS = 1000, LOOK_MS = 100 };

static Errand read_errand(const char *name)
{
    for (Errand errand = 0; ERRAND_NAMES[errand]; errand++)
        if (strcmp(ERRAND_NAMES[errand], name) == 0)
            return errand;
    errx(2, "there is no errand %s", name);
}

/* The JSON lasts as long as the process. */
static void read_plan(Load *load, const char *path)
{
    json_t *zones, *characters, *each;
    if (json_unpack(json_load_file(path, 0, NULL), "{so so}", "zones", &zones, "characters",
                    &characters) < 0)
        errx(2, "%s is no plan", path);
    size_t i;
    json_array_foreach(zones, i, each) {
        ZoneOfLoad zone = {.lease = PB__LEASE__INIT};
        zone.lease.zone = mem_copy_text(json_string_value(each));
        array_push(&load->zones, zone);
    }
    json_array_foreach(characters, i, each) {
        json_int_t id, zone;
        const char *name, *cookie;
        if (json_unpack(each, "[IssI]", &id, &name, &cookie, &zone) < 0)
            errx(2, "character %zu is malformed", i);
        Character character = {(uint64_t)id, .name = name, cookie, .zone = (size_t)zone};
        array_push(&load->characters, character);
    }
    for (i = 0; i < load->characters.count; i++)
        table_put(&load->by_id, load->characters.items[i].id, &load->characters.items[i]);
}

int main(int argc, char **argv)
{
    if (argc != 4)
        errx(2, "usage: home_load NATS_URL PLAN ERRAND");
    static Load load;
    load = (Load){bus_create(), .errand = read_errand(argv[3])};
    read_plan(&load, argv[2]);
    static ClusterSettings settings = {NODE_ZONES, .world = "tilehold", .name = "load"};
    array_push(&settings.urls, argv[1]);
    Cluster *cluster = cluster_join(&settings, load.bus);
    if (!cluster)
        return 1;
    load.address = bus_own(load.bus, ADDRESS_HOST);
    Mailbox *mailbox = mailbox_open(load.bus, load.address, MAILBOX_BYTES, NULL, NULL);
    cluster_serve(cluster, NULL);

    getchar(); /* The driver says when home has heard of us. */
    errands_start(&load);
    for (int64_t reports_ms = 0;;) {
        mailbox_wait(mailbox, clock_steady_ms() + LOOK_MS);
        mailbox_drain(mailbox, errands_read, &load);
        errands_send_batches(&load);
        if (load.entered == load.characters.count && clock_steady_ms() >= reports_ms) {
            reports_ms = clock_steady_ms() + REPORT_MS;
            printf("%" PRIu64 "\n", load.done);
            fflush(stdout);
        }
    }
}
