/* cues.h: what the rules leave for scripts to answer. They last until the world settles. */
#pragma once

#include "game/entity.h"

typedef enum {
    CUE_APPEARED,   /* The subject, which has a script, has come into the world. */
    CUE_APPROACHED, /* The player wants to talk to the subject, or to use it. */
    CUE_USED_ITEM,
    CUE_ENTERED, /* The player has entered the area or, with none, the zone. */
    CUE_LEFT,
    CUE_DIED,     /* The subject has. The player, if any, struck the last blow. */
    CUE_ANSWERED, /* The player has taken a choice that a script offered. */
    CUE_KIND_COUNT,
} CueKind;

typedef struct {
    CueKind kind;
    Entity *subject;
    Player *player;
    union {
        const NamedArea *area;
        const ItemDef *item;
        struct {
            uint32_t turn, choice;
        } answer;
    };
} Cue;

struct World;

/* Gives an NPC or a spot its script: that of its place in the map, or else of its kind, if any. */
void cues_attach(Entity *entity, const ScriptDef *placed, const ScriptDef *usual);
void cues_note_appearance(struct World *world, Entity *entity);
/* For the areas that the player has entered and left, in coming from that tile. */
void cues_note_move(struct World *world, Player *player, Tile from);
void cues_note_entry(struct World *world, Player *player);
void cues_note_exit(struct World *world, Player *player);
/* As if all that is in the world had just come. */
void cues_note_all(struct World *world);
