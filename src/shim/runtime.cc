#include "shim/runtime.h"

#include <cstdio>
#include <cstdlib>
#include <exception>

void runtime_exit_when_unrecoverable(int status)
{
    static int exit_status;
    exit_status = status;
    std::set_terminate([] {
        std::fputs("admit: out of memory\n", stderr);
        std::_Exit(exit_status);
    });
}
