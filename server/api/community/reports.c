/* Staff read reports, and close or reopen them. */
#include "api/community/reports.h"

#include <string.h>

#include "api/fields.h"
#include "api/routes.h"
#include "api/staff/target.h"
#include "base/clock.h"
#include "store/pending.h"
#include "store/reports.h"

static ApiResult read_page(Db *db, Call *call, void *context)
{
    (void)context;
    int64_t player = 0, after = 0, hidden = report_hidden_account(call);
    const char *status = field_given(call, "status") ? call_text(call, "status") : "open";
    bool closed = strcmp(status, "closed") == 0;
    if (!closed && strcmp(status, "open") != 0)
        return api_fault(API_BAD_REQUEST, "status");
    ApiResult result = field_optional_id(call, "player", &player);
    if (!result.code)
        result = field_optional_id(call, "after", &after);
    if (result.code)
        return result;

    call_answer(call, player   ? reports_page_against(db, player, after, hidden)
                      : closed ? reports_page_closed(db, after, hidden)
                               : reports_page_open(db, after, hidden));
    return call_answer(call,
                       json_pack("{s:I}", "waiting", (json_int_t)reports_waiting(db, hidden)));
}

static ApiResult list(Call *call)
{
    return call_read(call, read_page, NULL);
}

static ApiResult read_report(Db *db, Call *call, void *id)
{
    return call_answer(call, reports_show(db, *(int64_t *)id, report_hidden_account(call)));
}

static ApiResult read_sheet(Db *db, Call *call, void *id)
{
    bool found =
        reports_sheet(db, *(int64_t *)id, report_hidden_account(call), &call->response->file);
    return api_result(found ? API_OK : API_NOT_FOUND);
}

static ApiResult read_by_id(Call *call, Step *step)
{
    int64_t id = 0;
    ApiResult result = field_id(call, "id", &id);
    return result.code ? result : call_read(call, step, &id);
}

static ApiResult show(Call *call)
{
    return read_by_id(call, read_report);
}

static ApiResult show_sheet(Call *call)
{
    return read_by_id(call, read_sheet);
}

/* The report that `id` names, if the caller may decide on it and it is not yet as they want it. */
static ApiResult find_to_decide(Db *db, const Call *call, bool closing, Report *report)
{
    int64_t id = 0;
    ApiResult result = field_id(call, "id", &id);
    if (result.code)
        return result;
    if (!reports_find(db, id, report_hidden_account(call), report))
        return api_result(API_NOT_FOUND);
    Account accused;
    if (accounts_get(db, report->account, &accused) && target_outranks(call, &accused))
        return api_result(API_OUTRANKED);
    return api_result(report->closed == closing ? API_ALREADY_DECIDED : API_OK);
}

static bool is_upheld(const Call *call)
{
    return strcmp(call_text(call, "outcome"), "upheld") == 0;
}

/* As its reporter knows it: a guild's name, or a player's. */
static const char *name_reported(const json_t *report)
{
    const char *kind = json_string_value(json_object_get(report, "kind"));
    bool is_of_a_guild = kind && strcmp(kind, "guild_name") == 0;
    return json_string_value(json_object_get(report, is_of_a_guild ? "text" : "player_name"));
}

static ApiResult write_closing(Db *db, Call *call, void *context)
{
    const Line *note = context;
    const char *outcome = call_text(call, "outcome");
    Report report = {0};
    ApiResult result = find_to_decide(db, call, true, &report);
    if (result.code)
        return result;

    reports_close(db, report.id, outcome, note->text, call->account.id, clock_wall_ms());
    call_audit(db, call, "close_report", report.account,
               json_pack("{s:I, s:s, s:s}", "report", (json_int_t)report.id, "outcome", outcome,
                         "note", note->text));
    result = read_report(db, call, &report.id);
    if (is_upheld(call))
        pending_add(db, report.reporter,
                    (Notice){NOTICE(REPORT_UPHELD), .subject = name_reported(call->response->body),
                             .number = report.id});
    return result;
}

static ApiResult close_report(Call *call)
{
    if (!is_upheld(call) && strcmp(call_text(call, "outcome"), "dismissed") != 0)
        return api_fault(API_BAD_REQUEST, "outcome");
    Line note;
    ApiResult result = field_optional_line(call, "note", LINE_CHARACTERS_MAX, &note);
    return result.code ? result : call_write(call, write_closing, &note);
}

static ApiResult write_reopening(Db *db, Call *call, void *context)
{
    (void)context;
    Report report = {0};
    ApiResult result = find_to_decide(db, call, false, &report);
    if (result.code)
        return result;

    reports_reopen(db, report.id);
    pending_withdraw(db, report.reporter, NOTICE(REPORT_UPHELD), report.id);
    call_audit(db, call, "reopen_report", report.account,
               json_pack("{s:I}", "report", (json_int_t)report.id));
    return read_report(db, call, &report.id);
}

static ApiResult reopen_report(Call *call)
{
    return call_write(call, write_reopening, NULL);
}

const Route REPORT_ROUTES[] = {
    {"POST", "/api/report", MAY_PLAY, LANE_QUICK, .handle = report_submit},
    {"GET", "/api/admin/reports", MAY_MODERATE, LANE_STAFF, .handle = list},
    {"GET", "/api/admin/report", MAY_MODERATE, LANE_STAFF, .handle = show},
    {"GET", "/api/admin/report/sheet", MAY_MODERATE, LANE_STAFF, .handle = show_sheet},
    {"POST", "/api/admin/report/close", MAY_MODERATE, LANE_STAFF, close_report,
     .fields = {"outcome"}},
    {"POST", "/api/admin/report/reopen", MAY_MODERATE, LANE_STAFF, .handle = reopen_report},
    {0},
};
