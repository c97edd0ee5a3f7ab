/* stack_cache.h: keeps one set of packs open for as long as their ZIPs and manifests stay as they
 * are. A builder's page asks for hundreds of things at once, and opening unpacks every ZIP.
 * Threads: any. */
#pragma once

#include "content/documents/revision_cache.h"
#include "content/stack.h"

typedef struct StackCache StackCache;
typedef struct SharedStack SharedStack;

StackCache *stack_cache_create(void);
void stack_cache_destroy(StackCache *cache);
/* Lets go of what it holds, unless it is busy. It never waits. */
void stack_cache_sweep(StackCache *cache);

/* `sources` has no `built`, and is the same each time. With no cache, it opens them afresh. */
SharedStack *stack_cache_borrow(StackCache *cache, const ContentSources *sources);
const Stack *shared_stack(const SharedStack *shared);
/* It goes with the stack, since a file in a ZIP has no stamp of its own. */
RevisionCache *shared_stack_revisions(const SharedStack *shared);
void shared_stack_release(SharedStack *shared);
