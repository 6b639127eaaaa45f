#include "support/values.h"

#include "value/json.h"
#include "value/yaml.h"

#include <stdio.h>

static value parsed(value (*parse)(arena *, str, admit_error *), const char *text)
{
    admit_error err;
    value data = parse(test_arena(), str_from(text), &err);
    if (data.kind == VALUE_ABSENT) {
        fail_msg("line %u: %s, in:\n%s", err.line, err.message, text);
    }
    return data;
}

value test_yaml(const char *text)
{
    return parsed(yaml_parse, text);
}

value test_json(const char *text)
{
    return parsed(json_parse, text);
}

/* Not print_error(), which cuts long text short. */
static void show(const char *label, value data)
{
    buffer out = buffer_make(test_arena());
    json_marshal(&out, data);
    str text = data.kind == VALUE_ABSENT ? STR("(absent)") : buffer_str(&out);
    fprintf(stderr, "%s %.*s\n", label, STR_ARG(text));
}

void test_assert_equal_values(value actual, value expected, const char *file, int line)
{
    if (!value_equal(actual, expected)) {
        show("actual:  ", actual);
        show("expected:", expected);
        _fail(file, line);
    }
}
