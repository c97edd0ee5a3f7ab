#include "gateway/http_lobby.h"

#include <string.h>

#include "base/clock.h"
#include "base/memory.h"
#include "protocol/message.h"

enum { PATIENCE_MS = 2000 };

static void settle(Lobby *lobby, Exchange *exchange, ApiResult result)
{
    table_remove(&lobby->waiting, exchange->admission.ticket);
    exchange->admission.result = result;
    MHD_resume_connection(exchange->connection);
    http_pump_soon(exchange->http);
}

static void read_letter(void *context, const Pb__Letter *letter)
{
    Lobby *lobby = context;
    if (letter->kind_case != PB__LETTER__KIND_ADMISSION)
        return;
    const Pb__Admission *answer = letter->admission;
    Exchange *exchange = table_get(&lobby->waiting, answer->ticket);
    if (!exchange)
        return;
    exchange->admission.session = (Session){answer->session, answer->account, answer->expires_ms};
    exchange->admission.connection = answer->connection;
    ApiCode code = answer->refusal < API_CODE_COUNT ? (ApiCode)answer->refusal : API_INTERNAL;
    settle(lobby, exchange, (ApiResult){code, .retry_after_s = answer->retry_after_s});
}

void lobby_open(Lobby *lobby, uv_loop_t *loop, Bus *bus)
{
    *lobby = (Lobby){bus, .letters = {.read = read_letter, .context = lobby}};
    pigeonhole_open(&lobby->letters, loop, bus, bus_own(bus, ADDRESS_DOOR), USUAL_MAILBOX_BYTES);
}

static ApiCode knock(Lobby *lobby, const char *cookie, uint64_t ticket)
{
    if (!*cookie || strlen(cookie) >= sizeof(Secret))
        return API_NO_SESSION;
    Pb__Knock request = PB__KNOCK__INIT;
    request.ticket = ticket;
    request.cookie = message_text(cookie);
    const Pb__Letter *letter = LETTER(KNOCK, knock, &request, bus_own(lobby->bus, ADDRESS_DOOR));
    return bus_post(lobby->bus, ADDRESS_DOOR, letter) == POST_OK ? API_OK : API_BUSY;
}

bool lobby_ask(Lobby *lobby, Exchange *exchange)
{
    Admission *admission = &exchange->admission;
    if (admission->ticket)
        return true;
    admission->ticket = ++lobby->tickets;
    admission->asked_ms = clock_steady_ms();
    admission->result.code = knock(lobby, exchange->request.session_cookie, admission->ticket);
    if (admission->result.code)
        return true;
    table_put(&lobby->waiting, admission->ticket, exchange);
    MHD_suspend_connection(exchange->connection);
    return false;
}

static void refuse_asked_by(Lobby *lobby, int64_t time_ms)
{
    ARRAY(Exchange *) overdue = {0};
    size_t cursor = 0;
    for (Exchange *exchange; (exchange = table_next(&lobby->waiting, &cursor));)
        if (exchange->admission.asked_ms <= time_ms)
            array_push(&overdue, exchange);
    for (size_t i = 0; i < overdue.count; i++)
        settle(lobby, overdue.items[i], api_result(API_BUSY));
    array_free(&overdue);
}

void lobby_refuse_overdue(Lobby *lobby)
{
    refuse_asked_by(lobby, clock_steady_ms() - PATIENCE_MS);
}

void lobby_close(Lobby *lobby)
{
    refuse_asked_by(lobby, CLOCK_NEVER);
    table_free(&lobby->waiting);
    pigeonhole_close(&lobby->letters);
}
