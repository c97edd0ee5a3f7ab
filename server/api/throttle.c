#include "api/throttle.h"

#include <pthread.h>
#include <sodium.h>
#include <string.h>

#include "base/memory.h"
#include "base/rate.h"
#include "base/unicode.h"

enum { SETS = 8192, WAYS = 8, SECOND_MS = 1000, MINUTE_MS = 60 * SECOND_MS };

/* `burst` at once, then one each `every_ms`. Limits by address leave room for a classroom. */
static const struct {
    int32_t burst, every_ms;
} LIMITS[] = {
    [LIMIT_REQUESTS] = {1000, 20},
    [LIMIT_SIGN_UPS] = {120, 30 * SECOND_MS},
    [LIMIT_LOGINS] = {200, 5 * SECOND_MS},
    [LIMIT_DEVICE_GUESSES] = {10, MINUTE_MS},
    [LIMIT_STRANGER_GUESSES] = {10, MINUTE_MS},
    [LIMIT_SIEGE_GUESSES] = {2, 30 * MINUTE_MS},
    [LIMIT_ADDRESS_GUESSES] = {200, 10 * SECOND_MS},
    [LIMIT_ACCOUNT_GUESSES] = {30, 5 * MINUTE_MS},
    [LIMIT_FORGOTS] = {60, MINUTE_MS},
    [LIMIT_EMAIL_CHANGES] = {5, 10 * MINUTE_MS},
    [LIMIT_CONFIRM_MAILS] = {5, 10 * MINUTE_MS},
    [LIMIT_RESET_MAILS] = {3, 10 * MINUTE_MS},
    [LIMIT_SOCKETS] = {30, SECOND_MS},
    [LIMIT_CODE_GUESSES] = {10, 10 * MINUTE_MS},
    [LIMIT_PREVIEWS] = {60, 2 * SECOND_MS},
    [LIMIT_UPLOADS] = {20, 10 * MINUTE_MS},
    [LIMIT_CHANGES] = {30, 2 * SECOND_MS},
    [LIMIT_REPORTS] = {10, 5 * MINUTE_MS},
    [LIMIT_ANNOUNCEMENTS] = {10, 10 * SECOND_MS},
    [LIMIT_EXPORTS] = {3, 10 * MINUTE_MS},
    [LIMIT_INVITING] = {20, 15 * SECOND_MS},
    [LIMIT_GUILD_MESSAGES] = {5, MINUTE_MS},
    [LIMIT_ROSTERS] = {30, SECOND_MS},
    [LIMIT_DRAFT_SAVES] = {300, 200},
    [LIMIT_DRAFT_LOADS] = {200, 500},
    [LIMIT_PUBLISHING] = {60, 10 * SECOND_MS},
};

typedef struct {
    uint64_t hash;
    Rate rate;
} Slot;

struct Throttle {
    uint8_t hash_key[crypto_shorthash_KEYBYTES]; /* so that nobody can aim at a set */
    pthread_mutex_t lock;
    Slot slots[WAYS]
              [SETS]; /* so that the pages of later ways stay untouched until they are needed */
};

Throttle *throttle_create(void)
{
    Throttle *throttle = mem_new(Throttle);
    crypto_shorthash_keygen(throttle->hash_key);
    pthread_mutex_init(&throttle->lock, NULL);
    return throttle;
}

void throttle_destroy(Throttle *throttle)
{
    pthread_mutex_destroy(&throttle->lock);
    free(throttle);
}

static uint64_t hash_of(const Throttle *throttle, const void *bytes, size_t size)
{
    uint64_t hash = 0;
    crypto_shorthash((uint8_t *)&hash, bytes, size, throttle->hash_key);
    return hash;
}

/* The slot with that hash, or else the one that it would replace. */
static Slot *slot_for(Throttle *throttle, uint64_t hash)
{
    Slot *least = &throttle->slots[0][hash % SETS];
    for (size_t way = 0; way < WAYS; way++) {
        Slot *slot = &throttle->slots[way][hash % SETS];
        if (slot->hash == hash)
            return slot;
        if (slot->rate.paid_ms < least->rate.paid_ms)
            least = slot;
    }
    return least;
}

typedef enum { CHARGE_NEVER, CHARGE_IF_ALLOWED, CHARGE_ALWAYS } Charge;

static int64_t use(Throttle *throttle, Meter meter, int64_t now_ms, Charge charge)
{
    const uint64_t words[] = {meter.limit, meter.who, meter.what};
    uint64_t hash = hash_of(throttle, words, sizeof words);
    int64_t every_ms = LIMITS[meter.limit].every_ms;

    pthread_mutex_lock(&throttle->lock);
    Slot *slot = slot_for(throttle, hash);
    Rate rate = slot->hash == hash ? slot->rate : (Rate){0};
    int64_t wait_ms = rate_wait_ms(rate, now_ms, (LIMITS[meter.limit].burst - 1) * every_ms);
    if (charge == CHARGE_ALWAYS || (charge == CHARGE_IF_ALLOWED && !wait_ms)) {
        rate_charge(&rate, now_ms, every_ms);
        *slot = (Slot){hash, rate};
    }
    pthread_mutex_unlock(&throttle->lock);
    return wait_ms;
}

int64_t throttle_wait_ms(Throttle *throttle, Meter meter, int64_t now_ms)
{
    return use(throttle, meter, now_ms, CHARGE_NEVER);
}

void throttle_charge(Throttle *throttle, Meter meter, int64_t now_ms)
{
    use(throttle, meter, now_ms, CHARGE_ALWAYS);
}

int64_t throttle_take(Throttle *throttle, Meter meter, int64_t now_ms)
{
    return use(throttle, meter, now_ms, CHARGE_IF_ALLOWED);
}

uint64_t throttle_key(const Throttle *throttle, const char *text)
{
    char *folded = unicode_fold(text);
    uint64_t key = hash_of(throttle, folded, strlen(folded));
    free(folded);
    return key;
}
