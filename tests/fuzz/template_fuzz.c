/* A Go template. Its output must stay within the bound. */
#include "fuzz/fuzz.h"

#include "template/template.h"
#include "value/yaml.h"

void fuzz_one(arena *mem, str input)
{
    enum { MOST_BYTES = 4096 };
    admit_error err;
    const text_template *compiled = template_compile(mem, input, &err);
    if (compiled) {
        value data = yaml_parse(
            mem, STR("{s: héllo, i: 3, d: 0.5, t: true, z: null, l: [1, a], m: {a: {b: 1}}}"),
            &err);
        buffer out = buffer_make(mem);
        template_render(compiled, data, MOST_BYTES, &out, &err);
        REQUIRE(mem, out.len <= MOST_BYTES);
    }
}
