#include "base/log.h"

#include <stdarg.h>
#include <stdio.h>
#include <time.h>

void log_write(LogLevel level, const char *format, ...)
{
    static const char *const LEVEL_NAMES[] = {"info", "warning", "error"};

    char text[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    for (char *c = text; *c; c++)
        if ((unsigned char)*c < ' ' || *c == '\x7f')
            *c = ' ';

    time_t now = time(NULL);
    struct tm utc;
    char stamp[32];
    strftime(stamp, sizeof stamp, "%FT%TZ", gmtime_r(&now, &utc));
    fprintf(stderr, "%s %s: %s\n", stamp, LEVEL_NAMES[level], text);
}
