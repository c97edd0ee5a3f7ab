#include "base/ip.h"
#include "base/memory.h"
#include "unit.h"

START_TEST(a_range_holds_its_own_addresses_and_no_others)
{
    static const struct {
        const char *range, *inside, *outside;
    } CASES[] = {
        {"10.0.0.1", "::ffff:10.0.0.1", "10.0.0.0"},
        {"172.16.0.0/12", "172.31.255.255", "172.32.0.0"},
        {"0.0.0.0/0", "203.0.113.9", "::1"},
        {"fc00::/7", "fdff::1", "fe00::"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        IpRange range;
        Ip inside, outside;
        ck_assert(ip_range_parse(CASES[i].range, &range));
        ck_assert(ip_parse(CASES[i].inside, &inside) && ip_range_contains(range, inside));
        ck_assert(ip_parse(CASES[i].outside, &outside) && !ip_range_contains(range, outside));
    }
}
END_TEST

START_TEST(a_malformed_range_is_refused)
{
    static const char *const TEXTS[] = {"",          "/8",          "10.0.0",
                                        "10.0.0.0/", "10.0.0.0/33", "10.0.0.0/-1",
                                        "::/129",    "::/1x",       "localhost"};
    for (size_t i = 0; i < COUNT_OF(TEXTS); i++)
        ck_assert_msg(!ip_range_parse(TEXTS[i], &(IpRange){0}), "%s", TEXTS[i]);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_range_holds_its_own_addresses_and_no_others);
    tcase_add_test(tests, a_malformed_range_is_refused);
}
