/* Doubles to and from text, exactly and in any locale. value/double_text.h builds on these. */
#ifndef ADMIT_SHIM_NUMBER_H
#define ADMIT_SHIM_NUMBER_H

#include <stdbool.h>
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Enough for any double, before the digits that a precision asks for. */
enum { NUMBER_TEXT_BYTES = 320 };

/* The fewest digits that read back as the same double (or float), in the form -1.5e+06. */
size_t number_write_shortest(char *text, size_t room, double number, bool as_float);

/* As printf's %.*e, %.*f or %.*g. */
size_t number_write_rounded(char *text, size_t room, double number, char format, int precision);

/* Reads all of an unsigned number, without its 0x, skipping underscores. One too small to hold is
 * zero; one too large is a failure. */
bool number_read(const char *text, size_t len, bool hexadecimal, double *number);

#ifdef __cplusplus
}
#endif

#endif
