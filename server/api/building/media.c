#include "api/building/media.h"

#include <string.h>

#include "base/memory.h"

static const Medium MEDIA[] = {
    {".png", "images", "image/png"},
    {".jpg", "images", "image/jpeg"},
    {".jpeg", "images", "image/jpeg"},
    {".gif", "images", "image/gif"},
    {".webp", "images", "image/webp"},
    {".bmp", "images", "image/bmp"},
    {".lua", "scripts", "text/plain; charset=utf-8"},
    {".tsj", "tilesets", NULL},
    {".tsx", "tilesets", NULL},
};

const Medium *medium_of(const char *path)
{
    const char *ending = strrchr(path, '.');
    for (size_t i = 0; ending && i < COUNT_OF(MEDIA); i++)
        if (strcasecmp(ending, MEDIA[i].ending) == 0)
            return &MEDIA[i];
    return NULL;
}
