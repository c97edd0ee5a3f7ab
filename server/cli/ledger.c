/* tilehold ledger: prints the latest movements of items and gold. */
#include <inttypes.h>
#include <jansson.h>
#include <stdio.h>
#include <time.h>

#include "cli/commands.h"
#include "cli/settings_table.h"
#include "cli/state.h"
#include "store/accounts.h"
#include "store/ledger_reading.h"

#define USAGE "ledger [OPTION...]"

typedef struct {
    char text[sizeof "2000-01-01T00:00:00Z"];
} Timestamp;

static Timestamp timestamp(int64_t wall_ms)
{
    Timestamp stamp = {0};
    struct tm parts = {0};
    gmtime_r(&(time_t){wall_ms / 1000}, &parts);
    strftime(stamp.text, sizeof stamp.text, "%FT%TZ", &parts);
    return stamp;
}

static json_t *party_json(LedgerParty party)
{
    return party.account
               ? json_pack("{sIss?}", "account", (json_int_t)party.account, "name", party.name)
               : NULL;
}

static void print_json(const LedgerRow *row)
{
    json_t *object = json_pack(
        "{sIssssssss?sssIso?so?}", "id", (json_int_t)row->id, "time", timestamp(row->time_ms).text,
        "zone", row->zone, "cause", row->cause, "about", row->about, "item", row->item, "count",
        (json_int_t)row->count, "giver", party_json(row->giver), "taker", party_json(row->taker));
    json_dumpf(object, stdout, JSON_COMPACT);
    putchar('\n');
    json_decref(object);
}

static void print_party(const char *preposition, LedgerParty party)
{
    if (party.name)
        printf(" %s %s", preposition, party.name);
    else if (party.account)
        printf(" %s (deleted account %" PRId64 ")", preposition, party.account);
}

static void print_text(const LedgerRow *row)
{
    printf("%s  %s  %-8s  %" PRId64 " %s", timestamp(row->time_ms).text, row->zone, row->cause,
           row->count, row->item);
    if (row->giver.account == row->taker.account) {
        print_party("by", row->giver);
    } else {
        print_party("from", row->giver);
        print_party("to", row->taker);
    }
    if (row->about)
        printf(" (%s)", row->about);
    putchar('\n');
}

/* False if there is no such account. */
static bool print_entries(Db *db, const LedgerOptions *options)
{
    Account account = {0};
    if (options->name && !accounts_find(db, options->name, &account)) {
        fprintf(stderr, "tilehold: there is no account named \"%s\"\n", options->name);
        return false;
    }
    ledger_read(db, (LedgerFilter){account.id, options->item, options->limit},
                options->as_json ? print_json : print_text);
    return true;
}

static int run(const Settings *settings)
{
    if (settings->operands.count) {
        fputs("Usage: tilehold " USAGE "; --help lists them\n", stderr);
        return EXIT_USAGE;
    }
    Store *store = state_open_store(settings);
    if (!store)
        return EXIT_FAILURE;
    Db *db = store_read_begin(store);
    bool printed = db && print_entries(db, &settings->ledger_options);
    bool read = db && store_read_end(store, db);
    store_close(store);
    return printed && read ? EXIT_SUCCESS : EXIT_FAILURE;
}

int ledger_command(int argc, char **argv)
{
    return settings_run(argc, argv, USAGE, LEDGER_OPTIONS, run);
}
