/* xml.c: runs libxml2 over one of Tiled's files, within limits that it does not keep by itself. */
#include <libxml/parser.h>
#include <string.h>

#include "content/tiled/xml_tree.h"

static const char TOO_MANY_ATTRIBUTES[] = "an element has more than 256 attributes";

typedef struct {
    XmlTree tree;
    xmlParserCtxt *parser;
    XmlStream stream;
    int own_names; /* that the parser starts with */
} Parse;

static void fail(Parse *parse, int line, const char *cause)
{
    Reader *reader = parse->tree.reader;
    reader->place = reader_keep(reader, mem_format("line %d", line));
    reader_fail(reader, "bad XML: %.*s", (int)strcspn(cause, "\n"), cause);
}

static void refuse(Parse *parse, const char *cause)
{
    fail(parse, parse->parser->input->line, cause);
    xmlStopParser(parse->parser);
}

static void on_start(void *context, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri,
                     int namespace_count, const xmlChar **namespaces, int count, int defaulted,
                     const xmlChar **attributes)
{
    (void)prefix, (void)uri, (void)namespace_count, (void)namespaces, (void)defaulted;
    Parse *parse = context;
    if (parse->tree.depth == DEPTH_MAX) {
        refuse(parse, "elements are nested too deeply");
        return;
    }
    if (count + parse->parser->nsNr / 2 > ATTRIBUTES_MAX) {
        refuse(parse, TOO_MANY_ATTRIBUTES);
        return;
    }
    xml_tree_open(&parse->tree, (const char *)name, (const Attribute *)attributes, (size_t)count);
}

static void on_text(void *context, const xmlChar *text, int size)
{
    xml_tree_add_text(&((Parse *)context)->tree, (const char *)text, (size_t)size);
}

static void on_instruction(void *context, const xmlChar *target, const xmlChar *note)
{
    xml_tree_add_instruction(&((Parse *)context)->tree, (const char *)target, (const char *)note);
}

static void on_end(void *context, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri)
{
    (void)name, (void)prefix, (void)uri;
    xml_tree_close(&((Parse *)context)->tree);
}

/* Declarations can multiply text, or name other files. A DTD that is only named is never read. */
static void on_doctype(void *context, const xmlChar *name, const xmlChar *public_id,
                       const xmlChar *system_id)
{
    (void)name, (void)public_id, (void)system_id;
    Parse *parse = context;
    if (*parse->parser->input->cur == '[')
        refuse(parse, "entities are not allowed, nor other declarations in a DOCTYPE");
}

static void on_error(void *context, xmlError *error)
{
    if (error->level >= XML_ERR_ERROR)
        fail(context, error->line, error->message ? error->message : "");
}

/* libxml2 would print a fault of the encoding itself, past the log. The parse fails of it anyway.
 */
static void keep_quiet(void *context, const char *format, ...)
{
    (void)context, (void)format;
}

/* libxml2 compares each attribute with every other before on_start hears of any, which could take
 * hours. Its lists of them grow by doubling. */
static bool is_far_past_attributes_max(const xmlParserCtxt *parser)
{
    enum { FIELDS = sizeof(Attribute) / sizeof(char *) };
    return parser && parser->maxatts / FIELDS + parser->nsNr / 2 > 8 * ATTRIBUTES_MAX;
}

static void on_document(void *context)
{
    Parse *parse = context;
    parse->own_names = xmlDictSize(parse->parser->dict);
}

/* Its dictionary stops growing, and from then on each name costs as much as all before it. */
static void check_names(Parse *parse)
{
    const xmlParserCtxt *parser = parse->parser;
    if (parser && xmlDictSize(parser->dict) - parse->own_names > NAMES_MAX)
        reader_fail(parse->tree.reader,
                    "has more than %d different names of elements and attributes", NAMES_MAX);
}

static int feed(void *context, char *out, int room)
{
    Parse *parse = context;
    if (is_far_past_attributes_max(parse->parser))
        fail(parse, parse->parser->input->line, TOO_MANY_ATTRIBUTES);
    check_names(parse);
    Span text = lift_from_xml(&parse->stream, (size_t)room);
    memcpy(out, text.start, text.size);
    return (int)text.size;
}

void document_parse_xml(Reader *reader, Document *document)
{
    xmlSAXHandler handlers = {
        .initialized = XML_SAX2_MAGIC,
        .startDocument = on_document,
        .startElementNs = on_start,
        .endElementNs = on_end,
        .characters = on_text,
        .ignorableWhitespace = on_text,
        .processingInstruction = on_instruction,
        .internalSubset = on_doctype,
        .serror = (xmlStructuredErrorFunc)on_error, /* Later versions make `error` const. */
    };
    Parse parse = {.tree = {.reader = reader, .document = document},
                   .stream.window = document->window};
    xmlSetGenericErrorFunc(NULL, keep_quiet);
    parse.parser =
        xmlCreateIOParserCtxt(&handlers, &parse, feed, NULL, &parse, XML_CHAR_ENCODING_NONE);
    if (!parse.parser)
        abort(); /* out of memory */
    /* As no entity can be declared, NOENT decodes only the likes of `&amp;`. */
    xmlCtxtUseOptions(parse.parser, XML_PARSE_NONET | XML_PARSE_NOENT);
    if (xmlParseDocument(parse.parser) != 0)
        fail(&parse, 1, "it cannot be decoded");
    check_names(&parse);
    xmlFreeDoc(parse.parser->myDoc);
    xmlFreeParserCtxt(parse.parser);
    buffer_free(&parse.stream.rest);
    xml_tree_free(&parse.tree);
}
