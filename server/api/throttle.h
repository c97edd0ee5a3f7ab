/* throttle.h: how often each address, account or device may do each thing.
 * Its memory is fixed. When that is full it forgets the smallest debts, so a flood of new keys
 * neither frees a guesser nor charges anyone for another's use.
 * Threads: any. */
#pragma once

#include <stdint.h>

typedef struct Throttle Throttle;

typedef enum {
    LIMIT_REQUESTS,
    LIMIT_SIGN_UPS,
    LIMIT_LOGINS,
    LIMIT_DEVICE_GUESSES,
    LIMIT_STRANGER_GUESSES,
    LIMIT_SIEGE_GUESSES,
    LIMIT_ADDRESS_GUESSES,
    LIMIT_ACCOUNT_GUESSES,
    LIMIT_FORGOTS,
    LIMIT_EMAIL_CHANGES,
    LIMIT_CONFIRM_MAILS,
    LIMIT_RESET_MAILS,
    LIMIT_SOCKETS,
    LIMIT_CODE_GUESSES,
    LIMIT_PREVIEWS,
    LIMIT_UPLOADS,
    LIMIT_CHANGES,
    LIMIT_REPORTS,
    LIMIT_ANNOUNCEMENTS,
    LIMIT_EXPORTS,
    LIMIT_INVITING,
    LIMIT_GUILD_MESSAGES,
    LIMIT_ROSTERS,
    LIMIT_DRAFT_SAVES,
    LIMIT_DRAFT_LOADS,
    LIMIT_PUBLISHING,
} Limit;

/* One count: a limit, and whatever it is kept for. */
typedef struct {
    Limit limit;
    uint64_t who, what;
} Meter;

Throttle *throttle_create(void);
void throttle_destroy(Throttle *throttle);

/* How long until a use is allowed; 0 if it is now. Times are the steady clock's. */
int64_t throttle_wait_ms(Throttle *throttle, Meter meter, int64_t now_ms);
void throttle_charge(Throttle *throttle, Meter meter, int64_t now_ms);
/* Both: charges only if there is no wait. */
int64_t throttle_take(Throttle *throttle, Meter meter, int64_t now_ms);

/* A number that stands for text in a Meter, whatever its case. */
uint64_t throttle_key(const Throttle *throttle, const char *text);
