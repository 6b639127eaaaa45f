#include "cli/command.h"

#include "cli/console.h"
#include "cli/suggestion.h"

const cli_command *const cli_commands[] = {
    &check_command,   &explain_command,  &lint_command, &test_command,  &eval_command,
    &windows_command, &snapshot_command, &scan_command, &replay_command, &serve_command, &completion_command,
    &man_command,     &version_command,  &help_command, NULL,
};

const cli_command *command_find(str name)
{
    suggestion nearest = {.typed = name};
    for (const cli_command *const *command = cli_commands; *command; command++) {
        if (str_is(name, (*command)->name)) {
            return *command;
        }
        suggestion_consider(&nearest, (*command)->name);
    }
    if (nearest.word) {
        console_error("unknown command \"%.*s\"; did you mean %s?", STR_ARG(name), nearest.word);
    } else {
        console_error("unknown command \"%.*s\"; --help lists the commands", STR_ARG(name));
    }
    return NULL;
}
