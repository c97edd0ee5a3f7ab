/* saga.h: a player on the stage of tests/fixtures/saga, and her steps through its story. */
#pragma once

#include "game/stage.h"

#define SAGA_FOLDER SOURCE_DIR "/tests/fixtures/saga"

/* The ids of its quests, and of its achievements. */
enum { WELCOME, RATS, POST, CHORES, CLIMB };
enum { HUNTER, CHATTY, GROWN, BUSY, FRIENDLY };

/* Each test begins just after her first login. */
extern Player *ada;
void saga_add_fixture(TCase *tests);
void saga_come_back(const Pb__SavedCharacter *saved);

/* An NPC or a spot, by its key less the pack. */
Entity *saga_find(const char *name);
void saga_approach(const char *name);
Pb__Refusal__Reason saga_choose(uint32_t choice);
void saga_accept_from(const char *giver);
void saga_kill_rat(void);

/* Does what WELCOME asks. */
void saga_visit_nook(void);
/* Does all of RATS but hand it in. */
void saga_prepare_rats(void);
/* Finishes RATS, and accepts POST. */
void saga_begin_post(void);

/* The conversation as text: each page with its speaker, then each choice in brackets. */
const char *saga_shown(void);
/* Its stage, from 0, and then its counts, as Holdings tells them. */
const char *saga_told_of(uint32_t quest);
QuestState saga_state_of(size_t quest);
bool saga_has_earned(size_t achievement);
