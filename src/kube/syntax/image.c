#include "kube/syntax/image.h"

enum { LONGEST_PATH = 255, IMAGE_ID_LENGTH = 64 };

static bool is_lower_or_digit(char c)
{
    return ascii_is_lower(c) || ascii_is_digit(c);
}

static bool consists_of(str text, const char *allowed)
{
    for (size_t i = 0; i < text.len; i++) {
        if (!ascii_is_one_of(text.data[i], allowed)) {
            return false;
        }
    }
    return text.len > 0;
}

static bool is_hex(str text, size_t length)
{
    return text.len == length && consists_of(text, "0123456789abcdef");
}

static bool is_digest(str text)
{
    return (str_take_prefix(&text, STR("sha256:")) && is_hex(text, 64)) ||
           (str_take_prefix(&text, STR("sha384:")) && is_hex(text, 96)) ||
           (str_take_prefix(&text, STR("sha512:")) && is_hex(text, 128));
}

/* Words with one separator between each two: a dot, dashes, or one of `others`. */
static bool is_joined_words(str text, bool (*is_letter)(char), const char *const *others)
{
    for (size_t at = 0; at < text.len; at++) {
        size_t start = at;
        while (at < text.len && !is_letter(text.data[at])) {
            at++;
        }
        str gap = str_slice(text, start, at);
        if (gap.len && (!start || at == text.len ||
                        !(str_is(gap, ".") || consists_of(gap, "-") || str_in(gap, others)))) {
            return false;
        }
    }
    return text.len > 0;
}

static bool is_registry(str text)
{
    size_t colon = str_find_last_byte(text, ':');
    if (colon != STR_NOT_FOUND && consists_of(str_skip(text, colon + 1), "0123456789")) {
        text.len = colon;
    }
    if (str_has_suffix(text, STR("]")) && str_take_prefix(&text, STR("["))) {
        return consists_of(str_slice(text, 0, text.len - 1), "0123456789abcdefABCDEF:");
    }
    return is_joined_words(text, ascii_is_alphanumeric, (const char *const[]){NULL});
}

bool image_is_latest(str reference)
{
    str name;
    str digest;
    bool has_digest = str_cut(reference, '@', &name, &digest);
    if (str_has_suffix(name, STR(":latest"))) {
        name.len -= STR(":latest").len;
    } else if (has_digest || is_hex(name, IMAGE_ID_LENGTH)) {
        return false;
    }
    if (has_digest && !is_digest(digest)) {
        return false;
    }
    /* Any other tag leaves a colon in the path, which is then not valid. */
    str registry;
    str path;
    bool has_registry = str_cut(name, '/', &registry, &path) && is_registry(registry);
    bool is_official = str_find_byte(name, '/') == STR_NOT_FOUND;
    path = has_registry ? path : name;
    return path.len + (is_official ? strlen("library/") : 0) <= LONGEST_PATH &&
           is_joined_words(path, is_lower_or_digit, (const char *const[]){"/", "_", "__", NULL});
}
