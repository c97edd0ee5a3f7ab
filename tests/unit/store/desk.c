#include "store/desk.h"

#include <stdio.h>
#include <unistd.h>

#include "protocol/message.h"
#include "store/db.h"
#include "unit.h"

Desk desk;

void desk_set_up(void)
{
    desk = (Desk){.folder = "/tmp/tilehold-XXXXXX", .bus = bus_create()};
    snprintf(desk.path, sizeof desk.path, "%s/test.db", mkdtemp(desk.folder));
    desk.store = store_open(desk.path, desk.bus, ROOMY_LEDGER);
    desk.office = post_office_open(desk.bus, HERE);
    desk_run_sql("INSERT INTO account (name, look) VALUES ('Ada', '{}')");
}

void desk_tear_down(void)
{
    if (desk.store)
        store_close(desk.store);
    post_office_close(&desk.office);
    bus_destroy(desk.bus);
    /* A clean close leaves the one file. */
    ck_assert_int_eq(unlink(desk.path), 0);
    ck_assert_int_eq(rmdir(desk.folder), 0);
}

void desk_restart(LedgerLimits limits)
{
    store_close(desk.store);
    desk.store = store_open(desk.path, desk.bus, limits);
}

static bool run_sql(Db *db, void *sql)
{
    db_script(db, *(const char **)sql);
    return true;
}

WriteResult desk_run_sql(const char *sql)
{
    return store_write(desk.store, run_sql, &sql);
}

const Pb__Letter *desk_ask(const Pb__Letter *letter)
{
    ck_assert_int_eq(bus_post(desk.bus, ADDRESS_STORE, letter), POST_OK);
    return post_office_next(&desk.office);
}

Pb__Lease desk_open_zone(const char *zone)
{
    Pb__Lease lease = PB__LEASE__INIT;
    lease.zone = message_text(zone);
    return *desk_ask(LETTER(OPEN, open, &lease, HERE))->opened;
}
