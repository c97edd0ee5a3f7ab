/* call.h: one request as its handler sees it, and the steps that handlers share.
 * Threads: a Call belongs to the pool thread that runs it, and to the store's while that waits. */
#pragma once

#include "api/api.h"
#include "api/mailer.h"
#include "api/throttle.h"

/* What every call shares. Each is constant, or safe from any thread. */
typedef struct {
    Store *store;
    Bus *bus;
    Social *social;
    Library *library;
    const Content *content; /* borrowed from that for each call */
    struct Workshop *workshop;
    const char *site_url;
    Throttle *throttle;
    Mailer *mailer; /* NULL if there is no mail server */
    NodeList nodes;
} Services;

typedef struct {
    const Services *services;
    const ApiRequest *request;
    ApiResponse *response;
    json_t *body; /* its fields, wherever they came */
    uint64_t subscriber;
    Permission needs;

    Session session; /* if the route needs one */
    Account account; /* the session's, or the one that the handler has found */
    /* The answer if the account's password changes while this call relies on an earlier check. */
    ApiResult if_outdated;
    Pb__EndSessions ended; /* for the gateway, once it is committed */
} Call;

typedef ApiResult Handler(Call *call);
/* Part of a handler that needs the database. */
typedef ApiResult Step(Db *db, Call *call, void *context);

/* A field of the body; empty unless it is text. */
const char *call_text(const Call *call, const char *field);
/* Whether call->account's role has it. */
bool call_may(const Call *call, Permission permission);
/* Adds these fields to the response, and releases them. API_NOT_FOUND if that is NULL. */
ApiResult call_answer(Call *call, json_t *fields);
/* API_OK, having counted this use, or API_TOO_MANY. */
ApiResult call_take(Call *call, Limit limit, uint64_t who);

ApiResult call_read(Call *call, Step *step, void *context);
/* Commits what the step did if it returns API_OK, then has the sockets of ended sessions closed.
 * The proof, the session and the permission are checked again first, under the write lock, which
 * reads call->account afresh. */
ApiResult call_write(Call *call, Step *step, void *context);
/* The same, passing the step a PasswordHash of the field `new_password`, if that is allowed. */
ApiResult call_write_new_password(Call *call, Step *step);

/* Posts a letter that nobody would ask for again, and so waits a while for room. */
bool call_post(Call *call, Address to, const Pb__Letter *letter);

/* These are for a writing step, and concern call->account. */
/* Records what it did as staff, to `account` unless that is 0. Releases `detail`, or takes NULL. */
void call_audit(Db *db, Call *call, const char *action, int64_t account, json_t *detail);
void call_log_in(Db *db, Call *call);
/* `spared` may be 0. */
void call_end_sessions(Db *db, Call *call, int64_t spared);
/* Voids reset links, and ends every session but `spared`. */
void call_set_password(Db *db, Call *call, const PasswordHash *password, int64_t spared);
/* Puts a new recovery code in the response, and returns what to store. */
SecretHash call_show_recovery_code(Call *call);
void call_show_account(Call *call);
