#include "daemon/staff.h"

#include "simulation.h"
#include "store/pending.h"
#include "store/sanctions.h"

static void grant(Simulation *sim, int64_t account)
{
    const Content *content = sim->content;
    const char *key = one_in(&sim->rng, 3)
                          ? "gold"
                          : content->items[any_below(&sim->rng, content->item_count)].key;
    int32_t count = rng_between(&sim->rng, 1, 40);
    if (pending_add(sim->database.db, account, (Notice){NOTICE(GRANTED), key, .number = count}))
        sim->grants.granted += count;
}

static void rescue(Simulation *sim, int64_t account)
{
    pending_add(sim->database.db, account, (Notice){.kind = NOTICE(RESCUED)});
}

/* Neither this nor the next may depend on the real clock, which the store reads. */
static void mute_or_unmute(Simulation *sim, int64_t account)
{
    if (one_in(&sim->rng, 5))
        sanctions_impose(sim->database.db, &(Sanction){SANCTION_MUTE, .account = account}, 1);
    else
        sanctions_lift(sim->database.db, account, SANCTION_MUTE, 1);
}

static void make_new_or_old(Simulation *sim, int64_t account)
{
    db_run(sim->database.db, "UPDATE policy SET quiet_minutes = 1", NULL);
    db_run(sim->database.db, "UPDATE account SET created_ms = ? WHERE id = ?",
           DB_VALUES(db_int(one_in(&sim->rng, 5) ? INT64_MAX : 0), db_int(account)));
}

void staff_act(Simulation *sim)
{
    static void (*const DEEDS[])(Simulation *, int64_t) = {
        grant, grant, grant, rescue, mute_or_unmute, make_new_or_old,
    };
    void (*deed)(Simulation *, int64_t) = any_of(&sim->rng, DEEDS);
    deed(sim, 1 + any_below(&sim->rng, CHARACTERS));
}

void staff_audit(Simulation *sim)
{
    sqlite3_stmt *row =
        db_query(sim->database.db, "SELECT sum(number) FROM pending WHERE kind = 'GRANTED'", NULL);
    int64_t waiting = sqlite3_column_int64(row, 0);
    expect(sim, sim->grants.entered + waiting == sim->grants.granted,
           "of %" PRId64 " granted, %" PRId64 " have arrived and %" PRId64 " wait",
           sim->grants.granted, sim->grants.entered, waiting);
}
