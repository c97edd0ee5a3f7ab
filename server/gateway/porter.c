#include "gateway/porter.h"

#include "base/clock.h"
#include "base/numbers.h"

enum { CONNECTIONS_A_MS = 1000 };

/* By the date, so that numbers go on rising when home restarts. */
static uint64_t next_connection(Porter *porter)
{
    return porter->last_connection = (uint64_t)max64((int64_t)porter->last_connection + 1,
                                                     clock_wall_ms() * CONNECTIONS_A_MS);
}

static void read_letter(void *context, const Pb__Letter *letter)
{
    Porter *porter = context;
    if (letter->kind_case != PB__LETTER__KIND_KNOCK)
        return;
    Session session = {0};
    ApiResult result = api_admit_socket(porter->api, letter->knock->cookie, &session);
    Pb__Admission admission = PB__ADMISSION__INIT;
    admission.ticket = letter->knock->ticket;
    admission.refusal = result.code;
    admission.retry_after_s = result.retry_after_s;
    admission.session = session.id;
    admission.account = session.account;
    admission.expires_ms = session.expires_ms;
    admission.connection = next_connection(porter);
    bus_post(porter->bus, letter->from, LETTER(ADMISSION, admission, &admission, ADDRESS_DOOR));
}

void porter_start(Porter *porter, uv_loop_t *loop, Bus *bus, Api *api)
{
    *porter = (Porter){{.read = read_letter, .context = porter}, bus, .api = api};
    pigeonhole_open(&porter->letters, loop, bus, ADDRESS_DOOR, USUAL_MAILBOX_BYTES);
}

void porter_stop(Porter *porter)
{
    pigeonhole_close(&porter->letters);
}
