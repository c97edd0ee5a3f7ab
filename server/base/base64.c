#include "base/base64.h"

#include <sodium.h>

#include "base/memory.h"

char *base64_encode(const Buffer *bytes)
{
    size_t size = sodium_base64_encoded_len(bytes->size, sodium_base64_VARIANT_ORIGINAL);
    return sodium_bin2base64(mem_alloc(size, 1), size, bytes->bytes, bytes->size,
                             sodium_base64_VARIANT_ORIGINAL);
}
