/* listing.h: rows as JSON, for the lists that staff read. A column's name is its key. One that ends
 * in "?" is a boolean, and one that ends in "{}" holds JSON; the key leaves that ending out.
 * Each function returns a new reference. */
#pragma once

#include <jansson.h>

#include "store/db.h"

enum { PAGE_ROWS = 50 };
/* One row more than a page, which shows whether another follows. */
#define LIMIT_TO_PAGE " LIMIT 51"

/* The name of the account in that column, even if it has been deleted; or NULL. */
#define NAME_OF(column)                                                                            \
    "coalesce((SELECT name FROM account AS named WHERE named.id = " column "),"                    \
    " (SELECT name FROM departed WHERE departed.account = " column "))"

/* The first row as an object; NULL if there is none. */
json_t *listing_row(Db *db, const char *sql, const DbValue *values);
/* Every row, in an array. */
json_t *listing_rows(Db *db, const char *sql, const DbValue *values);
/* {items, next} of a query that ends in LIMIT_TO_PAGE. `next` is the last item's `cursor_key`, or
 * null if no more follow. */
json_t *listing_page(Db *db, const char *sql, const DbValue *values, const char *cursor_key);
