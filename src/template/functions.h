/* The functions that templates can call. Each gives an absent value for a failure. */
#ifndef ADMIT_TEMPLATE_FUNCTIONS_H
#define ADMIT_TEMPLATE_FUNCTIONS_H

#include "base/error.h"
#include "template/format.h"

/* Work is counted in bytes of text made or compared; any other step costs this much. */
enum { TEMPLATE_STEP_COST = 32 };

/* One rendering's memory and budget. */
typedef struct template_work {
    arena *mem;
    admit_error *err;
    size_t left;
} template_work;

typedef struct template_function {
    const char *name;
    size_t fewest; /* arguments */
    size_t most;
    value (*call)(template_work *work, const value *arguments, size_t count);
    bool (*stops_at)(value argument); /* if set: the first such argument is the result */
} template_function;

/* NULL when there is none. */
const template_function *template_find_function(str name);

/* False, with the cause recorded, when the budget or the memory has run out. */
bool template_spend(template_work *work, size_t cost);

/* Records the cause, and returns an absent value. */
value template_fail(template_work *work, const char *format, ...) PRINTF_LIKE(2, 3);

/* What `if` takes for true: anything but null, false, zero and what is empty. */
bool template_is_true(value subject);

/* The text that an action shows for values: as `print`, but null is "<no value>". */
value template_print(template_work *work, const value *arguments, size_t count);

#endif
