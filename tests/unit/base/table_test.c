#include "base/rng.h"
#include "base/table.h"
#include "unit.h"

START_TEST(a_table_agrees_with_a_plain_array_under_random_changes)
{
    enum { KEYS = 300 };
    static char values[KEYS];
    void *expected[KEYS] = {0};
    Table table = {0};
    Rng rng = rng_seeded((uint64_t)_i);

    for (int change = 0; change < 2000; change++) {
        int32_t key = rng_between(&rng, 0, KEYS - 1);
        expected[key] = rng_between(&rng, 0, 1) ? &values[rng_between(&rng, 0, KEYS - 1)] : NULL;
        if (expected[key])
            table_put(&table, (uint64_t)key, expected[key]);
        else
            table_remove(&table, (uint64_t)key);
    }

    size_t present = 0, visited = 0;
    for (uint64_t key = 0; key < KEYS; key++) {
        ck_assert_ptr_eq(table_get(&table, key), expected[key]);
        present += expected[key] != NULL;
    }
    for (size_t cursor = 0; table_next(&table, &cursor);)
        visited++;
    ck_assert_uint_eq(table.count, present);
    ck_assert_uint_eq(visited, present);
    table_free(&table);
}
END_TEST

/* The most full slots in a row, which is what a search may have to pass. */
static size_t longest_run(const Table *table)
{
    size_t longest = 0, run = 0;
    for (size_t cursor = 0, previous = 0; table_next(table, &cursor); previous = cursor) {
        run = cursor == previous + 1 ? run + 1 : 1;
        longest = run > longest ? run : longest;
    }
    return longest;
}

enum { COUNTER_BITS = 10 };

START_TEST(keys_are_spread_whichever_of_their_bits_differ)
{
    enum { KEYS = 1 << COUNTER_BITS };
    Table table = {0};
    for (uint64_t counter = 0; counter < KEYS; counter++)
        table_put(&table, counter << _i, &table);
    ck_assert_uint_eq(table.count, KEYS);
    ck_assert_uint_lt(longest_run(&table), KEYS / 16);
    table_free(&table);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_table_agrees_with_a_plain_array_under_random_changes, 0, 5);
    tcase_add_loop_test(tests, keys_are_spread_whichever_of_their_bits_differ, 0,
                        65 - COUNTER_BITS);
}
