/* society.h: runs social's real hub, and loses some of the letters between it and the zones. */
#pragma once

#include "common.h"
#include "social/hub.h"

typedef struct {
    Address zone;
    Mailbox *mailbox;
} Pigeonhole;

typedef struct {
    Mailbox *mailbox; /* at ADDRESS_SOCIAL */
    Bus *outgoing;    /* the hub's own, with a pigeonhole for each zone that has written */
    ARRAY(Pigeonhole) pigeonholes;
    Transcript *transcript;
    Directory *directory;
    Hub *hub;
} Society;

void society_open(Simulation *sim);
void society_close(Simulation *sim);
void society_run(Simulation *sim);
