/* xml_tree.h: builds, from the elements of Tiled's XML, the tree that its JSON would have given. */
#pragma once

#include "content/tiled/document.h"

/* As libxml2 lays them out. */
typedef struct {
    const char *name, *prefix, *uri, *value, *value_end;
} Attribute;

typedef struct {
    const char *name;
    json_t *node; /* NULL if the element is passed over */
} Element;

/* Start one as {reader, document}. */
typedef struct {
    Reader *reader;
    Document *document; /* gets the root */
    Element open[DEPTH_MAX];
    size_t depth;
    Buffer text; /* of the element that is open */
} XmlTree;

/* Fewer than DEPTH_MAX are open. `name` lasts until the element is closed. */
void xml_tree_open(XmlTree *tree, const char *name, const Attribute *attributes, size_t count);
void xml_tree_add_text(XmlTree *tree, const char *text, size_t size);
/* `note` may be NULL. */
void xml_tree_add_instruction(XmlTree *tree, const char *target, const char *note);
void xml_tree_close(XmlTree *tree);
/* Leaves the document as it is. */
void xml_tree_free(XmlTree *tree);
