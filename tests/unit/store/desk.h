/* desk.h: a daemon's store on a fresh database with one account, and a zone's place before it. */
#pragma once

#include "post_office.h"
#include "store/store.h"

enum { HERE = ADDRESS_FIRST_ZONE, ADA = 1 };

typedef struct {
    char folder[32], path[64];
    Bus *bus;
    Store *store; /* NULL if it would not open */
    PostOffice office;
} Desk;

extern Desk desk;

/* A fixture, for tcase_add_checked_fixture. */
void desk_set_up(void);
void desk_tear_down(void);
void desk_restart(LedgerLimits limits);

/* Limits that no test comes near. */
#define ROOMY_LEDGER ((LedgerLimits){.days = 1000, .entries = 1000000})

WriteResult desk_run_sql(const char *sql);
/* The store's answer. */
const Pb__Letter *desk_ask(const Pb__Letter *letter);
Pb__Lease desk_open_zone(const char *zone);
