#include "zone/doubles.h"

#include <inttypes.h>

#include "protocol/message.h"

enum { DOUBLES_MAX = 4 };

/* A double's character and connection are one number, above that of any real one. */
static const uint64_t FIRST_DOUBLE = UINT64_C(1) << 52;

void doubles_dismiss(Copies *copies, size_t kept)
{
    size_t seen = 0;
    for (size_t i = copies->list.count; i-- > 0;) {
        Copy *copy = copies->list.items[i];
        if (!copy->is_double || !copy->connection || seen++ < kept)
            continue;
        copies_send_out(copies, copy, copy->connection);
    }
}

void doubles_add(Copies *copies, const Copy *builder, Tile tile)
{
    doubles_dismiss(copies, DOUBLES_MAX - 1);
    uint64_t number = 0;
    while (copies_find(copies, FIRST_DOUBLE + number))
        number++;

    Pb__Claimed original = copies_describe(copies, builder);
    char *name = mem_format("%s %" PRIu64, original.standing->name, number + 2);
    Pb__Standing standing = PB__STANDING__INIT;
    standing.name = name;
    standing.sprite = original.standing->sprite;
    original.standing = &standing;

    Copy *copy = copies_add(copies, FIRST_DOUBLE + number);
    copy->is_double = true;
    copy->connection = copy->character;
    copies_fill(copies, copy, &original, builder->zone, tile);
    copies_send_in(copies, copy, false);
    free(name);
}
