#include "content/pages.h"

#include <string.h>

#include "content/languages/texts.h"
#include "content/references.h"
#include "content/story.h"

/* `name` may end with a colon, as a script would have it. */
static bool read_speaker(const Site *site, const char *name, size_t length, Page *page)
{
    static const char *const OTHERS[] = {
        [SPEAKER_NARRATOR] = "narrator", [SPEAKER_PLAYER] = "player", NULL};
    char *word = mem_format("%.*s", (int)length - (length && name[length - 1] == ':'), name);
    int other = word_choice(word, OTHERS);
    page->speaker = other < 0 ? SPEAKER_NPC : (Speaker)other;
    page->npc = other < 0 ? reference_resolve(site, KIND_NPC, word) : NULL;
    free(word);
    return other >= 0 || page->npc;
}

static json_t *read_page(const Site *site, const Field *field, json_t *json, void *record)
{
    Page *page = record;
    const Field text = {.least = field->least, .most = field->most, KEPT(Page, text)};
    json_t *tidy = value_read_text(site, &text, json, page);
    page->speaker = SPEAKER_HOST;
    if (!tidy || page->text[0] != '@')
        return tidy;

    const char *name = page->text + 1;
    size_t length = strcspn(name, " ");
    page->text = name + length + strspn(name + length, " ");
    if (!*page->text)
        site_error(site, "names a speaker, but has no words for them");
    else if (read_speaker(site, name, length, page))
        return tidy;
    json_decref(tidy);
    return NULL;
}

json_t *pages_read_one(const Site *site, const Field *field, json_t *json, void *record)
{
    json_t *tidy = read_page(site, field, json, record);
    if (tidy)
        texts_note(site, ((const Page *)record)->text);
    return tidy;
}
