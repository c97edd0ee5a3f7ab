/* Sends requests to the real routes and store. Each line of an input is one:
 *
 *   VISITOR[DEVICE_COOKIE] PATH FIELDS
 *
 * A visitor is a digit, and keeps the session that it is given. The fields are a JSON body, or what
 * a query is made from. In them, `$name` is the latest text of that name in any answer, such as
 * `$recovery_code`, and `$code` is the second factor's. Each input starts from the PRELUDE. */
#include <liboath/oath.h>
#include <string.h>

#include "api/routes.h"
#include "base/clock.h"
#include "base/memory.h"
#include "content/files.h"
#include "fuzzer.h"
#include "site.h"
#include "store/setup.h"
#include "store/tokens.h"

enum { VISITORS = 5, REQUESTS_MAX = 12, BODY_MAX = 8 << 10 };

/* Visitor 0 is a stranger, 1 an admin, 2 a moderator, and the others are players. */
static const char PRELUDE[] =
    "1 /api/register {\"name\":\"Ann\",\"password\":\"plum tree 1\"}\n"
    "2 /api/register {\"name\":\"Bob\",\"password\":\"plum tree 1\"}\n"
    "3 /api/register {\"name\":\"Cy\",\"password\":\"plum tree 1\",\"email\":\"cy@example.org\"}\n"
    "4 /api/register {\"name\":\"Di\",\"password\":\"plum tree 1\"}\n"
    "1 /api/admin/setup {\"token\":\"$setup\"}\n"
    "1 /api/admin/role {\"player\":2,\"role\":\"moderator\"}\n"
    "3 /api/sprites/upload {}\n"
    "4 /api/sprites/upload {}\n"
    "2 /api/admin/sprites/decide {\"sprites\":[{\"id\":1,\"version\":1}],\"status\":\"approved\"}\n"
    "4 /api/report {\"sprite\":1}\n"
    "1 /api/admin/reset-link {\"player\":4}\n";

typedef struct {
    Secret sessions[VISITORS];
    json_t *texts; /* by name */
    bool must_succeed;
} Crowd;

static Services services;
static Crowd after_prelude;
static Buffer upload;
static size_t route_count;

/* A path that is no route stands for one, so that routes which no seed names are reached too. */
static const Route *choose_route(const char *path)
{
    const Route *route = routes_find(path);
    size_t sum = 0;
    while (*path)
        sum += (uint8_t)*path++;
    return route ? route : routes_at(sum % route_count);
}

static void note_code(Crowd *crowd, const char *base32)
{
    char *secret = NULL, code[7];
    size_t size = 0;
    require(oath_base32_decode(base32, strlen(base32), &secret, &size) == OATH_OK &&
                oath_totp_generate(secret, size, clock_wall_ms() / 1000,
                                   OATH_TOTP_DEFAULT_TIME_STEP_SIZE, 0, 6, code) == OATH_OK,
            "the second factor's secret is unusable");
    json_object_set_new(crowd->texts, "code", json_string(code));
    free(secret);
}

/* Of a link, only its token. */
static void note_texts(Crowd *crowd, json_t *body)
{
    const char *name = NULL;
    json_t *value = NULL;
    json_object_foreach(body, name, value) {
        const char *text = json_string_value(value);
        if (!text)
            continue;
        for (const char *mark; (mark = strpbrk(text, "#="));)
            text = mark + 1;
        json_object_set_new(crowd->texts, name, json_string(text));
        if (strcmp(name, "secret") == 0)
            note_code(crowd, text);
    }
}

static Buffer fill_in(const Crowd *crowd, const char *fields)
{
    Buffer body = {0};
    while (*fields) {
        size_t length = *fields == '$' ? strspn(fields + 1, "abcdefghijklmnopqrstuvwxyz_") : 0;
        const json_t *text = length ? json_object_getn(crowd->texts, fields + 1, length) : NULL;
        if (text)
            buffer_append(&body, json_string_value(text), json_string_length(text));
        else
            buffer_append(&body, fields, 1 + length);
        fields += 1 + length;
    }
    body.size = body.size < BODY_MAX ? body.size : BODY_MAX;
    return body;
}

/* A query's values are all text. */
static json_t *query_of(const Buffer *fields)
{
    json_t *query = json_loadb((const char *)fields->bytes, fields->size, 0, NULL);
    for (void *at = json_object_iter(query); at; at = json_object_iter_next(query, at)) {
        if (json_is_string(json_object_iter_value(at)))
            continue;
        char *text = json_dumps(json_object_iter_value(at), JSON_ENCODE_ANY);
        json_object_iter_set_new(query, at, json_string(text));
        free(text);
    }
    return query;
}

