/* share.h: finds the files that are installed with the program, whatever the working directory.
 * The caller frees the paths. */
#pragma once

/* The path of `name` ("pack" or "web") in ../share/tilehold from the executable's real folder. */
char *share_path(const char *name);

/* /etc/tilehold/tilehold.ini, if the program is installed under /usr or /usr/local and this user
 * may read that file. Otherwise NULL, so a checkout never touches the service's game. */
char *share_config_path(void);
