#include <string.h>

#include "content/asset_set.h"
#include "unit.h"

START_TEST(a_url_follows_from_the_content_alone)
{
    AssetSet *set = asset_set_create(), *other = asset_set_create();
    const char *one = asset_set_add(set, "text/plain", "one", 3);
    ck_assert_str_ne(asset_set_add(other, "text/plain", "two", 3), one);
    ck_assert_str_eq(asset_set_add(other, "text/plain", "one", 3), one);
    ck_assert_ptr_eq(asset_set_add(set, "text/plain", "one", 3), one);

    Asset asset;
    ck_assert(asset_set_find(set, one, NULL, &asset));
    ck_assert_uint_eq(asset.size, 3);
    ck_assert_mem_eq(asset.bytes, "one", 3);

    char *longer = mem_format("%s/more", one);
    ck_assert(!asset_set_find(set, longer, NULL, &asset));
    ck_assert(!asset_set_find(set, "/assets/", NULL, &asset));
    ck_assert(!asset_set_find(set, asset_set_add(other, "text/plain", "two", 3), NULL, &asset));
    free(longer);
    asset_set_destroy(set);
    asset_set_destroy(other);
}
END_TEST

static bool echo(const void *context, const char *name, Buffer *scratch, Asset *asset)
{
    buffer_append(scratch, name, strlen(name));
    *asset = (Asset){context, scratch->bytes, scratch->size, false};
    return *name;
}

START_TEST(a_provider_answers_for_its_prefix)
{
    AssetSet *set = asset_set_create();
    const char *prefix = NULL;
    for (int twice = 0; twice < 2; twice++)
        prefix = asset_set_add_provider(set, "v1", 2,
                                        (AssetProvider){echo, free, mem_copy_text("text/plain")});

    char *url = mem_format("%s3-4", prefix);
    Buffer scratch = {0};
    buffer_append(&scratch, "stale", 5);
    Asset asset;
    ck_assert(asset_set_find(set, url, &scratch, &asset));
    ck_assert_uint_eq(asset.size, 3);
    ck_assert_mem_eq(asset.bytes, "3-4", 3);
    ck_assert(!asset_set_find(set, prefix, &scratch, &asset));
    url[strlen(prefix) - 1] = '\0';
    ck_assert(!asset_set_find(set, url, &scratch, &asset));

    free(url);
    buffer_free(&scratch);
    asset_set_destroy(set);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_url_follows_from_the_content_alone);
    tcase_add_test(tests, a_provider_answers_for_its_prefix);
}
