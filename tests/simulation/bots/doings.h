/* doings.h: sensible commands for getting about, fighting, working and talking. */
#pragma once

#include "bots/draft.h"

Idea do_step, do_stroll, do_travel, do_stop, do_respawn;
Idea do_attack, do_skill;
Idea do_pick_up, do_gather, do_craft, do_visit;
Idea do_chat, do_mingle, do_set_bar, do_nothing;
