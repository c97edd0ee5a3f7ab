#include <semaphore.h>

#include "base/pool.h"
#include "unit.h"

static sem_t started, released;
static char order[16];

static void block(void *unused, bool cancelled)
{
    (void)unused, (void)cancelled;
    sem_post(&started);
    sem_wait(&released);
}

static void note(void *label, bool cancelled)
{
    (void)cancelled;
    order[strlen(order)] = *(const char *)label;
}

START_TEST(a_flood_gets_half_the_queue_and_takes_turns_with_the_rest)
{
    sem_init(&started, 0, 0);
    sem_init(&released, 0, 0);
    Pool *pool = pool_start("test", 1, 8);
    ck_assert(pool_submit(pool, 0, block, NULL));
    sem_wait(&started);

    static char flood[] = "abcde", others[] = "XYZ";
    for (int i = 0; i < 5; i++)
        ck_assert_int_eq(pool_submit(pool, 1, note, &flood[i]), i < 4);
    ck_assert(pool_submit(pool, 2, note, &others[0]));
    ck_assert(pool_submit(pool, 2, note, &others[1]));
    ck_assert(pool_submit(pool, 3, note, &others[2]));

    sem_post(&released);
    pool_stop(pool);
    ck_assert_str_eq(order, "aXZbYcd");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_flood_gets_half_the_queue_and_takes_turns_with_the_rest);
}
