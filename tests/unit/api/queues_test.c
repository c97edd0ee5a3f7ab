#include <semaphore.h>

#include "api/api.h"
#include "base/memory.h"
#include "limit.h"
#include "store/desk.h"
#include "unit.h"

/* Each route refuses an empty request at once. */
static const struct {
    const char *row, *path;
} QUEUES[] = {
    {"Password hashes", "/api/login"},
    {"Pictures to decode", "/api/sprites/preview"},
    {"Staff's queries", "/api/admin/audit"},
    {"Reloads, checks and publishes", "/api/admin/reload"},
    {"Builders' other requests", "/api/build/index"},
    {"Other requests of the API", "/api/me"},
};

typedef struct {
    ApiRequest request;
    ApiResponse response;
} Caller;

static sem_t answered, released;

static void keep_thread(void *unused)
{
    (void)unused;
    sem_post(&answered);
    sem_wait(&released);
    sem_post(&released);
}

/* Each comes from another address. */
static ApiCode submit(Api *api, Caller *callers, int64_t index, const char *path)
{
    Caller *caller = &callers[index];
    caller->request = (ApiRequest){.path = path, .session_cookie = "", .device_cookie = ""};
    memcpy(&caller->request.client, &index, sizeof index);
    return api_submit(api, &caller->request, &caller->response, keep_thread, NULL).code;
}

START_TEST(only_so_many_requests_run_and_so_many_wait)
{
    int64_t running = limit(QUEUES[_i].row, 0), most = running + limit(QUEUES[_i].row, 1);
    sem_init(&answered, 0, 0);
    sem_init(&released, 0, 0);
    const char *pack = SOURCE_DIR "/tests/fixtures/pack";
    Faults faults = {0};
    Library *library = library_open(&(ContentSources){.packs = &pack, .pack_count = 1}, &faults);
    faults_free(&faults);
    Api *api = api_start(&(ApiConfig){.store = desk.store, .bus = desk.bus, .library = library});
    Caller *callers = mem_alloc((size_t)most + 1, sizeof *callers);
    for (int64_t i = 0; i < most; i++) {
        ck_assert_int_eq(submit(api, callers, i, QUEUES[_i].path), API_OK);
        if (i < running)
            sem_wait(&answered);
    }
    ck_assert_int_eq(submit(api, callers, most, QUEUES[_i].path), API_BUSY);

    sem_post(&released);
    api_destroy(api);
    library_close(library);
    for (int64_t i = 0; i < most; i++)
        json_decref(callers[i].response.body);
    free(callers);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, desk_set_up, desk_tear_down);
    tcase_add_loop_test(tests, only_so_many_requests_run_and_so_many_wait, 0, COUNT_OF(QUEUES));
}
