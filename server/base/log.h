/* log.h: one line an event on standard error, from any thread.
 * Control characters and what is not UTF-8 are replaced, so that users' text cannot forge a line.
 * A reader that stops costs one wait of 100 ms; then lines are lost, and counted, until it resumes.
 * Log no secrets. */
#pragma once

typedef enum { LOG_INFO, LOG_WARNING, LOG_ERROR } LogLevel;
typedef enum { LOG_AS_TEXT, LOG_AS_JSON } LogFormat;

/* Before any thread is started. It is text until then. */
void log_set_format(LogFormat format);

void log_write(LogLevel level, const char *format, ...) __attribute__((format(printf, 2, 3)));

#define log_info(...) log_write(LOG_INFO, __VA_ARGS__)
#define log_warning(...) log_write(LOG_WARNING, __VA_ARGS__)
#define log_error(...) log_write(LOG_ERROR, __VA_ARGS__)
