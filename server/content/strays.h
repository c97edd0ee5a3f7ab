/* strays.h: warns of a file whose name is nearly that of one which its pack lacks. */
#pragma once

#include "content/loader.h"

void strays_report(Loader *loader, const Pack *pack);
