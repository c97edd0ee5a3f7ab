/* assembly.h: makes the pack named `built`, from documents laid over any of that name on disk. */
#pragma once

#include "content/documents/beneath.h"

typedef struct {
    DocumentName name;
    const Buffer *bytes; /* NULL if it is removed */
} Document;

/* What it finds wrong is added to `faults`, and the rest is for a load to find. */
Archive *documents_assemble(Beneath *beneath, const Document *documents, size_t count,
                            Faults *faults);
/* Adds a warning that leads to that document. */
void document_warn(const DocumentName *name, const char *cause, Faults *faults);
