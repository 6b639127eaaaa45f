/* What is wrong with the policies, bindings, webhook configurations and ChangeWindows that an
 * engine was given, and what is doubtful in them. Reports borrow from the engine. */
#ifndef ADMIT_LINT_LINT_H
#define ADMIT_LINT_LINT_H

#include "admission/engine.h"

typedef enum lint_severity {
    LINT_ERROR,        /* the server would refuse the object */
    LINT_TYPE_WARNING, /* it would store the object, and say this in status.typeChecking */
    LINT_ADVICE,
    LINT_SEVERITY_COUNT,
} lint_severity;

typedef struct lint_finding {
    lint_severity severity;
    str rule;           /* the id of a piece of advice */
    str field;          /* may be empty */
    str message;        /* may run to several lines, for a caret under an expression */
    str excerpt;        /* of advice about an expression: its line, and a caret */
    uint32_t text_line; /* within the field's expression, from 1; 0 if it is not about one */
} lint_finding;

typedef VECTOR(lint_finding) lint_findings;

typedef struct lint_report {
    object_source source;
    str kind;
    str name;
    lint_findings findings; /* by severity */
} lint_report;

typedef VECTOR(lint_report) lint_reports;

/* On an object: the ids of the advice that is not wanted for it, separated by commas. */
#define LINT_IGNORE_ANNOTATION "admit/lint-ignore"

/* The id of each piece of advice in turn, then NULL. */
const char *lint_advice_id(size_t index);

/* A report, in `mem`, for each object that was added with `is_linted`. The engine is traced and
 * has been through engine_finish(), whether or not that succeeded. `ignored` holds advice ids.
 * `elsewhere` gets the engine's problems that no report holds, but that bear on the reports. */
lint_reports lint_engine(arena *mem, const admission_engine *engine, const str_list *ignored,
                         engine_problems *elsewhere);

#endif
