/* Standard, padded Base64, as Go reads it: line breaks are skipped. */
#ifndef ADMIT_BASE_BASE64_H
#define ADMIT_BASE_BASE64_H

#include "base/str.h"

str base64_encode(arena *mem, str bytes);

/* `bad_offset`, unless NULL, gets the N of Go's "illegal base64 data at input byte N". */
bool base64_decode(arena *mem, str text, str *bytes, size_t *bad_offset);

#endif
