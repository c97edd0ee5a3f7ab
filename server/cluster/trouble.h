/* trouble.h: why libnats failed, in words for an operator. Threads: any. */
#pragma once

#include <nats/nats.h>

typedef struct {
    char text[320];
    bool is_lasting; /* Trying again would not help. */
} Trouble;

/* That of this thread's last call of libnats, which returned `status`. */
Trouble trouble_of(natsStatus status);
/* The same, when that call was to load the files that these settings name. */
Trouble trouble_of_files(natsStatus status, const char *settings);
/* The same, when it was to connect. */
Trouble trouble_of_connecting(natsStatus status);
/* Why the library has closed a connection for good. */
Trouble trouble_of_closing(natsConnection *connection);
