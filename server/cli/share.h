/* share.h: finds the files that ship with the program, whatever the working directory. */
#pragma once

/* The path of `name` ("pack" or "web") in ../share/tilehold from the executable's real folder.
 * The caller frees it. */
char *share_path(const char *name);
