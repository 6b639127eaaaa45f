#include "cli/prompt.h"

#include "base/utf8.h"
#include "cli/console.h"

#include <dlfcn.h>
#include <locale.h>
#include <stdlib.h>
#include <unistd.h>

bool prompt_open(prompt *input)
{
    *input = (prompt){0};
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO)) {
        return true;
    }
    /* Linking it would slow the start of every command. */
    void *library = dlopen("libedit.so.2", RTLD_LAZY);
    if (!library || !(*(void **)&input->readline = dlsym(library, "readline")) ||
        !(*(void **)&input->add_history = dlsym(library, "add_history"))) {
        return console_error("the prompt needs libedit: %s", dlerror());
    }
    setlocale(LC_CTYPE, "");
    return true;
}

bool prompt_read(const prompt *input, arena *mem, str *line)
{
    char *text = NULL;
    ssize_t length = 0;
    if (prompt_is_interactive(input)) {
        text = input->readline("cel> ");
        length = text ? (ssize_t)strlen(text) : -1;
    } else {
        length = getline(&text, &(size_t){0}, stdin);
    }
    *line = length > 0 ? utf8_trim(str_copy(mem, (str){text, (size_t)length})) : STR("");
    str_take_prefix(line, STR("\xEF\xBB\xBF"));
    if (prompt_is_interactive(input) && line->len) {
        input->add_history(text);
    }
    free(text);
    return length >= 0;
}
