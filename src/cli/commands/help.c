/* `admit help` and --help, drawn from the table of commands. */
#include "cli/command.h"

#include "cli/console.h"

enum { PAGE_WIDTH = 80, COMMAND_HELP_COLUMN = 14, OPTION_HELP_COLUMN = 28 };

/* Adds lines broken at spaces. The first has been filled up to `indent` already. */
static void add_wrapped(buffer *out, str text, size_t indent)
{
    while (text.len) {
        size_t end = MIN_OF(str_find_byte(text, '\n'), text.len);
        if (end > PAGE_WIDTH - indent) {
            size_t space = str_find_last_byte(str_slice(text, 0, PAGE_WIDTH - indent + 1), ' ');
            end = MIN_OF(end, space);
        }
        buffer_add(out, str_slice(text, 0, end));
        buffer_add_byte(out, '\n');
        text = str_skip(text, MIN_OF(end + 1, text.len));
        buffer_add_repeated(out, ' ', text.len ? indent : 0);
    }
}

static void add_row(buffer *out, str term, str help, size_t column)
{
    size_t used = term.len + 2;
    buffer_add_format(out, "  %.*s", STR_ARG(term));
    if (used + 2 > column) {
        buffer_add_byte(out, '\n');
        used = 0;
    }
    buffer_add_repeated(out, ' ', column - used);
    add_wrapped(out, help, column);
}

str option_term(arena *mem, const cli_option *option)
{
    str term = option->letter ? str_format(mem, "-%c, --%s", option->letter, option->name)
                              : str_format(mem, "    --%s", option->name);
    return option->operand ? STR_CONCAT(mem, term, STR(" "), str_from(option->operand)) : term;
}

str option_help(arena *mem, const cli_option *option)
{
    str help = str_from(option->help);
    return option->choice
               ? STR_CONCAT(mem, STR("One of "), option_choices_text(mem, option), STR(". "), help)
               : help;
}

str command_synopsis(arena *mem, const char *program, const cli_command *command)
{
    return str_format(mem, "%s %s%s%s%s", program, command->name,
                      command->groups ? " [OPTIONS]" : "", command->operands ? " " : "",
                      command->operands ? command->operands : "");
}

str example_line(arena *mem, const char *program, const cli_example *example)
{
    return strstr(example->arguments, "| admit ")
               ? str_from(example->arguments)
               : str_format(mem, "%s %s", program, example->arguments);
}

static void describe_command(const char *program, const cli_command *command, buffer *out)
{
    arena *mem = out->mem;
    str synopsis = command_synopsis(mem, program, command);
    buffer_add_format(out, "Usage: %.*s\n\n", STR_ARG(synopsis));
    add_wrapped(out, str_from(command->description), 0);
    buffer_add(out, STR("\nExamples:"));
    for (const cli_example *example = command->examples; example->purpose; example++) {
        str line = example_line(mem, program, example);
        buffer_add_format(out, "\n  # %s\n  %.*s\n", example->purpose, STR_ARG(line));
    }
    const char *title = "";
    for (const cli_option_group *const *group = command->groups; group && *group; group++) {
        if (strcmp(title, (*group)->title) != 0) {
            title = (*group)->title;
            buffer_add_format(out, "\n%s:\n", title);
        }
        for (const cli_option *option = (*group)->options; option->name; option++) {
            add_row(out, option_term(mem, option), option_help(mem, option), OPTION_HELP_COLUMN);
        }
    }
}

static void describe_program(const char *program, buffer *out)
{
    buffer_add_format(out,
                      "Usage: %s COMMAND [OPTIONS]\n\n" PROGRAM_SUMMARY ".\n\n"
                      "Commands:\n",
                      program);
    for (const cli_command *const *command = cli_commands; *command; command++) {
        add_row(out, str_from((*command)->name), str_from((*command)->summary),
                COMMAND_HELP_COLUMN);
    }
    buffer_add_format(out,
                      "\nExit status: " EXIT_STATUS_SUMMARY "\n\n"
                      "Run '%s COMMAND --help' for a command's options and examples.\n",
                      program);
}

void describe_usage(const cli_call *call, buffer *out)
{
    if (call->command) {
        describe_command(call->program, call->command, out);
    } else {
        describe_program(call->program, out);
    }
}

static exit_status run_help(const cli_call *call)
{
    cli_call topic = {.program = call->program};
    if (call->operands.count) {
        topic.command = command_find(call->operands.items[0]);
        if (!topic.command) {
            return EXIT_TROUBLE;
        }
    }
    buffer out = buffer_make(call->mem);
    describe_usage(&topic, &out);
    console_write(stdout, &out);
    return EXIT_PASSED;
}

const cli_command help_command = {
    .name = "help",
    .operands = "[COMMAND]",
    .summary = "List the commands, or describe one",
    .description = "Lists the commands, or shows the options and examples of one.",
    .examples = (const cli_example[]){{"Describe the check command", "help check"}, {0}},
    .run = run_help,
};
