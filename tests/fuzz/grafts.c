/* grafts.c: mutates JSON and XML by whole pieces, since nearly any change of a byte would end at
 * the parser, which is not ours. A piece is cut out, replaced, or joined by another of its kind. */
#include <ctype.h>
#include <string.h>

#include "base/buffer.h"
#include "base/memory.h"
#include "base/rng.h"
#include "fuzzer.h"

typedef struct {
    const uint8_t *start, *end;
} Text;

/* The end of the piece that starts at `at`, or NULL if none of that kind does. */
typedef const uint8_t *Measure(Text text, const uint8_t *at);

static const char ODD_VALUES[] =
    "[0,1,2,3,-1,0.5,-0.25,7,12,13,16,31,32,33,50,64,100,101,255,256,1000,1001,4096,4097,65535,"
    "65536,1000000,1000001,16777216,268435455,536870913,1000000000,1073741824,2147483647,"
    "2147483648,-2147483648,3221225473,4294967295,4294967296,9223372036854775807,"
    "-9223372036854775808,1e-300,1e300,null,true,false,[],{},[[]],[{}],\"\",\" \",\"nan\",\"inf\","
    "\"..\",\":\",\"%s%n\",\"a\\nb\",\"\\u202e\",\"e\\u0301\",\"\\ufdfa\\ufdfa\\ufdfa\\ufdfa\","
    "\"\\ud83d\\ude00\",\"\\u0130\\u00df\"]";

static size_t size_of(Text text)
{
    return (size_t)(text.end - text.start);
}

static bool is_among(uint8_t byte, const char *set)
{
    return byte && strchr(set, byte);
}

static const uint8_t *skip(Text text, const uint8_t *at, const char *set)
{
    while (at < text.end && is_among(*at, set))
        at++;
    return at;
}

static uint8_t byte_before(Text text, const uint8_t *at)
{
    while (at > text.start && at[-1] == ' ')
        at--;
    return at > text.start ? at[-1] : '\n';
}

static const uint8_t *measure_number(Text text, const uint8_t *at)
{
    bool starts = (isdigit(*at) || *at == '-') && is_among(byte_before(text, at), "\"[:,>\n");
    return starts ? skip(text, at, "0123456789-.e") : NULL;
}

static const uint8_t *measure_string(Text text, const uint8_t *at)
{
    if (*at != '"' || !is_among(byte_before(text, at), "{[:,=\n"))
        return NULL;
    const uint8_t *quote = memchr(at + 1, '"', (size_t)(text.end - at - 1));
    return quote ? quote + 1 : NULL;
}

static const uint8_t *measure_brackets(Text text, const uint8_t *at)
{
    for (int depth = 0; at < text.end; at++) {
        depth += (*at == '{' || *at == '[') - (*at == '}' || *at == ']');
        if (!depth)
            return at + 1;
    }
    return NULL;
}

static const uint8_t *measure_value(Text text, const uint8_t *at)
{
    if (!is_among(byte_before(text, at), "[:,\n"))
        return NULL;
    if (*at == '{' || *at == '[')
        return measure_brackets(text, at);
    if (is_among(*at, "tfn"))
        return skip(text, at, "truefalsn");
    const uint8_t *end = *at == '"' ? measure_string(text, at) : measure_number(text, at);
    return end && end < text.end && *end != ':' ? end : NULL;
}

static const uint8_t *measure_member(Text text, const uint8_t *at)
{
    const uint8_t *colon = measure_string(text, at);
    if (!colon || colon == text.end || *colon != ':')
        return NULL;
    const uint8_t *value = skip(text, colon + 1, " ");
    return value < text.end ? measure_value(text, value) : NULL;
}

static const uint8_t *measure_attribute(Text text, const uint8_t *at)
{
    const uint8_t *equals = *at == ' ' ? skip(text, at + 1, "abcdefghijklmnopqrstuvwxyz") : NULL;
    return equals && text.end - equals > 1 && *equals == '=' ? measure_string(text, equals + 1)
                                                             : NULL;
}

static const uint8_t *measure_element(Text text, const uint8_t *at)
{
    if (*at != '<' || at + 1 == text.end || !isalpha(at[1]))
        return NULL;
    for (int depth = 0; at + 1 < text.end; at++) {
        if (*at == '<')
            depth += isalpha(at[1]) ? 1 : -(at[1] == '/');
        depth -= *at == '/' && at[1] == '>';
        if (!depth && at[1] == '>')
            return at + 2;
    }
    return NULL;
}

