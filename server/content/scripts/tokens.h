/* tokens.h: splits Lua that is known to compile, well enough to find its names and strings.
 * Private to content/. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef enum { TOKEN_END, TOKEN_WORD, TOKEN_STRING, TOKEN_SIGN } TokenKind;

typedef struct {
    TokenKind kind;
    const char *text; /* A string's is what lies between its quotes, escapes and all. */
    size_t size, quote_size;
    int line;
} Token;

/* Start one as {source, 1}. The source ends with a zero byte, and has no other. */
typedef struct {
    const char *at;
    int line;
} Tokens;

Token tokens_next(Tokens *tokens);
/* Whether it is that word or sign. */
bool token_is(Token token, const char *text);
