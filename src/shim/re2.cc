#include "shim/re2.h"

#include "base/shortage.h"

#include <re2/re2.h>

void *re2_new(const char *pattern, size_t len)
{
    RE2::Options options;
    options.set_log_errors(false);
    options.set_never_capture(true);
    options.set_max_mem(64 << 20);
    try {
        return new RE2(re2::StringPiece(pattern, len), options);
    } catch (const std::bad_alloc &) {
        shortage_note();
        return nullptr;
    }
}

void re2_free(void *compiled)
{
    delete static_cast<RE2 *>(compiled);
}

const char *re2_problem(const void *compiled, const char **part, size_t *part_len)
{
    if (!compiled) {
        return "out of memory";
    }
    const RE2 &pattern = *static_cast<const RE2 *>(compiled);
    *part = pattern.error_arg().data();
    *part_len = pattern.error_arg().size();
    switch (pattern.error_code()) {
    case RE2::NoError:
        return nullptr;
    case RE2::ErrorBadEscape:
        return "invalid escape sequence";
    case RE2::ErrorBadCharClass:
    case RE2::ErrorBadCharRange:
        return "invalid character class range";
    case RE2::ErrorMissingBracket:
        return "missing closing ]";
    case RE2::ErrorMissingParen:
        return "missing closing )";
    case RE2::ErrorUnexpectedParen:
        return "unexpected )";
    case RE2::ErrorTrailingBackslash:
        return "trailing backslash at end of expression";
    case RE2::ErrorRepeatArgument:
        return "missing argument to repetition operator";
    case RE2::ErrorRepeatSize:
        return "invalid repeat count";
    case RE2::ErrorRepeatOp:
        return "invalid nested repetition operator";
    case RE2::ErrorBadPerlOp:
        return "invalid or unsupported Perl syntax";
    case RE2::ErrorBadUTF8:
        return "invalid UTF-8";
    case RE2::ErrorBadNamedCapture:
        return "invalid named capture";
    default:
        return "expression too large";
    }
}

bool re2_search(const void *compiled, const char *text, size_t len, size_t from, size_t span[2])
{
    re2::StringPiece all(len ? text : "", len);
    re2::StringPiece found;
    try {
        if (!compiled || !static_cast<const RE2 *>(compiled)->Match(all, from, len, RE2::UNANCHORED,
                                                                    &found, span ? 1 : 0)) {
            return false;
        }
    } catch (const std::bad_alloc &) {
        shortage_note();
        return false;
    }
    if (span) {
        span[0] = static_cast<size_t>(found.data() - all.data());
        span[1] = span[0] + found.size();
    }
    return true;
}
