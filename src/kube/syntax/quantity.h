/* Resource quantities (500m, 1Gi, 2e3) with the API server's arithmetic and spelling.
 * A quantity is a value that borrows from the text it was read from, and from an arena when it is
 * unusually large or precise. A zeroed quantity is 0. */
#ifndef ADMIT_KUBE_SYNTAX_QUANTITY_H
#define ADMIT_KUBE_SYNTAX_QUANTITY_H

#include "value/value.h"

typedef enum quantity_format {
    QUANTITY_DECIMAL_EXPONENT, /* 12e6 */
    QUANTITY_DECIMAL,          /* 12M */
    QUANTITY_BINARY,           /* 12Mi */
} quantity_format;

/* Powers of ten, for the `scale` arguments. */
enum { QUANTITY_NANO = -9, QUANTITY_MILLI = -3, QUANTITY_UNIT = 0 };

/* The amount is `units`, or else `digits` with the sign of `units`, times ten to `scale`. */
typedef struct quantity {
    int64_t units;
    int64_t scale;
    str digits;   /* empty unless the amount is held with unlimited precision */
    str spelling; /* the text as given, where the server keeps it */
    quantity_format format;
} quantity;

/* NULL on success, else the server's message. Spaces are an error. */
const char *quantity_parse(arena *mem, str text, quantity *parsed);

/* A field of a decoded object. Zero when it is absent or no quantity. */
quantity quantity_of(arena *mem, value field);

static inline quantity quantity_make(int64_t units, int scale, quantity_format format)
{
    return (quantity){.units = units, .scale = scale, .format = format};
}

/* What the server prints and stores. Allocates nothing for most texts that were canonical. */
str quantity_text(arena *mem, quantity amount);

/* Both give -1, 0 or 1. */
static inline int quantity_sign(quantity amount)
{
    return (amount.units > 0) - (amount.units < 0);
}

int quantity_compare(quantity a, quantity b);

/* The same amount, held with unlimited precision. */
quantity quantity_unlimited(arena *mem, quantity amount);

/* The result has the format of `a`, or of `b` when `a` is zero. */
quantity quantity_add(arena *mem, quantity a, quantity b);
quantity quantity_subtract(arena *mem, quantity a, quantity b);

/* Rounds away from zero, to a multiple of ten to `scale`. */
quantity quantity_round_up(arena *mem, quantity amount, int scale);

/* The number of units of ten to `scale`, rounded up. As on the server, wrong past 64 bits. */
int64_t quantity_scaled_value(quantity amount, int scale);

static inline int64_t quantity_value(quantity amount)
{
    return quantity_scaled_value(amount, QUANTITY_UNIT);
}

static inline int64_t quantity_milli_value(quantity amount)
{
    return quantity_scaled_value(amount, QUANTITY_MILLI);
}

/* Go's AsInt64: false also for whole numbers written with a fraction, such as 1000m or 1.5Gi. */
bool quantity_as_integer(quantity amount, int64_t *number);

double quantity_as_double(arena *mem, quantity amount);

#endif
