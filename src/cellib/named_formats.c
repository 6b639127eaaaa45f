/* format.dns1123Label().validate(text) and the like. */
#include "base/url.h"
#include "cellib/libraries.h"
#include "kube/syntax/formats.h"
#include "kube/syntax/names.h"
#include "value/edit.h"

static const cel_type format_type = {.kind = CEL_OBJECT,
                                     .name = STR_INIT("kubernetes.NamedFormat")};

typedef struct named_format {
    const cel_type *type;
    const char *name;
    unsigned pattern_size; /* what the server takes it to be, for the cost */
    name_format syntax;
    bool is_prefix;
    format_check check; /* in place of `syntax`, with `complaint` */
    const char *complaint;
} named_format;

#define FOR_FORMATS(FORMAT)                                                                  \
    FORMAT(dns1123Label, 30, .syntax = NAME_DNS_LABEL)                                       \
    FORMAT(dns1123LabelPrefix, 30, .syntax = NAME_DNS_LABEL, .is_prefix = true)              \
    FORMAT(dns1123Subdomain, 60, .syntax = NAME_DNS_SUBDOMAIN)                               \
    FORMAT(dns1123SubdomainPrefix, 60, .syntax = NAME_DNS_SUBDOMAIN, .is_prefix = true)      \
    FORMAT(dns1035Label, 30, .syntax = NAME_DNS_1035_LABEL)                                  \
    FORMAT(dns1035LabelPrefix, 30, .syntax = NAME_DNS_1035_LABEL, .is_prefix = true)         \
    FORMAT(qualifiedName, 60, .syntax = NAME_QUALIFIED)                                      \
    FORMAT(labelValue, 40, .syntax = NAME_LABEL_VALUE)                                       \
    FORMAT(uri, 1103, .syntax = NAME_ANY)                                                    \
    FORMAT(uuid, 70, .check = format_is_uuid, .complaint = "does not match the UUID format") \
    FORMAT(byte, 84, .check = format_is_byte, .complaint = "invalid base64")                 \
    FORMAT(date, 71, .check = format_is_date, .complaint = "invalid date")                   \
    FORMAT(datetime, 71, .check = format_is_datetime, .complaint = "invalid datetime")

/* Each format is a constant, and a function that gives it. */
#define DEFINE(id, size, ...)                                                       \
    static const named_format id##_format = {&format_type, #id, size, __VA_ARGS__}; \
    static value get_##id(UNUSED cel_run *run, UNUSED const value *args)            \
    {                                                                               \
        return cel_opaque(&id##_format);                                            \
    }
#define ADDRESS(id, ...) &id##_format,
#define ROW(id, ...) {FUNCTION("format." #id, get_##id, &format_type, NULL)},

FOR_FORMATS(DEFINE)

static value named(cel_run *run, const value *args)
{
    static const named_format *const formats[] = {FOR_FORMATS(ADDRESS)};
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        if (value_is_text(args[0], formats[i]->name)) {
            return cel_some(run->mem, cel_opaque(formats[i]));
        }
    }
    return cel_none();
}

static str_list problems_of(arena *mem, const named_format *format, str text)
{
    str_list problems = {0};
    url parts;
    str problem;
    if (format == &uri_format) {
        if (!url_parse_request(mem, text, &parts, &problem)) {
            VECTOR_PUSH(mem, &problems, problem);
        }
    } else if (!format->check) {
        problems =
            (format->is_prefix ? name_prefix_problems : name_problems)(mem, format->syntax, text);
    } else if (!format->check(text)) {
        VECTOR_PUSH(mem, &problems, str_from(format->complaint));
    }
    return problems;
}

static value validate(cel_run *run, const value *args)
{
    str_list problems = problems_of(run->mem, args->as.pointer, value_str(args[1]));
    return problems.count
               ? cel_some(run->mem, value_string_list(run->mem, problems.items, problems.count))
               : cel_none();
}

static uint64_t cost_of_validation(const value *args, UNUSED value result)
{
    if (args->kind != VALUE_OPAQUE || cel_type_of(args[0]) != &format_type) {
        return 1;
    }
    return cost_of_match(cel_size(args[1]), ((const named_format *)args->as.pointer)->pattern_size);
}

static const cel_overload overloads[] = {
    {FUNCTION("format.named", named, CEL_OPTIONAL_OF(&format_type), &cel_string)},
    {METHOD("validate", validate, CEL_OPTIONAL_OF(STRING_LIST), &format_type, &cel_string),
     COST_BY_NAME(cost_of_validation)},
    FOR_FORMATS(ROW)};

const cel_library cellib_named_formats = {OVERLOADS(overloads)};
