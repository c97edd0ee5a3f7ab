/* Each cell keeps its phases. Whole distances are kept only for the first cell of each run. */
#include "grid/landmarks.h"

#include "base/memory.h"

/* Further cells take this and one less by turns, which only weakens the bounds. */
enum { DISTANCE_MAX = INT16_MAX - 1 };

struct Landmarks {
    const Runs *runs;
    Phases *phases;
    Distances *of_run;
};

typedef struct {
    Landmarks *landmarks;
    const uint8_t *cells;
    int32_t width;
    uint8_t *floods;  /* for each cell, how many have reached it */
    int16_t *nearest; /* for each cell, its distance from the nearest landmark so far */
    uint32_t *queue;
} Survey;

static void record(const Survey *survey, uint32_t index, int landmark, int16_t distance)
{
    Landmarks *landmarks = survey->landmarks;
    landmarks->phases[index] |= (Phases)((distance & PHASE) / PHASE << landmark);
    if (runs_start_at(landmarks->runs, index))
        landmarks->of_run[runs_number(landmarks->runs, index)].from[landmark] = distance;
    if (landmark == 0 || distance < survey->nearest[index])
        survey->nearest[index] = distance;
}

/* Queues the neighbours that this flood has not reached, without a branch. Returns the new count.
 */
static size_t spread(const Survey *survey, uint32_t index, size_t count)
{
    const Strides strides = strides_in(survey->width);
    uint8_t flood = survey->floods[index], exits = survey->cells[index] / CELL_EXIT;
    for (Direction direction = 0; direction < DIR_COUNT; direction++) {
        uint32_t next = index + (uint32_t)(strides.of[direction] * (exits >> direction & 1));
        survey->queue[count] = next;
        count += survey->floods[next] != flood;
        survey->floods[next] = flood;
    }
    return count;
}

/* Measures a region from `start`. Returns the cell furthest from all its landmarks so far. */
static uint32_t flood_from(Survey survey, uint32_t start, int landmark)
{
    uint32_t furthest = survey.queue[0] = start;
    survey.floods[start]++;
    int16_t distance = 0;
    for (size_t taken = 0, count = 1; taken < count;) {
        for (size_t ring_end = count; taken < ring_end; taken++) {
            uint32_t index = survey.queue[taken];
            record(&survey, index, landmark, distance);
            if (survey.nearest[index] > survey.nearest[furthest])
                furthest = index;
            count = spread(&survey, index, count);
        }
        distance = (int16_t)(distance < DISTANCE_MAX ? distance + 1 : distance - 1);
    }
    return furthest;
}

Landmarks *landmarks_survey(const uint8_t *cells, size_t width, size_t height, const Runs *runs)
{
    size_t count = width * height;
    Landmarks *landmarks = mem_new(Landmarks);
    landmarks->runs = runs;
    landmarks->phases = mem_alloc(count, sizeof(Phases));
    landmarks->of_run = mem_alloc(runs->count, sizeof(Distances));

    Survey survey = {
        .landmarks = landmarks,
        .cells = cells,
        .width = (int32_t)width,
        .floods = mem_alloc(count, sizeof *survey.floods),
        .nearest = mem_alloc(count, sizeof *survey.nearest),
        .queue = mem_alloc(count + 1, sizeof *survey.queue),
    };
    for (uint32_t index = 0; index < count; index++) {
        if (cells[index] & CELL_BLOCKED || survey.floods[index])
            continue;
        uint32_t start = index;
        for (int landmark = 0; landmark < LANDMARK_COUNT; landmark++)
            start = flood_from(survey, start, landmark);
    }
    free(survey.floods);
    free(survey.nearest);
    free(survey.queue);
    return landmarks;
}

void landmarks_destroy(Landmarks *landmarks)
{
    if (!landmarks)
        return;
    free(landmarks->phases);
    free(landmarks->of_run);
    free(landmarks);
}

Phases landmarks_phases(const Landmarks *landmarks, size_t index)
{
    return landmarks->phases[index];
}

Distances landmarks_distances(const Landmarks *landmarks, size_t index)
{
    Distances distances = landmarks->of_run[runs_number(landmarks->runs, index)];
    for (size_t at = runs_start(landmarks->runs, index); at < index; at++)
        distances_step(&distances, landmarks->phases[at + 1]);
    return distances;
}
