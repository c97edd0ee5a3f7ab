/* documents.h: what builders' handlers share about documents. */
#pragma once

#include "api/call.h"
#include "content/documents/beneath.h"
#include "store/edits.h"

/* The packs as they are now. The caller closes it. */
Beneath *documents_beneath(const Call *call);

/* API_OK, or as documents_refuse. */
ApiResult documents_read_name(Call *call, const char *text, DocumentName *name);
/* API_BAD_DOCUMENT, with these in the error. */
ApiResult documents_refuse(Call *call, const char *name, const char *cause);
/* API_CONFLICT, naming that edit, or else just the document. Either may be NULL. */
ApiResult documents_conflict(Call *call, const char *name, const Edit *edit);

/* Whether the files have changed beneath it, to anything but what it says itself. */
bool documents_is_outdated(const Edit *edit, const Revision *beneath);
/* A new {title, picture, sheet}, for lists. `value` may be NULL. */
json_t *documents_summary(const DocumentName *name, const json_t *value);

/* The draft's edits, without their contents. */
ApiResult documents_read_draft(Call *call, Edits *edits);
/* Of the whole draft. */
Revision documents_revision(const Edits *draft);
