#include "coverage.h"

#include <stdio.h>

#include "protocol/client.pb-c.h"

static const char *const HAPPENINGS[SEEN_COUNT] = {
    [SEEN_COMMANDS] = "commands",
    [SEEN_REFUSED] = "refused by the rules",
    [SEEN_SECONDS] = "seconds",
    [SEEN_BATCHES] = "batches",
    [SEEN_HOLDINGS] = "confirmations",
    [SEEN_TRADES] = "trades",
    [SEEN_KILLS] = "kills",
    [SEEN_SHARED_KILLS] = "of them shared by a party",
    [SEEN_DEATHS] = "deaths",
    [SEEN_JOURNEYS] = "changes of zone",
    [SEEN_DISCONNECTS] = "disconnects",
    [SEEN_SECOND_LOGINS] = "second logins",
    [SEEN_PAUSES] = "pauses",
    [SEEN_INSTANCES] = "instances",
    [SEEN_ZONE_CRASHES] = "zone crashes",
    [SEEN_GAPS] = "gaps",
    [SEEN_GATEWAY_CRASHES] = "gateway crashes",
    [SEEN_DAEMON_CRASHES] = "daemon crashes",
    [SEEN_RELOADS] = "reloads",
    [SEEN_FENCINGS] = "worlds fenced off",
    [SEEN_TWO_WORLDS] = "moments in two worlds",
};

/* A few take luck. */
enum { UNSEEN_REFUSALS_MAX = 5 };

static void add_all(uint64_t *totals, const uint64_t *parts, size_t count)
{
    for (size_t i = 0; i < count; i++)
        totals[i] += parts[i];
}

void coverage_add(Coverage *total, const Coverage *part)
{
    add_all(total->happenings, part->happenings, SEEN_COUNT);
    add_all(total->successes, part->successes, CODES_MAX);
    add_all(total->causes, part->causes, CODES_MAX);
    add_all(total->refusals, part->refusals, CODES_MAX);
}

/* A line of the summary. */
typedef struct {
    size_t listed, unseen;
} Line;

static void list(Line *line, const char *name, uint64_t count)
{
    printf("%s %" PRIu64 " %s", line->listed++ ? "," : "", count, name);
    line->unseen += !count;
}

static bool report_happenings(const Coverage *coverage)
{
    Line line = {0};
    printf("# In all:");
    for (size_t i = 0; i < SEEN_COUNT; i++)
        list(&line, HAPPENINGS[i], coverage->happenings[i]);
    putchar('\n');
    return !line.unseen;
}

static bool report_successes(const Coverage *coverage)
{
    Line line = {0};
    printf("# Commands obeyed:");
    for (unsigned i = 0; i < pb__command__descriptor.n_fields; i++) {
        const ProtobufCFieldDescriptor *field = &pb__command__descriptor.fields[i];
        if (field->flags & PROTOBUF_C_FIELD_FLAG_ONEOF)
            list(&line, field->name, coverage->successes[field->id]);
    }
    putchar('\n');
    return !line.unseen;
}

static bool report_causes(const Coverage *coverage)
{
    Line line = {0};
    printf("# Rows of the ledger:");
    for (unsigned i = 0; i < pb__receipt__cause__descriptor.n_values; i++) {
        const ProtobufCEnumValue *cause = &pb__receipt__cause__descriptor.values[i];
        list(&line, cause->name, coverage->causes[cause->value]);
    }
    putchar('\n');
    return !line.unseen;
}

static bool report_refusals(const Coverage *coverage)
{
    const ProtobufCEnumDescriptor *reasons = &pb__refusal__reason__descriptor;
    unsigned unseen = 0;
    printf("# Refusals never seen:");
    for (unsigned i = 1; i < reasons->n_values; i++)
        if (!coverage->refusals[reasons->values[i].value])
            printf("%s %s", unseen++ ? "," : "", reasons->values[i].name);
    printf(" (%u of %u)\n", unseen, reasons->n_values - 1);
    return unseen <= UNSEEN_REFUSALS_MAX;
}

bool coverage_report(const Coverage *coverage)
{
    bool is_enough = report_happenings(coverage);
    is_enough &= report_successes(coverage);
    is_enough &= report_causes(coverage);
    is_enough &= report_refusals(coverage);
    return is_enough;
}
