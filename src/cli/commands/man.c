/* `admit man`: the manual page, drawn from the table of commands. */
#include "cli/command.h"

#include "base/utf8.h"
#include "cli/console.h"

/* Text that roff must take as it stands, to the end of a line. */
static void add_line(buffer *out, str text)
{
    bool starts_line = true;
    for (size_t i = 0; i < text.len; i++) {
        char c = text.data[i];
        if (c == '\n' && starts_line) {
            buffer_add_c(out, ".PP");
        }
        buffer_add_c(out, c == '.' && starts_line ? "\\&" : "");
        const char *escape = c == '-' ? "\\-" : c == '\\' ? "\\e" : c == '\'' ? "\\(aq" : NULL;
        buffer_add(out, escape ? str_from(escape) : str_slice(text, i, i + 1));
        starts_line = c == '\n';
    }
    buffer_add_byte(out, '\n');
}

static void add_command(buffer *out, const cli_command *command)
{
    arena *mem = out->mem;
    buffer_add_c(out, ".SS ");
    add_line(out, command_synopsis(mem, "admit", command));
    add_line(out, str_from(command->description));
    for (const cli_option_group *const *group = command->groups; group && *group; group++) {
        for (const cli_option *option = (*group)->options; option->name; option++) {
            buffer_add_c(out, ".TP\n.B ");
            add_line(out, utf8_trim(option_term(mem, option)));
            add_line(out, option_help(mem, option));
        }
    }
    for (const cli_example *example = command->examples; example->purpose; example++) {
        buffer_add_c(out, ".PP\n");
        add_line(out, str_format(mem, "%s:", example->purpose));
        buffer_add_c(out, ".RS\n.EX\n");
        add_line(out, example_line(mem, "admit", example));
        buffer_add_c(out, ".EE\n.RE\n");
    }
}

static exit_status run_man(const cli_call *call)
{
    buffer out = buffer_make(call->mem);
    buffer_add_c(&out, ".TH ADMIT 1 \"\" \"admit " ADMIT_VERSION "\"\n"
                       ".SH NAME\nadmit \\- " PROGRAM_SUMMARY "\n"
                       ".SH SYNOPSIS\n.B admit\n.I COMMAND\n.RI [ OPTIONS ]\n"
                       ".SH DESCRIPTION\n"
                       "Results go to standard output, and everything else to standard error.\n");
    for (const cli_command *const *command = cli_commands; *command; command++) {
        buffer_add_format(&out, ".TP\n.B %s\n", (*command)->name);
        add_line(&out, str_from((*command)->summary));
    }
    buffer_add_c(&out, ".SH COMMANDS\n");
    for (const cli_command *const *command = cli_commands; *command; command++) {
        add_command(&out, *command);
    }
    buffer_add_c(&out, ".SH EXIT STATUS\n" EXIT_STATUS_SUMMARY "\n.SH SEE ALSO\n.BR kubectl (1)\n");
    console_write(stdout, &out);
    return EXIT_PASSED;
}

const cli_command man_command = {
    .name = "man",
    .summary = "Print the manual page",
    .description = "Prints the manual page, in roff.",
    .examples = (const cli_example[]){{"Read it without installing it", "man | man -l -"}, {0}},
    .run = run_man,
};
