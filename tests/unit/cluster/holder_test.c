#include <string.h>

#include "base/memory.h"
#include "cluster/holder.h"
#include "unit.h"

static Holder read_back(const Holder *written)
{
    char *text = holder_write(written);
    Holder holder;
    ck_assert(holder_read(text, strlen(text), &holder));
    free(text);
    return holder;
}

START_TEST(a_nodes_lease_comes_back_as_it_was_written)
{
    Holder written = {UINT32_MAX,
                      .players = 8000,
                      .role = NODE_ZONES,
                      .state = NODE_DRAINING,
                      .packs = {"0123456789abcdef0123456789abcdef"},
                      .built = {"fedcba9876543210fedcba9876543210"},
                      .edition = UINT32_MAX};
    memset(written.name, 'n', NODE_NAME_MAX);
    memcpy(written.protocol, OUR_PROTOCOL, strlen(OUR_PROTOCOL) + 1);

    Holder read = read_back(&written);
    ck_assert_uint_eq(read.node, UINT32_MAX);
    ck_assert_int_eq(read.players, 8000);
    ck_assert(read.role == NODE_ZONES && read.state == NODE_DRAINING);
    ck_assert_str_eq(read.name, written.name);
    ck_assert_str_eq(read.protocol, OUR_PROTOCOL);
    ck_assert_str_eq(read.packs.text, written.packs.text);
    ck_assert_str_eq(read.built.text, written.built.text);
    ck_assert_uint_eq(read.edition, UINT32_MAX);
    ck_assert_str_eq(read.zone, "");
}
END_TEST

START_TEST(a_zones_lease_has_its_key_its_node_and_its_players)
{
    Holder read = read_back(&(Holder){7, "core:barrow/3", .players = 4});
    ck_assert_uint_eq(read.node, 7);
    ck_assert_str_eq(read.zone, "core:barrow/3");
    ck_assert_int_eq(read.players, 4);
}
END_TEST

START_TEST(what_names_no_node_is_no_lease)
{
    static const char *const TEXTS[] = {
        "", "{", "[7]", "{}", "{\"node\":0}", "{\"node\":\"7\"}", "{\"node\":7} and more"};
    for (size_t i = 0; i < COUNT_OF(TEXTS); i++)
        ck_assert_msg(!holder_read(TEXTS[i], strlen(TEXTS[i]), &(Holder){0}), "%s", TEXTS[i]);
}
END_TEST

START_TEST(a_lease_of_another_protocol_is_read_as_far_as_it_can_be)
{
    char *text = mem_format("{\"node\":7,\"role\":\"oracle\",\"state\":3,\"colour\":[],"
                            "\"protocol\":\"other\",\"name\":\"%0500d\"}",
                            0);
    Holder read;
    ck_assert(holder_read(text, strlen(text), &read));
    ck_assert_str_eq(read.protocol, "other");
    ck_assert_uint_eq(strlen(read.name), NODE_NAME_MAX);
    /* So nobody writes to it, or gives it a zone. */
    ck_assert(read.state == NODE_STARTING && read.role != NODE_ZONES);
    free(text);
}
END_TEST

START_TEST(homes_share_one_key_and_all_else_has_its_own)
{
    LeaseKey keys[] = {
        lease_key_of_node(NODE_HOME, 1),       lease_key_of_node(NODE_GATEWAY, 1),
        lease_key_of_node(NODE_GATEWAY, 2),    lease_key_of_zone("core:barrow"),
        lease_key_of_zone("core:barrow/1"),    lease_key_of_zone("core_barrow:hall"),
        lease_key_of_zone("core:barrow_hall"), lease_key_of_zone("node:home"),
    };
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        ck_assert_ptr_null(strchr(keys[i].text, ':'));
        for (size_t j = 0; j < i; j++)
            ck_assert_uint_ne(lease_key_hash(keys[i].text), lease_key_hash(keys[j].text));
    }
    LeaseKey second_home = lease_key_of_node(NODE_HOME, 2);
    ck_assert_str_eq(second_home.text, keys[0].text);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_nodes_lease_comes_back_as_it_was_written);
    tcase_add_test(tests, a_zones_lease_has_its_key_its_node_and_its_players);
    tcase_add_test(tests, what_names_no_node_is_no_lease);
    tcase_add_test(tests, a_lease_of_another_protocol_is_read_as_far_as_it_can_be);
    tcase_add_test(tests, homes_share_one_key_and_all_else_has_its_own);
}
