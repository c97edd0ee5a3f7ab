/* database.h: the store's own code and tables, in memory, without the store's thread. */
#pragma once

#include "common.h"
#include "store/answers.h"
#include "store/db.h"

typedef struct {
    Db *db;
    Answers answers;
} Database;

/* An empty one, in memory. */
Db *database_create(void);

/* Does what the letter asks, in a transaction that now and then fails, and has the oracle look at
 * the result. The answers last until the next call. */
const Answers *database_answer(Simulation *sim, const Pb__Letter *letter);
/* As when the daemon starts. */
void database_restart(Simulation *sim);
/* Adds all but the ledger's dates to the run's digest. */
void database_digest(Simulation *sim);
