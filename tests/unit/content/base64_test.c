#include <sodium.h>
#include <string.h>

#include "base/rng.h"
#include "content/tiled/base64.h"
#include "unit.h"

enum { BYTES_MAX = 40, VARIANT = sodium_base64_VARIANT_ORIGINAL };

/* In parts of any length. */
static bool decode(const char *text, Rng *rng, Buffer *out)
{
    Base64 decoder;
    base64_init(&decoder);
    bool valid = true;
    for (size_t size; valid && *text; text += size) {
        size = (size_t)rng_between(rng, 0, (int32_t)strlen(text));
        valid = base64_decode(&decoder, (Span){text, size}, out);
    }
    return valid && base64_is_whole(&decoder);
}

START_TEST(it_agrees_with_libsodium_on_sound_and_spoilt_text)
{
    static const char STRAYS[] = " \r\n\\=A-\xff";
    for (int seed = 0; seed < 5000; seed++) {
        Rng rng = rng_seeded((uint64_t)seed);
        uint8_t bytes[2 * BYTES_MAX];
        size_t size = (size_t)rng_between(&rng, 0, BYTES_MAX);
        for (size_t i = 0; i < size; i++)
            bytes[i] = (uint8_t)rng_between(&rng, 0, UINT8_MAX);
        char text[2 * BYTES_MAX];
        sodium_bin2base64(text, sizeof text, bytes, size, VARIANT);
        for (int32_t strays = rng_between(&rng, 0, 3); strays; strays--) {
            char *at = text + rng_between(&rng, 0, (int32_t)strlen(text));
            memmove(at + 1, at, strlen(at) + 1);
            *at = STRAYS[rng_between(&rng, 0, sizeof STRAYS - 2)];
        }

        bool valid = !strchr(text, '\xff') && /* which some versions of it take for a digit */
                     sodium_base642bin(bytes, sizeof bytes, text, strlen(text), " \r\n\\", &size,
                                       NULL, VARIANT) == 0;
        Buffer out = {0};
        if (decode(text, &rng, &out) != valid ||
            (valid && (out.size != size || (size && memcmp(out.bytes, bytes, size) != 0))))
            ck_abort_msg("seed %d: %s", seed, text);
        buffer_free(&out);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, it_agrees_with_libsodium_on_sound_and_spoilt_text);
}
