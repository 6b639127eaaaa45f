/* The vocabulary in which validation is written. A table has one row for each rule: when the rule
 * applies, to which field, and what it checks.
 *
 *     static const rule port_rules[] = {
 *         IF_SET("name", NAME(NAME_PORT)),
 *         REQUIRED("containerPort", BETWEEN(1, 65535)),
 *         WHEN("protocol", "UDP", IF_SET("hostIP", FORBIDDEN("not with UDP"))),
 *         END_RULES,
 *     };
 *
 * Objects are decoded ones, so a field that Go would leave out when empty is not set. */
#ifndef ADMIT_KUBE_VALIDATION_RULES_H
#define ADMIT_KUBE_VALIDATION_RULES_H

#include "kube/validation/site.h"

typedef enum rule_scope {
    /* These do nothing when their field is not set. */
    SCOPE_IF_SET,
    SCOPE_IF_FILLED,
    SCOPE_EACH,
    SCOPE_WHEN,
    /* These apply either way. */
    SCOPE_UNLESS,
    SCOPE_REQUIRED,
    SCOPE_ALWAYS,
    SCOPE_WHOLE,
    SCOPE_END,
} rule_scope;

typedef enum rule_check {
    CHECK_NOTHING,
    CHECK_RULES,
    CHECK_CALL,
    CHECK_NAME,
    CHECK_CHOICE,
    CHECK_BETWEEN,
    CHECK_AT_LEAST,
    CHECK_NOT_ABOVE,
    CHECK_SIZE,
    CHECK_UNIQUE,
    CHECK_IMMUTABLE,
    CHECK_FORBIDDEN,
    CHECK_INVALID,
    CHECK_UNION,
} rule_check;

typedef struct rule {
    str field;
    uint8_t scope; /* a rule_scope */
    uint8_t check; /* a rule_check */
    uint8_t since;
    uint8_t before;
    bool ratcheted;
    bool never_surplus;
    int32_t low;
    int32_t high;
    union {
        const struct rule *rules;
        const char *const *choices;
        void (*call)(const site *at);
    };
    const char *text;
    const char *label;
} rule;

/* clang-format off */
#define END_RULES {.scope = SCOPE_END}
#define ROW(when, name, ...) {.field = STR_INIT(name), .scope = (when), __VA_ARGS__}

/* When a row applies. */
#define IF_SET(...) ROW(SCOPE_IF_SET, __VA_ARGS__)
#define REQUIRED(...) ROW(SCOPE_REQUIRED, __VA_ARGS__) /* and not "" or []; else "Required value" */
#define IF_FILLED(...) ROW(SCOPE_IF_FILLED, __VA_ARGS__) /* set, and not "" or [] */
#define ALWAYS(...) ROW(SCOPE_ALWAYS, __VA_ARGS__)
#define EACH(...) ROW(SCOPE_EACH, __VA_ARGS__)         /* to each item or entry of the field */
#define WHOLE(...) ROW(SCOPE_WHOLE, "", __VA_ARGS__)   /* to the object itself */

/* More rows for the same object, if a field has this text, or is set and neither false nor []. */
#define WHEN(name, is, ...) ROW(SCOPE_WHEN, name, .text = (is), FIELDS(__VA_ARGS__))
#define UNLESS(name, is, ...) ROW(SCOPE_UNLESS, name, .text = (is), FIELDS(__VA_ARGS__))
#define WITH(name, ...) WHEN(name, NULL, __VA_ARGS__)
#define WITHOUT(name, ...) UNLESS(name, NULL, __VA_ARGS__)

/* What a row checks. */
#define AS(table) .check = CHECK_RULES, .rules = (table)
#define FIELDS(...) AS(((const rule[]){__VA_ARGS__, END_RULES}))
#define CALL(function) .check = CHECK_CALL, .call = (function)
#define NAME(format) .check = CHECK_NAME, .low = (format)
#define ONE_OF(...) .check = CHECK_CHOICE, .choices = (const char *const[]){__VA_ARGS__, NULL}
#define BETWEEN(least, most) .check = CHECK_BETWEEN, .low = (least), .high = (most)
#define AT_LEAST(least) .check = CHECK_AT_LEAST, .low = (least)
#define NOT_ABOVE(sibling) .check = CHECK_NOT_ABOVE, .text = (sibling)
#define SIZE_UP_TO(most) .check = CHECK_SIZE, .high = (most) /* bytes or items */
#define UNIQUE(key) .check = CHECK_UNIQUE, .text = (key)     /* "" for a list of strings */
#define IMMUTABLE .check = CHECK_IMMUTABLE
#define FORBIDDEN(why) .check = CHECK_FORBIDDEN, .text = (why)
#define INVALID(why) .check = CHECK_INVALID, .text = (why)

/* Exactly one of the table's fields must be set; the first that is gets its row's check. */
#define UNION(table, noun) .check = CHECK_UNION, .rules = (table), .text = (noun)

/* What may follow the check. */
#define SINCE(release) .since = (release)
#define BEFORE(release) .before = (release)
#define RATCHETED .ratcheted = true     /* an update may keep a value that is now refused */
#define SHOWN_AS(name) .label = (name)  /* the server's path has this name for the field */
#define SURPLUS_AS(name) .text = (name) /* the same, for one member too many in a union */
#define NEVER_SURPLUS .never_surplus = true /* the server lets it follow another member */
#define BECAUSE(why) .text = (why)      /* the detail of "Required value" */
/* clang-format on */

void apply_rules(const site *at, const rule *rules);

#endif
