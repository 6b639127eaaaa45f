/* The `format` keyword of OpenAPI strings, as the server checks and reads it. */
#ifndef ADMIT_KUBE_SYNTAX_FORMATS_H
#define ADMIT_KUBE_SYNTAX_FORMATS_H

#include "base/time_text.h"
#include "kube/release.h"

typedef bool (*format_check)(str text);

/* The check of a format, whose name may have dashes anywhere. NULL for one that the release
 * ignores, such as int32. */
format_check format_find(kube_release release, str name);

bool format_is_uuid(str text);
bool format_is_byte(str text);
bool format_is_date(str text);
bool format_is_datetime(str text);

/* 2030-01-02, as its midnight in UTC. */
bool format_parse_date(str text, instant *midnight);

/* A Go duration, or numbers with units up to weeks: "1 day 12 hours". */
bool format_parse_duration(str text, int64_t *nanos);

#endif
