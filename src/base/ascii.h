/* Classes of ASCII characters. Unlike <ctype.h> they ignore the locale, and take any char. */
#ifndef ADMIT_BASE_ASCII_H
#define ADMIT_BASE_ASCII_H

#include <stdbool.h>
#include <string.h>

static inline bool ascii_is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static inline bool ascii_is_lower(char c)
{
    return c >= 'a' && c <= 'z';
}

static inline bool ascii_is_upper(char c)
{
    return c >= 'A' && c <= 'Z';
}

static inline bool ascii_is_letter(char c)
{
    return ascii_is_lower(c) || ascii_is_upper(c);
}

static inline bool ascii_is_alphanumeric(char c)
{
    return ascii_is_letter(c) || ascii_is_digit(c);
}

static inline char ascii_lower(char c)
{
    return (char)(ascii_is_upper(c) ? c + ('a' - 'A') : c);
}

static inline char ascii_upper(char c)
{
    return (char)(ascii_is_lower(c) ? c - ('a' - 'A') : c);
}

/* The digit's value in bases up to 36, or 36 for any other character. */
static inline unsigned ascii_digit_value(char c)
{
    if (ascii_is_digit(c)) {
        return (unsigned)(c - '0');
    }
    return ascii_is_letter(c) ? (unsigned)(ascii_lower(c) - 'a') + 10 : 36;
}

static inline bool ascii_is_hex_digit(char c)
{
    return ascii_digit_value(c) < 16;
}

/* False for NUL, which strchr() finds in every string. */
static inline bool ascii_is_one_of(char c, const char *choices)
{
    return c && strchr(choices, c);
}

#endif
