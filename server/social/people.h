/* people.h: the hub's record of each character that is online, or lately was. Private to social/.
 */
#pragma once

#include "base/name.h"
#include "protocol/result.h"
#include "social/state.h"

/* NULL if there is none. */
Person *people_find(const Hub *hub, uint64_t character);
/* Finds or adds. A new one is offline, and is soon forgotten unless the gateway says otherwise. */
Person *people_enrol(Hub *hub, uint64_t character);
/* Of one who has no party, and is being taken off Hub.watched. */
void people_forget(Hub *hub, Person *person);
void people_free(Hub *hub);

/* Has the hub tend them until nothing more will fall due. */
void people_watch(Hub *hub, Person *person);

typedef struct {
    uint64_t character;
    char name[NAME_SIZE];
} Named;

/* The account with a name as someone typed it. */
Result people_look_up(const Hub *hub, const char *typed, Named *named);
