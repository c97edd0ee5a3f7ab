#include "base/log.h"

#include <errno.h>
#include <jansson.h>
#include <limits.h>
#include <poll.h>
#include <pthread.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "base/systemd.h"
#include "base/tally.h"
#include "base/unicode.h"

enum {
    /* Even if JSON doubles it, a line fits in PIPE_BUF, which a ready pipe takes without a wait. */
    MESSAGE_BYTES_MAX = 1900,
    READER_WAIT_MS = 100,
};

static const struct {
    const char *name, *journal_priority;
} LEVELS[] = {
    [LOG_INFO] = {"info", "<6>"},
    [LOG_WARNING] = {"warning", "<4>"},
    [LOG_ERROR] = {"error", "<3>"},
};

static LogFormat log_format;
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER; /* for the stream, and the next */
static unsigned long lost_lines;                         /* since the last that was written */

void log_set_format(LogFormat format)
{
    log_format = format;
}

static void compose(char line[PIPE_BUF], LogLevel level, const char *message)
{
    time_t now = time(NULL);
    struct tm utc;
    char stamp[32];
    strftime(stamp, sizeof stamp, "%FT%TZ", gmtime_r(&now, &utc));

    const char *name = LEVELS[level].name;
    const char *priority = systemd_is_journal(STDERR_FILENO) ? LEVELS[level].journal_priority : "";
    json_t *object = log_format == LOG_AS_JSON ? json_pack("{s:s, s:s, s:s}", "time", stamp,
                                                           "level", name, "message", message)
                                               : NULL;
    char *json = json_dumps(object, JSON_COMPACT);
    if (json)
        snprintf(line, PIPE_BUF, "%s%s\n", priority, json);
    else if (*priority) /* The journal has its own times. */
        snprintf(line, PIPE_BUF, "%s%s: %s\n", priority, name, message);
    else
        snprintf(line, PIPE_BUF, "%s %s: %s\n", stamp, name, message);
    free(json);
    json_decref(object);
}

static bool put_line(LogLevel level, const char *message)
{
    char line[PIPE_BUF];
    compose(line, level, message);
    struct pollfd stream = {STDERR_FILENO, .events = POLLOUT};
    return TEMP_FAILURE_RETRY(poll(&stream, 1, lost_lines ? 0 : READER_WAIT_MS)) > 0 &&
           stream.revents == POLLOUT &&
           TEMP_FAILURE_RETRY(write(STDERR_FILENO, line, strlen(line))) > 0;
}

/* False while the reader still takes nothing. */
static bool own_up_to_losses(void)
{
    if (!lost_lines)
        return true;
    char message[80];
    snprintf(message, sizeof message, "%lu lines were lost, as the log was not being read",
             lost_lines);
    if (put_line(LOG_WARNING, message))
        lost_lines = 0;
    return !lost_lines;
}

void log_write(LogLevel level, const char *format, ...)
{
    char message[MESSAGE_BYTES_MAX + 1];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    /* Libraries' messages come with line breaks. */
    for (char *space = message; (space = strpbrk(space, "\t\r\n"));)
        *space = ' ';
    unicode_make_printable(message);

    pthread_mutex_lock(&lock);
    if (!own_up_to_losses() || !put_line(level, message)) {
        lost_lines++;
        tally_add(COUNTER_LOG_LINES_LOST);
    }
    pthread_mutex_unlock(&lock);
}
