/* parts.h: the parts that puzzles are made of, and how a map wires them, as a snapshot holds them.
 * docs/signals.md says what each kind does. */
#pragma once

#include "content/defs/creatures.h"
#include "grid/grid.h"

typedef enum {
    /* Players see these. */
    TERMINAL_PLATE,
    TERMINAL_LEVER,
    TERMINAL_GATE,
    TERMINAL_SPAWNER,
    TERMINAL_TRAP,
    TERMINAL_LAMP,
    /* Logic. */
    TERMINAL_AND,
    TERMINAL_OR,
    TERMINAL_XOR,
    TERMINAL_NOT,
    TERMINAL_DELAY,
    /* Objects of other classes, which are not parts. */
    TERMINAL_AREA,
    TERMINAL_MONSTER,
    TERMINAL_NPC,
    TERMINAL_STATION,
    TERMINAL_KIND_COUNT
} TerminalKind;

/* Those of parts, as packs write them. Ends with NULL. */
extern const char *const PART_KIND_NAMES[];

/* A row of parts.json. */
typedef struct {
    uint32_t id;
    const char *key, *name;
    int32_t kind;     /* a TerminalKind, up to TERMINAL_DELAY */
    int32_t delay_ms; /* what a map's object has unless it says otherwise */
    bool is_see_through;
    const SkillDef *skill; /* a trap's, as are the next two */
    Range damage;
    int32_t warning_ms;
    const ScriptDef *script; /* or NULL */
} PartDef;

/* An index into its zone's terminals. */
typedef uint32_t TerminalId;
#define NO_TERMINAL UINT32_MAX

/* A map's object that can send or receive: any part, or another that has an alias or links. */
typedef struct {
    TerminalKind kind;
    const PartDef *part; /* NULL unless it is one */
    const char *alias;   /* folded; or NULL */
    Tile first, last;    /* the top left and bottom right tiles that it covers */
    const TerminalId *targets;
    uint32_t target_count, source_count;
    uint32_t rank; /* Its targets have higher ones, but where a link closes a loop. */
    bool starts_on;
    int32_t delay_ms;
    const NpcDef *monster;   /* a spawner's */
    int32_t count;           /* of a spawner's monsters, or of the object's own */
    const ScriptDef *script; /* the object's, or else its kind's; or NULL */
} TerminalDef;

typedef struct {
    const TerminalDef *terminals;
    const TerminalId *by_rank;
    const TerminalId *by_alias; /* those that have one, in strcmp's order */
    uint32_t count, alias_count;
} Wiring;

/* Letter case and spaces round it do not matter. NO_TERMINAL if there is none. */
TerminalId wiring_find(const Wiring *wiring, const char *alias);

static inline bool terminal_is_seen(const TerminalDef *def)
{
    return def->kind <= TERMINAL_LAMP;
}
