#include "content/tiled/base64.h"

#include <string.h>

enum { DIGIT_BITS = 6, GROUP_DIGITS = 4, GROUP_BYTES = 3, PADDING_MAX = 2 };
/* The values of what are not digits. */
enum { PADDING = 1 << DIGIT_BITS, IGNORED, FOREIGN };

void base64_init(Base64 *decoder)
{
    static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    memset(decoder->values, FOREIGN, sizeof decoder->values);
    memset(decoder->values, IGNORED, ' ' + 1);
    decoder->values['\\'] = IGNORED;
    decoder->values['='] = PADDING;
    for (uint8_t value = 0; DIGITS[value]; value++)
        decoder->values[(uint8_t)DIGITS[value]] = value;
    base64_restart(decoder);
}

void base64_restart(Base64 *decoder)
{
    decoder->bits = decoder->digits = decoder->padding = 0;
}

bool base64_is_whole(const Base64 *decoder)
{
    return !decoder->digits;
}

static void put_group(uint32_t bits, uint8_t *out)
{
    out[0] = (uint8_t)(bits >> 16);
    out[1] = (uint8_t)(bits >> 8);
    out[2] = (uint8_t)bits;
}

/* Returns how many it has taken, stopping at the first with anything but digits. */
static size_t take_plain_groups(const uint8_t *values, const uint8_t *text, size_t most,
                                uint8_t *out)
{
    size_t count = 0;
    for (; count < most; count++, text += GROUP_DIGITS, out += GROUP_BYTES) {
        uint32_t a = values[text[0]], b = values[text[1]], c = values[text[2]], d = values[text[3]];
        if ((a | b | c | d) >> DIGIT_BITS)
            break;
        put_group(((a << DIGIT_BITS | b) << DIGIT_BITS | c) << DIGIT_BITS | d, out);
    }
    return count;
}

static bool take_character(Base64 *decoder, uint8_t character, uint8_t **out)
{
    uint8_t value = decoder->values[character];
    if (value == IGNORED)
        return true;
    if (value == PADDING ? decoder->digits < GROUP_DIGITS - PADDING_MAX
                         : value == FOREIGN || decoder->padding)
        return false;
    decoder->padding += value == PADDING;
    decoder->bits = decoder->bits << DIGIT_BITS | value % PADDING;
    if (++decoder->digits == GROUP_DIGITS) {
        put_group(decoder->bits, *out);
        *out += GROUP_BYTES - decoder->padding;
        decoder->digits = 0;
    }
    return true;
}

bool base64_decode(Base64 *decoder, Span text, Buffer *out)
{
    const uint8_t *at = (const uint8_t *)text.start, *end = at + text.size;
    uint8_t *next = buffer_extend(out, (text.size / GROUP_DIGITS + 1) * GROUP_BYTES);
    bool valid = true;
    while (valid && at < end) {
        if (!decoder->digits && !decoder->padding) {
            size_t groups =
                take_plain_groups(decoder->values, at, (size_t)(end - at) / GROUP_DIGITS, next);
            at += groups * GROUP_DIGITS;
            next += groups * GROUP_BYTES;
        }
        valid = at == end || take_character(decoder, *at++, &next);
    }
    out->size = (size_t)(next - out->bytes);
    return valid;
}
