/* switchboard.h: hands each of the gateway's letters to the link that it concerns.
 * Threads: the loop's. */
#pragma once

#include "gateway/link.h"

void switchboard_read(Switchboard *board, const Pb__Letter *letter);
/* A copy, since visiting a link may end it. It ends with NULL, and the caller frees it. */
Link **switchboard_list(const Switchboard *board);
