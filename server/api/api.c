#include "api/api.h"

#include <sodium.h>
#include <sys/resource.h>
#include <unistd.h>

#include "api/building/workshop.h"
#include "api/routes.h"
#include "api/staff/reload.h"
#include "base/clock.h"
#include "base/log.h"
#include "base/memory.h"
#include "base/pool.h"
#include "image/image.h"
#include "store/audit.h"
#include "store/departed.h"
#include "store/invitations.h"
#include "store/reports.h"
#include "store/sprites.h"
#include "store/ties.h"
#include "store/tokens.h"

static const struct {
    const char *name;
    size_t threads, capacity;
    int niceness; /* so that its work gives way to ticks and saves */
} LANES[LANE_COUNT] = {
    [LANE_QUICK] = {"api", 4, 2048, 0},
    /* A thread takes 64 MiB while it hashes. One address can have half of a queue. */
    [LANE_HASHING] = {"hashing", 2, 400, 10},
    [LANE_STAFF] = {"staff", 2, 256, 5},
    [LANE_IMAGES] = {"images", 1, 32, 10},
    [LANE_CONTENT] = {"content", 1, 64, 10},
    [LANE_BUILDING] = {"building", 2, 1024, 10},
};

struct Api {
    Services services;
    Pool *pools[LANE_COUNT];
    bool stopped;
};

typedef struct {
    const Services *services;
    const Route *route;
    const ApiRequest *request;
    ApiResponse *response;
    void (*done)(void *context);
    void *context;
} Task;

Api *api_start(const ApiConfig *config)
{
    if (sodium_init() < 0) {
        log_error("cannot start libsodium");
        abort();
    }
    Api *api = mem_new(Api);
    api->services = (Services){
        .store = config->store,
        .bus = config->bus,
        .social = config->social,
        .library = config->library,
        .workshop = workshop_create(config->without_published),
        .site_url = config->site_url,
        .throttle = throttle_create(),
        .nodes = config->nodes,
    };
    if (config->smtp.url)
        api->services.mailer =
            mailer_start(&(MailerConfig){config->smtp, config->library, config->site_url,
                                         config->store, api->services.throttle});
    for (Lane lane = 0; lane < LANE_COUNT; lane++)
        api->pools[lane] = pool_start(LANES[lane].name, LANES[lane].threads, LANES[lane].capacity);
    return api;
}

void api_stop(Api *api)
{
    for (Lane lane = 0; lane < LANE_COUNT && !api->stopped; lane++)
        pool_stop(api->pools[lane]);
    api->stopped = true;
}

void api_destroy(Api *api)
{
    api_stop(api);
    if (api->services.mailer)
        mailer_stop(api->services.mailer);
    workshop_destroy(api->services.workshop);
    throttle_destroy(api->services.throttle);
    free(api);
}

const char *api_method(const char *path)
{
    const Route *route = routes_find(path);
    return route ? route->method : NULL;
}

size_t api_upload_max(const char *path)
{
    const Route *route = routes_find(path);
    if (!route || route->body == BODY_FIELDS)
        return 0;
    return (size_t)(route->needs == MAY_BUILD ? BUILDERS_BODY_MAX_MIB : IMAGE_FILE_MAX_MIB) << 20;
}

/* On Linux, a thread has its own niceness. */
static void give_way(Lane lane)
{
    if (LANES[lane].niceness)
        setpriority(PRIO_PROCESS, (id_t)gettid(), LANES[lane].niceness);
}

static void run_task(void *context, bool cancelled)
{
    Task *task = context;
    give_way(task->route->lane);
    Services services = *task->services;
    services.content = library_borrow(services.library);
    if (cancelled)
        task->response->result = api_result(API_BUSY);
    else
        routes_run(task->route, &services, task->request, task->response);
    content_release(services.content);
    task->done(task->context);
    free(task);
}

ApiResult api_submit(Api *api, const ApiRequest *request, ApiResponse *response,
                     void (*done)(void *context), void *context)
{
    uint64_t subscriber = ip_subscriber(request->client);
    Meter requests = {LIMIT_REQUESTS, subscriber, 0};
    ApiResult result = api_wait(throttle_take(api->services.throttle, requests, clock_steady_ms()));
    if (result.code)
        return result;

    Task *task = mem_new(Task);
    *task = (Task){&api->services, routes_find(request->path), request, response, done, context};
    if (!api->stopped && pool_submit(api->pools[task->route->lane], subscriber, run_task, task))
        return api_result(API_OK);
    free(task);
    return api_result(API_BUSY);
}

static ApiResult admit(Api *api, const char *cookie, Permission needs, Session *session)
{
    Db *db = store_read_begin(api->services.store);
    bool found = db && sessions_find(db, cookie, clock_wall_ms(), session);
    Account account;
    bool allowed = found && (needs == MAY_PLAY || (accounts_get(db, session->account, &account) &&
                                                   role_may(account.role, needs)));
    if (!db || !store_read_end(api->services.store, db))
        return api_result(API_INTERNAL);
    return api_result(allowed ? API_OK : found ? API_FORBIDDEN : API_NO_SESSION);
}

ApiResult api_admit_upload(Api *api, const char *path, const char *cookie, Session *session)
{
    return admit(api, cookie, routes_find(path)->needs, session);
}

ApiResult api_find_session(Api *api, const char *cookie, Session *session)
{
    return admit(api, cookie, MAY_PLAY, session);
}

ApiResult api_admit_socket(Api *api, const char *cookie, Session *session)
{
    ApiResult result = api_find_session(api, cookie, session);
    if (result.code)
        return result;
    Meter sockets = {LIMIT_SOCKETS, (uint64_t)session->account, 0};
    return api_wait(throttle_take(api->services.throttle, sockets, clock_steady_ms()));
}

static bool sweep(Db *db, void *context)
{
    bool *unfinished = context;
    int64_t now_ms = clock_trusted_ms();
    sessions_sweep(db, now_ms);
    tokens_sweep(db, now_ms);
    invitations_sweep(db, now_ms);
    *unfinished |= sprites_sweep(db, now_ms);
    *unfinished |= reports_sweep(db, now_ms);
    *unfinished |= ties_sweep(db, now_ms);
    *unfinished |= audit_sweep(db, now_ms);
    *unfinished |= departed_sweep(db, now_ms);
    return true;
}

/* A backlog takes many commits, so that saves go in between, and a task for each, so that it does
 * not hold up a shutdown. */
static void run_sweep(void *context, bool cancelled)
{
    Api *api = context;
    stack_cache_sweep(api->services.workshop->packs);
    bool unfinished = false;
    if (cancelled || store_write(api->services.store, sweep, &unfinished) != WRITE_COMMITTED)
        return;
    if (unfinished)
        pool_submit(api->pools[LANE_QUICK], 0, run_sweep, api);
    else
        store_scrub(api->services.store);
}

void api_sweep(Api *api)
{
    if (!api->stopped)
        pool_submit(api->pools[LANE_QUICK], 0, run_sweep, api);
}

static void run_reload(void *services, bool cancelled)
{
    give_way(LANE_CONTENT);
    if (!cancelled)
        reload_unattended(services);
}

/* If the queue is full, a reload that has yet to begin will read the same files. */
void api_reload(Api *api)
{
    if (!api->stopped)
        pool_submit(api->pools[LANE_CONTENT], 0, run_reload, &api->services);
}
