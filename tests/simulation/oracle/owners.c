#include "oracle/owners.h"

#include "simulation.h"

void owners_read(Simulation *sim)
{
    Db *db = sim->database.db;
    Owners *owners = &sim->owners;
    *owners = (Owners){0};
    const char *sql = "SELECT account, owner FROM character WHERE owner IS NOT NULL";
    for (sqlite3_stmt *row = db_query(db, sql, NULL); row; row = db_next(db))
        owners->of[sqlite3_column_int(row, 0)] = berth_of_key(sim->content, db_column_text(row, 1));
    sql = "SELECT key, epoch FROM zone";
    for (sqlite3_stmt *row = db_query(db, sql, NULL); row; row = db_next(db))
        owners->epochs[zones_number(sim, db_column_text(row, 0))] =
            (uint64_t)sqlite3_column_int64(row, 1);
}

void owners_follow(Simulation *sim, const Pb__Letter *letter)
{
    bool could_change = letter->kind_case != PB__LETTER__KIND_BATCH;
    for (size_t i = 0; !could_change && i < letter->batch->n_saves; i++)
        could_change = letter->batch->saves[i]->release;
    if (could_change)
        owners_read(sim);
}

void owners_check(Simulation *sim)
{
    int worlds[CHARACTERS + 1] = {0}, saving_worlds[CHARACTERS + 1] = {0};
    for (size_t i = 0; i < sim->zones.running.count; i++) {
        const Zone *zone = sim->zones.running.items[i].zone;
        uint64_t epoch = zone->saves.lease.epoch;
        bool can_save = epoch && epoch == sim->owners.epochs[zones_number(sim, zone->key)];
        for (size_t j = 0; j < zone->residents.count; j++) {
            uint64_t character = zone->residents.items[j]->character;
            if (!zone->residents.items[j]->player)
                continue;
            sim->coverage->happenings[SEEN_TWO_WORLDS] += ++worlds[character] == 2;
            Berth owner = sim->owners.of[character];
            saving_worlds[character] += can_save;
            expect(sim, saving_worlds[character] <= 1,
                   "character %" PRIu64 " is in two worlds that can save", character);
            expect(sim,
                   !can_save ||
                       (owner.def && owner.def->id == zone->def->id && owner.copy == zone->copy),
                   "character %" PRIu64 " is in %s, which does not own it", character, zone->key);
        }
    }
}

void owners_check_none(Simulation *sim)
{
    owners_read(sim);
    for (uint64_t character = 1; character <= CHARACTERS; character++)
        expect(sim, !sim->owners.of[character].def, "character %" PRIu64 " was never released",
               character);
}
