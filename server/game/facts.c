#include "game/facts.h"

#include <string.h>

#include "protocol/message.h"

/* Where it is, or would go. */
static size_t place_of(const Facts *facts, FactId id)
{
    size_t low = 0, high = facts->known.count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (facts->known.items[middle].id < id)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static bool is_at(const Facts *facts, size_t place, FactId id)
{
    return place < facts->known.count && facts->known.items[place].id == id;
}

uint32_t facts_get(const Facts *facts, FactId id)
{
    size_t place = place_of(facts, id);
    return is_at(facts, place, id) ? facts->known.items[place].value : 0;
}

void facts_set(Facts *facts, FactId id, uint32_t value)
{
    size_t place = place_of(facts, id), rest = facts->known.count - place;
    bool is_there = is_at(facts, place, id);
    if (value && !is_there) {
        array_push(&facts->known, (Fact){0});
        memmove(facts->known.items + place + 1, facts->known.items + place, rest * sizeof(Fact));
    } else if (!value && is_there) {
        memmove(facts->known.items + place, facts->known.items + place + 1,
                (rest - 1) * sizeof(Fact));
        facts->known.count--;
    }
    if (value)
        facts->known.items[place] = (Fact){id, value};
}

static Pb__SavedFact saved_form(const char *key, uint32_t value)
{
    Pb__SavedFact fact = PB__SAVED_FACT__INIT;
    fact.fact = message_text(key);
    fact.value = value;
    return fact;
}

void facts_load(Facts *facts, const Content *content, const Pb__SavedCharacter *saved)
{
    for (size_t i = 0; i < saved->n_facts; i++) {
        const Pb__SavedFact *fact = saved->facts[i];
        FactId id = content_fact(content, fact->fact);
        if (id)
            facts_set(facts, id, fact->value);
        else
            array_push(&facts->other, saved_form(mem_copy_text(fact->fact), fact->value));
    }
}

void facts_save(const Facts *facts, const Content *content, Pb__SavedCharacter *saved, Arena *arena)
{
    Pb__SavedFact *known = arena_alloc(arena, facts->known.count, sizeof *known);
    saved->facts =
        arena_alloc(arena, facts->known.count + facts->other.count, sizeof *saved->facts);
    for (size_t i = 0; i < facts->known.count; i++) {
        Fact fact = facts->known.items[i];
        known[i] = saved_form(content->fact_keys[fact.id], fact.value);
        saved->facts[saved->n_facts++] = &known[i];
    }
    for (size_t i = 0; i < facts->other.count; i++)
        saved->facts[saved->n_facts++] = &facts->other.items[i];
}

void facts_free(Facts *facts)
{
    for (size_t i = 0; i < facts->other.count; i++)
        free(facts->other.items[i].fact);
    array_free(&facts->other);
    array_free(&facts->known);
}
