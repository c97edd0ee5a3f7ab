/* http_files.h: the client's files, which are read once and kept in memory, and the content's
 * assets. No request ever names a file on disk. */
#pragma once

#include "gateway/http_exchange.h"

typedef struct WebFiles WebFiles;
typedef struct WebFile WebFile;

/* Logs what it cannot read, and goes on without it. */
WebFiles *web_files_load(const char *folder);
/* By a URL's path; NULL if there is none. */
WebFile *web_files_find(const WebFiles *files, const char *path);
void web_files_free(WebFiles *files);

HttpResult http_send_file(Exchange *exchange, WebFile *file);
HttpResult http_send_asset(Exchange *exchange);
