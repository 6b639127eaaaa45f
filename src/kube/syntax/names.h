/* The syntaxes of Kubernetes names and keys, and the server's words for what is wrong with one. */
#ifndef ADMIT_KUBE_SYNTAX_NAMES_H
#define ADMIT_KUBE_SYNTAX_NAMES_H

#include "kube/field_error.h"

typedef enum name_format {
    NAME_ANY,
    NAME_DNS_LABEL, /* RFC 1123 */
    NAME_DNS_1035_LABEL,
    NAME_DNS_SUBDOMAIN,
    NAME_DNS_SUBDOMAIN_UNDERSCORE,
    NAME_DNS_WILDCARD,
    NAME_QUALIFIED,      /* a label key, a finalizer: [prefix/]name */
    NAME_ANNOTATION_KEY, /* the same, in any case */
    NAME_LABEL_VALUE,
    NAME_PORT,
    NAME_PATH_SEGMENT,
    NAME_CONFIG_KEY,
    NAME_ENV_VAR,
    NAME_ENV_VAR_RELAXED,
    NAME_C_IDENTIFIER,
    NAME_HTTP_HEADER,
    NAME_HTTP_PATH,
    NAME_PERCENT,
    NAME_CONDITION_REASON,
} name_format;

bool name_is_valid(name_format format, str text);

/* The server's messages, in its order; none for a valid name. */
str_list name_problems(arena *mem, name_format format, str text);

/* The same for the start of a name, as in generateName. */
str_list name_prefix_problems(arena *mem, name_format format, str text);

/* Adds an "Invalid value" for each problem. True if there was none, as for the two below. */
bool name_check(field_errors *errors, const field_path *path, name_format format, str text);

/* A subdomain of at least three labels, such as a webhook's name. */
bool name_check_fully_qualified(field_errors *errors, const field_path *path, str text);

/* acme.io/foo */
bool name_check_domain_prefixed_path(field_errors *errors, const field_path *path, str text);

#endif
