#include "base/memory.h"
#include "content/totals.h"
#include "limit.h"
#include "unit.h"

static const struct {
    const char *row;
    Total total;
} ROWS[] = {
    {"Files read in a load", TOTAL_FILE_BYTES},
    {"Pixels of all PNGs", TOTAL_PIXELS},
    {"Values of all definitions", TOTAL_JSON_VALUES},
    {"Other values of all maps", TOTAL_MAP_VALUES},
    {"Cells of all maps", TOTAL_CELLS},
    {"Packed tiles of all maps", TOTAL_PACKED_BYTES},
    {"Objects of all maps", TOTAL_OBJECTS},
};

START_TEST(a_total_can_be_spent_to_its_limit_and_no_further)
{
    Totals totals = {0};
    ck_assert_ptr_null(totals_spend(&totals, ROWS[_i].total, (size_t)limit(ROWS[_i].row, 0)));
    ck_assert(!totals.is_overspent);
    ck_assert_ptr_nonnull(totals_spend(&totals, ROWS[_i].total, 1));
    ck_assert(totals.is_overspent);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_total_can_be_spent_to_its_limit_and_no_further, 0, COUNT_OF(ROWS));
}
