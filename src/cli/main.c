/* Picks the command, runs it, and makes sure that what it printed was written. */
#include "cli/command.h"
#include "cli/console.h"
#include "shim/runtime.h"

#include <errno.h>
#include <signal.h>
#include <unistd.h>

static exit_status print_usage(const cli_call *call, FILE *stream, exit_status status)
{
    buffer text = buffer_make(call->mem);
    describe_usage(call, &text);
    console_write(stream, &text);
    return status;
}

static exit_status run(cli_call *call, char *const *arguments)
{
    if (!*arguments) {
        return print_usage(call, stderr, EXIT_TROUBLE);
    }
    str name = str_from(*arguments);
    call->command = STR_IS_ANY(name, "-h", "--help") ? &help_command
                    : str_is(name, "--version")      ? &version_command
                                                     : command_find(name);
    if (!call->command || !call_parse(call, arguments + 1)) {
        return EXIT_TROUBLE;
    }
    return call->wants_help ? print_usage(call, stdout, EXIT_PASSED) : call->command->run(call);
}

int main(int argc, char **argv)
{
    runtime_exit_when_unrecoverable(EXIT_TROUBLE);
    /* A closed pipe or socket is then an error from write(), like any other. */
    signal(SIGPIPE, SIG_IGN);
    /* The default buffer would cost a system call for every few answers. */
    static char output_buffer[64 << 10];
    setvbuf(stdout, output_buffer, isatty(STDOUT_FILENO) ? _IOLBF : _IOFBF, sizeof output_buffer);
    arena mem = arena_make(0);
    bool is_plugin = !strcmp(program_invocation_short_name, "kubectl-admit");
    cli_call call = {.mem = &mem, .program = is_plugin ? "kubectl admit" : "admit"};
    exit_status status = run(&call, argv + (argc > 0));
    if (arena_failed(&mem)) {
        console_error("out of memory");
        status = EXIT_TROUBLE;
    }
    arena_free(&mem);
    return console_finish() ? (int)status : EXIT_TROUBLE;
}
