#include "content/scripts/tokens.h"

#include <ctype.h>
#include <string.h>

static void advance_to(Tokens *tokens, const char *end)
{
    for (; tokens->at < end; tokens->at++)
        tokens->line += *tokens->at == '\n' || (*tokens->at == '\r' && tokens->at[1] != '\n');
}

/* The length of a long bracket, such as [[ or ]==], that is made of that sign; or 0. */
static size_t bracket_at(const char *at, char sign)
{
    size_t equals = *at == sign ? strspn(at + 1, "=") : 0;
    return *at == sign && at[equals + 1] == sign ? equals + 2 : 0;
}

static const char *closing_bracket(const char *opening)
{
    size_t size = bracket_at(opening, '[');
    const char *at = opening + size;
    while (bracket_at(at, ']') != size)
        at++;
    return at;
}

static void skip_blanks(Tokens *tokens)
{
    for (;;) {
        advance_to(tokens, tokens->at + strspn(tokens->at, " \t\r\n\f\v"));
        if (strncmp(tokens->at, "--", 2) != 0)
            return;
        const char *comment = tokens->at + 2;
        size_t bracket = bracket_at(comment, '[');
        advance_to(tokens, bracket ? closing_bracket(comment) + bracket
                                   : comment + strcspn(comment, "\r\n"));
    }
}

static bool is_in_word(char letter)
{
    return isalnum((unsigned char)letter) || letter == '_';
}

Token tokens_next(Tokens *tokens)
{
    skip_blanks(tokens);
    const char *start = tokens->at, *end = start;
    size_t quote = bracket_at(start, '[');
    TokenKind kind = TOKEN_STRING;
    if (quote) {
        end = closing_bracket(start);
    } else if (*start == '"' || *start == '\'') {
        quote = 1;
        for (end++; *end != *start; end++)
            end += *end == '\\';
    } else if (is_in_word(*start)) {
        kind = TOKEN_WORD;
        while (is_in_word(*end))
            end++;
    } else {
        kind = *start ? TOKEN_SIGN : TOKEN_END;
        end += *start != '\0';
    }
    Token token = {kind, start + quote, (size_t)(end - start) - quote, quote, tokens->line};
    advance_to(tokens, end + quote);
    return token;
}

bool token_is(Token token, const char *text)
{
    return token.kind != TOKEN_STRING && token.size == strlen(text) && token.size &&
           memcmp(token.text, text, token.size) == 0;
}
