/* The table of commands. */
#include "cli/command.h"

#include "base/suggestion.h"
#include "cli/console.h"

const cli_command *const cli_commands[] = {
    &check_command,      &explain_command,  &lint_command,    &test_command,   &eval_command,
    &windows_command,    &snapshot_command, &scan_command,    &replay_command, &serve_command,
    &completion_command, &man_command,      &version_command, &help_command,   NULL,
};

const cli_command *command_find(str name)
{
    suggestion nearest = {.typed = name};
    for (const cli_command *const *command = cli_commands; *command; command++) {
        if (str_is(name, (*command)->name)) {
            return *command;
        }
        suggest_word(&nearest, (*command)->name);
    }
    if (nearest.word.len) {
        console_error("unknown command \"%.*s\"; did you mean %.*s?", STR_ARG(name),
                      STR_ARG(nearest.word));
    } else {
        console_error("unknown command \"%.*s\"; --help lists the commands", STR_ARG(name));
    }
    return NULL;
}
