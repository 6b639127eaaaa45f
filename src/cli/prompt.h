/* Lines from standard input: with editing and a history on a terminal, else as they come. */
#ifndef ADMIT_CLI_PROMPT_H
#define ADMIT_CLI_PROMPT_H

#include "base/str.h"

/* The functions are libedit's, and NULL unless a person is typing. */
typedef struct prompt {
    char *(*readline)(const char *label);
    int (*add_history)(const char *line);
} prompt;

/* False, after telling the user, if there is a terminal but no libedit. */
bool prompt_open(prompt *input);

static inline bool prompt_is_interactive(const prompt *input)
{
    return input->readline;
}

/* The next line in `mem`, without white space around it. False at the end of the input. */
bool prompt_read(const prompt *input, arena *mem, str *line);

#endif
