/* systemd.h: notices to the service manager. Without one, each function does nothing.
 * Threads: the main one. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* From here until the next call, it asks for more time whenever this thread has done more work.
 * So a long migration does not time the start out, but a start that hangs does. */
void systemd_begin_start(void);
/* Only the first call counts. */
void systemd_end_start(bool ready);

/* Call it at least once a second, for as long as a restart would be no cure. */
void systemd_feed_watchdog(void);
/* `warning_s` is how long play goes on first. */
void systemd_begin_stop(int32_t warning_s);

/* Whether what is written to this descriptor goes to the journal. */
bool systemd_is_journal(int fd);
