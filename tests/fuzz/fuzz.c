#include "fuzz/fuzz.h"

#include "base/limits.h"

#include <stdio.h>
#include <stdlib.h>

void fuzz_require(const arena *mem, bool holds, const char *property)
{
    if (!holds && !arena_failed(mem)) {
        fprintf(stderr, "does not hold: %s\n", property);
        abort();
    }
}

str fuzz_line(str *input)
{
    str line;
    str_cut(*input, '\n', &line, input);
    return line;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static arena mem = {.limit = MEBIBYTES(16)};
    fuzz_one(&mem, (str){(const char *)data, size});
    arena_reset(&mem);
    return 0;
}
