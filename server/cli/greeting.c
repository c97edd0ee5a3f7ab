#include "cli/greeting.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/log.h"
#include "base/systemd.h"
#include "store/setup.h"

static bool issue_setup(Db *db, void *token)
{
    return setup_issue(db, token);
}

/* Like every file in the state folder, it is private. */
static void file_link(const char *path, const char *link)
{
    FILE *file = fopen(path, "wxe");
    bool written = file && fprintf(file, "%s\n", link) > 0;
    if (file && fclose(file) == 0 && written)
        log_info("there is no admin yet: to become the first, open the link in %s", path);
    else
        log_error("cannot write the first admin's link to %s: %s; use tilehold account grant", path,
                  strerror(errno));
}

/* The link is a secret, so it stays out of whatever is kept as a log. */
static void offer_setup(const Settings *settings, const char *site_url, Store *store)
{
    char *path = mem_format("%s/first-admin-link", settings->state);
    unlink(path);
    Secret token;
    if (store_write(store, issue_setup, &token) == WRITE_COMMITTED) {
        char *link = mem_format("%s/admin#setup=%s", site_url, token.text);
        if (settings->log_format == LOG_AS_JSON || systemd_is_journal(STDOUT_FILENO))
            file_link(path, link);
        else
            printf("There is no admin yet. To become the first, open this link, which works once:\n"
                   "  %s\n",
                   link);
        free(link);
    }
    free(path);
}

void greet(const Settings *settings, const Listener *listener, const char *site_url, Store *store)
{
    bool as_json = settings->log_format == LOG_AS_JSON;
    if (!as_json)
        listener_announce(listener, settings->public_url);
    if (store)
        offer_setup(settings, site_url, store);
    if (as_json)
        log_info("Tilehold is running at %s", listener->url);
    fflush(stdout);
}
