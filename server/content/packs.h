/* packs.h: the stack of packs: their names, formats and dependencies. Private to content/. */
#pragma once

#include "content/loader.h"

/* Fills loader->packs, leaving out any that is no pack or has a newer format. */
void packs_open(Loader *loader);
void packs_close(Loader *loader);

/* NULL if there is none. */
Pack *packs_find(const Loader *loader, const char *name);
bool pack_may_refer_to(const Pack *pack, const char *name);
