/* A test file. Any data can be checked, and an update that succeeds gives the data asked for. */
#include "fuzz/fuzz.h"

#include "cli/test/format.h"
#include "input/text_lines.h"
#include "input/yaml_edit.h"
#include "value/edit.h"
#include "value/rewrite.h"
#include "value/yaml.h"

static value with_verdict(arena *mem, value found, const void *context)
{
    (void)context;
    found = value_with_at(mem, found, "expect.message", value_absent());
    return value_with_at(mem, found, "expect.allowed", value_bool(true));
}

void fuzz_one(arena *mem, str input)
{
    document doc = {mem, .line = 1, .text = input};
    input_object test = {document_parse(&doc), &doc, .line = 1};
    if (test.data.kind != VALUE_MAP) {
        return;
    }
    test_format_check(test.data, &(field_errors){.mem = mem});
    object_text_lines(mem, &test, STR("kind"), value_field_str(test.data, "kind"));
    value after = value_rewrite(mem, test.data, "cases.*", with_verdict, NULL);
    str edited;
    admit_error err;
    if (yaml_edit(mem, input, test.data, after, &edited)) {
        REQUIRE(mem, value_equal(yaml_parse(mem, edited, &err), after));
    }
}
