/* main.c: reads a Trial as JSON, puts it to the finder named, and prints an Outcome. trials.js
 * describes both. */
#include <jansson.h>
#include <malloc.h>
#include <math.h>
#include <stdio.h>
#include <time.h>

#include "finders.h"

typedef struct {
    const Finder *finder;
    void *state;
} Subject;

typedef struct {
    Tile from, to;
    int32_t steps_max;
} Question;

static double now_us(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e6 + (double)now.tv_nsec / 1e3;
}

static json_int_t heap_bytes(void)
{
    struct mallinfo2 heap = mallinfo2();
    return (json_int_t)heap.uordblks + (json_int_t)heap.hblkhd;
}

static int32_t number_of(const json_t *object, const char *key)
{
    return (int32_t)json_integer_value(json_object_get(object, key));
}

static Tile tile_of(const json_t *object, const char *key)
{
    const json_t *tile = json_object_get(object, key);
    return (Tile){number_of(tile, "x"), number_of(tile, "y")};
}

static Map read_map(const json_t *json)
{
    static const uint8_t FLAGS[UINT8_MAX + 1] = {['#'] = CELL_WALL, ['+'] = CELL_GATE};
    const json_t *tiles = json_object_get(json, "tiles");
    size_t count = json_string_length(tiles);
    uint8_t *cells = mem_copy(json_string_value(tiles), count);
    for (size_t i = 0; i < count; i++)
        cells[i] = FLAGS[cells[i]];
    return (Map){number_of(json, "width"), number_of(json, "height"), cells};
}

static Question read_question(const json_t *json)
{
    int32_t steps_max = number_of(json, "stepsMax");
    return (Question){tile_of(json, "from"), tile_of(json, "to"),
                      steps_max ? steps_max : PATH_ANY_LENGTH};
}

static bool ask(Subject subject, Question question)
{
    return subject.finder->find(subject.state, question.from, question.to, question.steps_max);
}

static json_t *spell_answer(Subject subject, bool found)
{
    if (!found)
        return json_null();
    const Path *path = subject.finder->spell(subject.state);
    char *letters = mem_alloc(path->count + 1, 1);
    for (size_t i = 0; i < path->count; i++)
        letters[i] = "dlru"[path->items[i]];
    json_t *answer = json_string(letters);
    free(letters);
    return answer;
}

static json_t *time_change(Subject subject, const json_t *change)
{
    Tile gate = tile_of(change, "gate");
    unsigned flags = json_is_true(json_object_get(change, "shuts")) ? CELL_WALL : 0;
    Question question = read_question(change);

    double began_us = now_us();
    subject.finder->set_gate(subject.state, gate, flags);
    double changed_us = now_us();
    bool found = ask(subject, question);
    double searched_us = now_us();
    return json_pack("{sf sf so}", "changeUs", changed_us - began_us, "searchUs",
                     searched_us - changed_us, "answer", spell_answer(subject, found));
}

static json_t *time_set(Subject subject, const json_t *set, int32_t repeat_ms)
{
    size_t count = json_array_size(set);
    Question *questions = mem_alloc(count, sizeof *questions);
    for (size_t i = 0; i < count; i++)
        questions[i] = read_question(json_array_get(set, i));

    json_t *answers = json_array();
    double best_us = INFINITY, ends_us = now_us() + repeat_ms * 1e3;
    for (bool first = true; first || now_us() < ends_us; first = false) {
        double began_us = now_us();
        for (size_t i = 0; i < count; i++) {
            bool found = ask(subject, questions[i]);
            if (first)
                json_array_append_new(answers, spell_answer(subject, found));
        }
        best_us = fmin(best_us, now_us() - began_us);
    }
    free(questions);
    return json_pack("{sf so}", "passUs", best_us, "answers", answers);
}

static json_t *run_trial(const Finder *finder, const json_t *trial)
{
    Map map = read_map(json_object_get(trial, "map"));
    json_int_t bytes_before = heap_bytes();
    double began_us = now_us();
    Subject subject = {finder, finder->prepare(&map)};
    for (int32_t copy = 1; copy < number_of(trial, "copies"); copy++)
        subject.state = finder->prepare(&map);
    double prepare_us = now_us() - began_us;
    json_int_t held_bytes = heap_bytes() - bytes_before;
    free(map.cells);

    json_t *changes = json_array(), *sets = json_object(), *each = NULL;
    size_t index = 0;
    json_array_foreach(json_object_get(trial, "changes"), index, each)
        json_array_append_new(changes, time_change(subject, each));
    const char *name = NULL;
    json_object_foreach(json_object_get(trial, "sets"), name, each)
        json_object_set_new(sets, name, time_set(subject, each, number_of(trial, "repeatMs")));
    return json_pack("{sf sI so so}", "prepareUs", prepare_us, "heldBytes", held_bytes, "changes",
                     changes, "sets", sets);
}

int main(int argc, char **argv)
{
    const Finder *finder = argc == 2 ? finder_named(argv[1]) : NULL;
    json_t *trial = finder ? json_loadf(stdin, 0, NULL) : NULL;
    if (!trial) {
        fputs("usage: path_bench tilehold|libtcod < TRIAL.json\n", stderr);
        return EXIT_FAILURE;
    }
    return json_dumpf(run_trial(finder, trial), stdout, JSON_COMPACT) ? EXIT_FAILURE : EXIT_SUCCESS;
}
