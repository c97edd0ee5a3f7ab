#include "base/histogram.h"
#include "unit.h"

START_TEST(small_values_give_exact_percentiles)
{
    Histogram histogram = {0};
    ck_assert_uint_eq(histogram_percentile(&histogram, 50), 0);
    for (uint64_t value = 1; value <= 50; value++)
        histogram_add(&histogram, value);
    ck_assert_uint_eq(histogram.count, 50);
    ck_assert_uint_eq(histogram_percentile(&histogram, 50), 25);
    ck_assert_uint_eq(histogram_percentile(&histogram, 98), 49);
    ck_assert_uint_eq(histogram_percentile(&histogram, 99), 50);
}
END_TEST

START_TEST(a_percentile_is_never_low_and_at_most_a_thirty_second_high)
{
    for (uint64_t value = 0; value < UINT64_MAX / 2; value += value / 7 + 1) {
        Histogram histogram = {0};
        histogram_add(&histogram, value);
        ck_assert_uint_eq(histogram_percentile(&histogram, 50), value);

        histogram_add(&histogram, UINT64_MAX);
        ck_assert_uint_ge(histogram_percentile(&histogram, 50), value);
        ck_assert_uint_le(histogram_percentile(&histogram, 50), value + value / 32);
        ck_assert_uint_eq(histogram_percentile(&histogram, 99), UINT64_MAX);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, small_values_give_exact_percentiles);
    tcase_add_test(tests, a_percentile_is_never_low_and_at_most_a_thirty_second_high);
}
