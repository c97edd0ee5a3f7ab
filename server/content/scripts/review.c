#include "content/scripts/review.h"

#include <stdio.h>
#include <string.h>

#include "content/scripts/tokens.h"

/* A token, between its neighbours. */
typedef struct {
    Token before[2], token, after[3]; /* the nearest first */
} Window;

Site review_line(const Site *file, int line)
{
    Site site = *file;
    snprintf(site.place, sizeof site.place, "line %d", line);
    return site;
}

static Word word_of(Token token)
{
    Word word;
    snprintf(word.text, sizeof word.text, "%.*s", (int)token.size, token.text);
    return word;
}

static void note_mention(const Site *file, Token token)
{
    Loader *loader = file->loader;
    Word word = word_of(token);
    if (!loader->scripted)
        loader->scripted = json_object();
    if (word_is_name(word.text)) {
        char *key = mem_format("%s:%s", file->pack->name, word.text);
        json_object_set_new(loader->scripted, key, json_null());
        free(key);
    }
    if (word_is_name(word.text) || word_is_key(word.text))
        json_object_set_new(loader->scripted, word.text, json_null());
}

bool review_has_met(const Loader *loader, const char *key)
{
    return json_object_get(loader->scripted, key);
}

static void note_required(const Site *file, const Window *window)
{
    bool has_brackets = token_is(window->after[0], "(");
    Token path = window->after[has_brackets];
    if (path.kind != TOKEN_STRING || (has_brackets && !token_is(window->after[2], ")")))
        return;
    Arena *scratch = &file->loader->scratch;
    Site site = review_line(file, path.line);
    char *text = memcpy(arena_alloc(scratch, path.size + 1, 1), path.text, path.size);
    array_push(&file->loader->required, (Required){arena_copy(scratch, &site, sizeof site), text});
}

/* The word is no hook. */
static void doubt_hook(const Site *file, const Window *window)
{
    bool is_global =
        token_is(window->before[0], "function") && !token_is(window->before[1], "local");
    bool is_assigned = token_is(window->after[0], "=") && token_is(window->after[1], "function");
    Word word = word_of(window->token);
    if ((!is_global && !is_assigned) || strncasecmp(word.text, "on", 2) != 0)
        return;
    Guess guess = {.typed = word.text};
    for (const char *const *name = HOOK_NAMES; *name; name++)
        guess_offer(&guess, *name, *name);
    Site site = review_line(file, window->token.line);
    /* A table may have callbacks of its own. */
    if (is_global && (guess.best || word.text[2] == '_'))
        site_error(&site, "there is no hook \"%s\"%s", word.text, guess_hint(&guess).text);
    else if (guess.best)
        site_warning(&site, "there is no hook \"%s\"%s", word.text, guess_hint(&guess).text);
}

static Hook hook_of(Token token)
{
    Hook hook = 0;
    while (hook < HOOK_COUNT && !token_is(token, HOOK_NAMES[hook]))
        hook++;
    return hook;
}

static bool slide(Window *window, Tokens *tokens)
{
    *window = (Window){{window->token, window->before[0]},
                       window->after[0],
                       {window->after[1], window->after[2], tokens_next(tokens)}};
    return window->token.kind != TOKEN_END;
}

void review_source(const Site *file, ScriptDef *script, const char *source)
{
    int unused_lines[HOOK_COUNT] = {0}; /* of local functions that are not named again */
    Tokens tokens = {source, 1};
    Window window = {0};
    for (size_t i = 0; i < COUNT_OF(window.after); i++)
        slide(&window, &tokens);
    while (slide(&window, &tokens)) {
        Hook hook = hook_of(window.token);
        if (hook < HOOK_COUNT) {
            script->hooks |= 1U << hook;
            bool is_local =
                token_is(window.before[0], "function") && token_is(window.before[1], "local");
            unused_lines[hook] = is_local ? window.token.line : 0;
        } else if (token_is(window.token, "require")) {
            note_required(file, &window);
        } else if (window.token.kind == TOKEN_WORD) {
            doubt_hook(file, &window);
        }
        /* A word counts only as a table's key, as in {bread = 2}. */
        bool is_key = token_is(window.after[0], "=") &&
                      (token_is(window.before[0], "{") || token_is(window.before[0], ",") ||
                       token_is(window.before[0], ";"));
        if (window.token.kind == TOKEN_STRING || is_key)
            note_mention(file, window.token);
    }
    for (Hook hook = 0; hook < HOOK_COUNT; hook++) {
        Site site = review_line(file, unused_lines[hook]);
        if (unused_lines[hook])
            site_error(&site, "\"%s\" is local, so it would never be called", HOOK_NAMES[hook]);
    }
}
