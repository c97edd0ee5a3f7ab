/* greeting.h: what the daemon says once it is running: its address, and the first admin's link. */
#pragma once

#include "cli/listener.h"

/* `site_url` is what the link starts with. */
void greet(const Settings *settings, const Listener *listener, const char *site_url, Store *store);
