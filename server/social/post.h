/* post.h: takes words to players, in one letter to each zone that has any of them. Those who are
 * offline miss it. Private to social/. */
#pragma once

#include "protocol/result.h"
#include "social/state.h"

/* All of `tell` but its hearers. */
void post_to_people(Hub *hub, Person *const *people, size_t count, Pb__Tell tell);
void post_news(Hub *hub, Person *const *people, size_t count, Pb__News *news);
void post_news_to_characters(Hub *hub, const uint64_t *characters, size_t count, Pb__News *news);
/* Answers a command that came from `zone`. */
void post_refusal(Hub *hub, Address zone, uint64_t character, uint32_t sequence, Result result);

/* It points to the person's name. */
Pb__News post_news_of(const Person *subject, Pb__News__Kind kind);
