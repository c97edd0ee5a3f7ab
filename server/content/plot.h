/* plot.h: joins the story to the rest of the world, once all definitions are read. Private to
 * content/. */
#pragma once

#include "content/loader.h"
#include "content/story.h"

/* A condition may name a stage of a quest that has yet to be read. */
void plot_expect_stage(const Site *site, const Condition *condition);
/* Checks those stages, and works out which stations are fixtures and which NPCs talk. */
void plot_link(Loader *loader);
