#include "bus/letter.h"
#include "protocol/message.h"
#include "unit.h"

static void assert_packs_alike(const Pb__Letter *letter, Arena *arena)
{
    NarrowLetter room;
    ProtobufCBinaryData whole = message_pack(&letter->base, arena);
    ProtobufCBinaryData narrow = message_pack(&letter_narrow(letter, &room)->base, arena);
    ck_assert_uint_eq(narrow.len, whole.len);
    ck_assert_mem_eq(narrow.data, whole.data, whole.len);
}

/* A second field outside the oneof would be lost, and fails here. */
START_TEST(a_letter_of_any_kind_packs_to_the_same_bytes_when_narrowed)
{
    Arena arena = {0};
    for (unsigned i = 1; i < pb__letter__descriptor.n_fields; i++) {
        const ProtobufCFieldDescriptor *kind = &pb__letter__descriptor.fields[i];
        ck_assert_uint_eq(kind->quantifier_offset, offsetof(Pb__Letter, kind_case));
        Pb__Letter letter = PB__LETTER__INIT;
        letter.from = UINT64_MAX - i;
        letter.kind_case = kind->id;
        if (kind->type == PROTOBUF_C_TYPE_MESSAGE)
            letter.stop = message_create(kind->descriptor, &arena);
        else if (kind->type == PROTOBUF_C_TYPE_STRING)
            letter.evict = message_text("core:town");
        else
            letter.idle = i;
        assert_packs_alike(&letter, &arena);
    }
    arena_free(&arena);
}
END_TEST

START_TEST(so_does_one_of_no_kind)
{
    Arena arena = {0};
    Pb__Letter letter = PB__LETTER__INIT;
    letter.from = 7;
    assert_packs_alike(&letter, &arena);
    arena_free(&arena);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_letter_of_any_kind_packs_to_the_same_bytes_when_narrowed);
    tcase_add_test(tests, so_does_one_of_no_kind);
}
