/* market.h: each item's best prices, and its part in recipes. Private to content/checks/.
 * It leaves out what is at fault, and takes every shop and recipe to be open to every player. */
#pragma once

#include "base/memory.h"
#include "content/content.h"

typedef struct {
    const ShopDef *shop; /* NULL if there is no such offer */
    int32_t gold;
} Offer;

typedef ARRAY(const RecipeDef *) RecipeList;

typedef struct {
    Offer cheapest;   /* the least that any shop charges */
    Offer dearest;    /* the most that any shop pays */
    bool is_at_value; /* whether `dearest` is the item's value, and not from a shop's `buys` */
    RecipeList made_by, used_by;
    bool closes_loop; /* Every loop of recipes passes through an item that has this. */
} Ware;

typedef struct {
    const Content *content;
    Ware *wares;        /* by item id */
    RecipeList recipes; /* Loops aside, each comes after those that make its inputs. */
} Market;

Market market_create(const Content *content);
void market_free(Market *market);
