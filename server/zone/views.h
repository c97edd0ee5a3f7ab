/* views.h: who is told of what happened in a tick. */
#pragma once

#include "zone/state.h"

/* Hands the world's trails and events to the viewers. Call it before the world settles. */
void views_publish(Zone *zone);
