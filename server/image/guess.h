/* guess.h: which tool drew a character sheet, judging by the picture. */
#pragma once

#include "image/layout.h"

/* The bitmap's background is clear. False if it looks like no character sheet. */
bool guess_arrangement(const Bitmap *bitmap, Arrangement *guess);
