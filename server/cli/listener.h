/* listener.h: the daemon's one port, and the URLs that reach it. */
#pragma once

#include "cli/settings.h"

enum { URL_SIZE = sizeof "http://[]:65535" + INET6_ADDRSTRLEN, LAN_URLS_MAX = 8 };

typedef struct {
    int fd;
    bool on_every_interface;
    char url[URL_SIZE]; /* from this machine */
    /* From others, when it is on every interface. */
    char lan_urls[LAN_URLS_MAX][URL_SIZE];
    size_t lan_url_count;
} Listener;

/* False, with the cause logged, on failure. `setting` is the name of the endpoint's. */
bool listener_open(Listener *listener, Endpoint endpoint, const char *setting);
/* Prints the URLs on standard output. */
void listener_announce(const Listener *listener, const char *public_url);