static const uint8_t *measure_line(Text text, const uint8_t *at)
{
    bool starts = at == text.start || at[-1] == '\n';
    const uint8_t *end = starts ? memchr(at, '\n', (size_t)(text.end - at)) : NULL;
    return end ? end + 1 : NULL;
}

typedef struct {
    Measure *measure;
    const char *separator; /* between two of them; NULL if one can only be replaced */
} Kind;

static const Kind KINDS[] = {
    {measure_number, NULL}, {measure_string, NULL},  {measure_value, NULL}, {measure_value, ","},
    {measure_member, ","},  {measure_attribute, ""}, {measure_element, ""}, {measure_line, ""},
};

/* The first from a random place on, going round. False if there is none. */
static bool pick_piece(Text text, const Kind *kind, Rng *rng, Text *piece)
{
    size_t size = size_of(text), first = rng_next(rng) >> 32;
    for (size_t i = 0; i < size; i++) {
        piece->start = text.start + (first + i) % size;
        piece->end = kind->measure(text, piece->start);
        if (piece->end)
            return true;
    }
    return false;
}

/* `out` may be the text itself. Returns 0, and writes nothing, if the result would not fit. */
static size_t splice(Text text, Text gap, Text filling, const char *separator, uint8_t *out,
                     size_t size_max)
{
    Buffer whole = {0};
    buffer_append(&whole, text.start, (size_t)(gap.start - text.start));
    buffer_append(&whole, filling.start, size_of(filling));
    buffer_append(&whole, separator, strlen(separator));
    buffer_append(&whole, gap.end, (size_t)(text.end - gap.end));
    size_t size = whole.size <= size_max ? whole.size : 0;
    if (size)
        memcpy(out, whole.bytes, size);
    buffer_free(&whole);
    return size;
}

static size_t graft(Text text, Text donor, Rng *rng, uint8_t *out, size_t size_max)
{
    const Kind *kind = &KINDS[rng_between(rng, 0, COUNT_OF(KINDS) - 1)];
    Text old, new;
    if (!pick_piece(text, kind, rng, &old) || !pick_piece(donor, kind, rng, &new))
        return 0;
    switch (kind->separator ? rng_between(rng, 0, 3) : 0) {
    case 0:
        return splice(text, old, new, "", out, size_max);
    case 1:
        old.end = skip(text, old.end, kind->separator);
        return splice(text, old, (Text){old.end, old.end}, "", out, size_max);
    default:
        return splice(text, (Text){old.start, old.start}, new, kind->separator, out, size_max);
    }
}

/* Lets libFuzzer change what is between a pair of quotes. It knows the dictionary's words. */
static size_t reword(Text text, Rng *rng, uint8_t *out, size_t size_max)
{
    Text old;
    uint8_t word[512];
    if (!pick_piece(text, &(Kind){measure_string, NULL}, rng, &old) || size_of(old) > sizeof word)
        return 0;
    old = (Text){old.start + 1, old.end - 1};
    size_t size = rng_between(rng, 0, 1) ? size_of(old) : 0;
    memcpy(word, old.start, size);
    size = LLVMFuzzerMutate(word, size, sizeof word);
    return splice(text, old, (Text){word, word + size}, "", out, size_max);
}

size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t size_max, unsigned seed)
{
    const Text text = {bytes, bytes + size};
    const Text odd = {(const uint8_t *)ODD_VALUES, (const uint8_t *)strchr(ODD_VALUES, '\0')};
    Rng rng = rng_seeded(seed);
    int32_t choice = rng_between(&rng, 0, 9);
    if (choice == 0)
        return LLVMFuzzerMutate(bytes, size, size_max);
    if (choice <= 2)
        return reword(text, &rng, bytes, size_max);
    return graft(text, choice <= 4 ? text : odd, &rng, bytes, size_max);
}

size_t LLVMFuzzerCustomCrossOver(const uint8_t *bytes, size_t size, const uint8_t *other,
                                 size_t other_size, uint8_t *out, size_t size_max, unsigned seed)
{
    Rng rng = rng_seeded(seed);
    return graft((Text){bytes, bytes + size}, (Text){other, other + other_size}, &rng, out,
                 size_max);
}
