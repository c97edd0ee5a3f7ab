/* hooks.h: turns a world's cues into calls of its scripts' hooks. */
#pragma once

#include "script/state.h"

/* Queues a task for each cue, not yet heard, that some script has a hook for. */
void hooks_hear(Scripts *scripts);
void hooks_call_start(Scripts *scripts);
void hooks_call_timer(Scripts *scripts, Thing *thing);
/* What would come of approaching it, if it had no script. */
void hooks_answer_as_usual(World *world, Player *player, Entity *host);
