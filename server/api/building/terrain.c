/* What the map editor needs to know of a map beside its document: its tilesets and its walls. */
#include "api/building/documents.h"
#include "api/building/draft_view.h"
#include "api/routes.h"
#include "base/base64.h"
#include "content/tiled/plain.h"
#include "content/tiled/tiled.h"

static ApiResult answer_tileset(Call *call, DraftView *view, const Stack *stack, const char *path)
{
    if (!files_exists(stack_files(stack), path))
        return api_fault(API_NOT_FOUND, "path");
    json_t *tileset = plain_tileset(stack_files(stack), path, "", &view->faults);
    return tileset ? call_answer(call, tileset) : draft_view_refuse(call, view);
}

static ApiResult answer_drafted_tileset(Call *call, DraftView *view, const char *path)
{
    Stack *stack = stack_open(&view->sources);
    ApiResult result = answer_tileset(call, view, stack, path);
    stack_close(stack);
    return result;
}

/* A map can have dozens, so the draft is read only for those that are in it. */
static ApiResult handle_tileset(Call *call)
{
    char *path = files_join("", call_text(call, "path"));
    DraftView view = {0};
    ApiResult result;
    if (files_inside(BUILT_PACK, path)) {
        result = draft_view_open(call, &view);
        result = result.code ? result : answer_drafted_tileset(call, &view, path);
    } else {
        view.beneath = documents_beneath(call);
        result = answer_tileset(call, &view, beneath_stack(view.beneath), path);
    }
    draft_view_close(&view);
    free(path);
    return result;
}

static json_t *describe_cells(const TiledMap *map)
{
    size_t count = (size_t)map->width * (size_t)map->height;
    char *text = base64_encode(&(Buffer){(uint8_t *)map->cells, count, count});
    json_t *cells =
        json_pack("{si si ss}", "width", map->width, "height", map->height, "cells", text);
    free(text);
    return cells;
}

/* From the map alone, so that a fault elsewhere in the draft hides no walls. */
static ApiResult answer_cells(Call *call, DraftView *view)
{
    Beneath *packs = beneath_open(&view->sources, NULL);
    char *path = beneath_map_path(packs, call_text(call, "zone"));
    TiledMap *map =
        path ? tiled_load(stack_files(beneath_stack(packs)), path, &view->faults) : NULL;
    ApiResult result = map    ? call_answer(call, describe_cells(map))
                       : path ? draft_view_refuse(call, view)
                              : api_fault(API_NOT_FOUND, "zone");
    tiled_destroy(map);
    free(path);
    beneath_close(packs);
    return result;
}

static ApiResult handle_cells(Call *call)
{
    DraftView view;
    ApiResult result = draft_view_open(call, &view);
    if (!result.code)
        result = answer_cells(call, &view);
    draft_view_close(&view);
    return result;
}

const Route TERRAIN_ROUTES[] = {
    {"GET", "/api/build/tileset", MAY_BUILD, LANE_BUILDING, handle_tileset, .fields = {"path"}},
    {"GET", "/api/build/cells", MAY_BUILD, LANE_BUILDING, handle_cells, .fields = {"zone"}},
    {0},
};
