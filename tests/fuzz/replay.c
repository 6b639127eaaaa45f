/* Stands in for libFuzzer: gives a target each file that is named, once. */
#include "base/file.h"
#include "fuzz/fuzz.h"

#include <stdio.h>

int main(int argc, char **argv)
{
    arena mem = arena_make(0);
    bool readable = true;
    for (int i = 1; i < argc && readable; i++) {
        str input;
        admit_error err;
        puts(argv[i]);
        readable = file_read(&mem, str_from(argv[i]), &input, &err) &&
                   !LLVMFuzzerTestOneInput((const uint8_t *)input.data, input.len);
    }
    arena_free(&mem);
    return !readable || argc < 2;
}