static void check_answer(const Route *route, const ApiRequest *request, const ApiResponse *response)
{
    ApiCode code = response->result.code;
    require(code != API_INTERNAL && code != API_CANNOT_SAVE, "%s has failed", route->path);
    require(code || route->needs == MAY_VISIT || *request->session_cookie,
            "%s has served a stranger", route->path);
    json_t *answer = code ? api_error_json(response->result) : json_incref(response->body);
    char *text = json_dumps(answer, JSON_COMPACT);
    require(text, "the answer of %s is not JSON", route->path);
    require(!strstr(text, "$argon2id$v=19$m=8,"), "%s has shown a password's hash", route->path);
    free(text);
    json_decref(answer);
}

static void send_request(Crowd *crowd, char *line)
{
    const char *visitor = strsep(&line, " "), *path = strsep(&line, " ");
    if (!*visitor || !line)
        return;
    Secret *session = &crowd->sessions[(uint8_t)(*visitor - '0') % VISITORS];
    const Route *route = choose_route(path);
    Buffer fields = fill_in(crowd, line);
    const ApiRequest request = {
        .path = route->path,
        .session_cookie = session->text,
        .device_cookie = visitor + 1,
        .query = query_of(&fields),
        .body = route->body == BODY_FILE ? upload : fields,
    };
    ApiResponse response = {0};
    uint32_t digest = site_digest();
    routes_run(route, &services, &request, &response);

    check_answer(route, &request, &response);
    if (response.result.code) {
        require(!crowd->must_succeed, "%s was refused with %d", path, response.result.code);
        require(site_digest() == digest, "%s was refused, yet changed something", route->path);
    } else {
        note_texts(crowd, response.body);
        if (response.cookies == COOKIES_LOG_IN)
            *session = response.session;
    }
    json_decref(response.body);
    json_decref(response.about);
    buffer_free(&response.file);
    json_decref(request.query);
    buffer_free(&fields);
}

static void send_all(Crowd *crowd, const char *bytes, size_t size)
{
    char *lines = strndup(bytes, size), *rest = lines;
    services.throttle = throttle_create();
    for (int count = 0; rest && count < REQUESTS_MAX; count++)
        send_request(crowd, strsep(&rest, "\n"));
    throttle_destroy(services.throttle);
    services.throttle = NULL;
    free(lines);
}

static bool issue_setup(Db *db, void *texts)
{
    Secret token;
    return setup_issue(db, &token) && !json_object_set_new(texts, "setup", json_string(token.text));
}

static bool issue_confirmation(Db *db, void *texts)
{
    Secret token = tokens_issue(db, TOKEN_CONFIRM, 3, clock_wall_ms());
    return !json_object_set_new(texts, "confirmation", json_string(token.text));
}

static void record_chat(void)
{
    static const Remark REMARKS[] = {
        {1, 1, PB__CHANNEL__NEARBY, 3, 0, 0, 2, 2, "tiny:yard", "Cy", "", "hello"},
        {2, 2, PB__CHANNEL__WORLD, 4, 0, 0, 3, 2, "tiny:yard", "Di", "", "hello all"},
        {3, 3, PB__CHANNEL__WHISPER, 3, 4, 0, 2, 2, "tiny:yard", "Cy", "Di", "psst"},
    };
    for (size_t i = 0; i < COUNT_OF(REMARKS); i++)
        transcript_record(social_transcript(services.social), &REMARKS[i], clock_steady_ms());
}

int LLVMFuzzerInitialize(int *argc, char ***argv)
{
    (void)argc, (void)argv;
    while (routes_at(route_count))
        route_count++;
    require(!files_read(&(Files){0}, SOURCE_DIR "/data/sprites/template.png", 1, &upload),
            "there is no sheet to upload");
    services = site_open();
    record_chat();
    after_prelude = (Crowd){.texts = json_object(), .must_succeed = true};
    store_write(services.store, issue_setup, after_prelude.texts);
    send_all(&after_prelude, PRELUDE, sizeof PRELUDE);
    store_write(services.store, issue_confirmation, after_prelude.texts);
    after_prelude.must_succeed = false;
    site_remember();
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    Crowd crowd = after_prelude;
    crowd.texts = json_copy(after_prelude.texts);
    send_all(&crowd, (const char *)bytes, size);
    char *admins =
        mem_format("SELECT count(*) FROM account WHERE role = '%s'", role_name(ROLE_ADMIN));
    require(site_ask(admins), "no admin is left");
    free(admins);
    json_decref(crowd.texts);
    site_restore();
    return 0;
}
