/* doubles.h: figures that a builder leaves standing in a play-test, to try alone what takes two.
 * To its zone, a double is a player who never sends a command. Threads: the play-test's. */
#pragma once

#include "zone/copies.h"

/* A copy of `builder`, in their zone. If there are then too many, the oldest goes. */
void doubles_add(Copies *copies, const Copy *builder, Tile tile);
/* Sends away all but the newest `kept`. */
void doubles_dismiss(Copies *copies, size_t kept);
