/* message_json.h: a saved message as JSON. It follows the descriptor, so a new field needs no code.
 */
#pragma once

#include <jansson.h>
#include <protobuf-c/protobuf-c.h>

/* A new reference. Fields keep their names. Of a oneof, only the one that is set appears. */
json_t *message_json(const ProtobufCMessage *message);
