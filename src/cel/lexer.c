#include "cel/lexer.h"

#include "base/integer.h"
#include "base/utf8.h"
#include "shim/number.h"

typedef struct lexer {
    arena *mem;
    str source;
    size_t at;
    cel_token token;
} lexer;

static char peek(const lexer *lex, size_t ahead)
{
    return (char)(lex->at + ahead < lex->source.len ? lex->source.data[lex->at + ahead] : 0);
}

static str taken(const lexer *lex)
{
    return str_slice(lex->source, lex->token.start, lex->at);
}

static void found_literal(lexer *lex, value literal)
{
    lex->token.kind = CEL_TOKEN_LITERAL;
    lex->token.literal = literal;
}

static void found_operator(lexer *lex, cel_operator op)
{
    lex->token.kind = CEL_TOKEN_OPERATOR;
    lex->token.op = op;
}

static void found_invalid(lexer *lex, str why)
{
    lex->token.kind = CEL_TOKEN_INVALID;
    lex->token.literal = value_string(why);
}

/* Refuses the token, up to and including the next character. */
static void unrecognised(lexer *lex)
{
    if (lex->at < lex->source.len) {
        utf8_next(lex->source, &lex->at);
    }
    found_invalid(lex, STR_CONCAT(lex->mem, STR("Syntax error: token recognition error at: '"),
                                  taken(lex), STR("'")));
}

static void skip_blanks(lexer *lex)
{
    for (;;) {
        char c = peek(lex, 0);
        if (c == ' ' || c == '\n' || c == '\t' || c == '\r' || c == '\f') {
            lex->at++;
        } else if (c == '/' && peek(lex, 1) == '/') {
            size_t length = str_find_byte(str_skip(lex->source, lex->at), '\n');
            lex->at = length == STR_NOT_FOUND ? lex->source.len : lex->at + length;
        } else {
            return;
        }
    }
}

static void skip_digits(lexer *lex, unsigned base)
{
    while (ascii_digit_value(peek(lex, 0)) < base) {
        lex->at++;
    }
}

/* Steps over a fraction and an exponent. True if there was either. */
static bool skip_fraction(lexer *lex)
{
    size_t start = lex->at;
    if (peek(lex, 0) == '.' && ascii_is_digit(peek(lex, 1))) {
        lex->at++;
        skip_digits(lex, 10);
    }
    size_t digits_at = peek(lex, 1) == '+' || peek(lex, 1) == '-' ? 2 : 1;
    if (ascii_lower(peek(lex, 0)) == 'e' && ascii_is_digit(peek(lex, digits_at))) {
        lex->at += digits_at;
        skip_digits(lex, 10);
    }
    return lex->at > start;
}

static void read_number(lexer *lex)
{
    bool hexadecimal =
        peek(lex, 0) == '0' && peek(lex, 1) == 'x' && ascii_is_hex_digit(peek(lex, 2));
    unsigned base = hexadecimal ? 16 : 10;
    size_t prefix = hexadecimal ? 2 : 0;
    lex->at += prefix;
    skip_digits(lex, base);
    if (!hexadecimal && skip_fraction(lex)) {
        double real = 0;
        if (number_read(taken(lex).data, taken(lex).len, false, &real)) {
            found_literal(lex, value_double(real));
        } else {
            found_invalid(lex, STR("invalid double literal"));
        }
        return;
    }
    uint64_t number = 0;
    bool fits = uint_parse(str_skip(taken(lex), prefix), base, &number);
    bool is_unsigned = ascii_lower(peek(lex, 0)) == 'u';
    lex->at += is_unsigned;
    if (fits) {
        found_literal(lex,
                      (value){.kind = is_unsigned ? VALUE_UINT : VALUE_INT, .as.natural = number});
    } else {
        found_invalid(lex, is_unsigned ? STR("invalid uint literal") : STR("invalid int literal"));
    }
}

static bool read_numeric_escape(lexer *lex, buffer *out, size_t digits, unsigned base, bool bytes)
{
    uint32_t code = 0;
    for (size_t i = 0; i < digits; i++, lex->at++) {
        unsigned digit = ascii_digit_value(peek(lex, 0));
        if (digit >= base) {
            unrecognised(lex);
            return false;
        }
        code = code * base + digit;
    }
    if (bytes && digits > 3) {
        found_invalid(lex, STR("unable to unescape string"));
        return false;
    }
    if (code > 0x10FFFF || (code >= 0xD800 && code < 0xE000)) {
        found_invalid(lex, STR("invalid unicode code point"));
        return false;
    }
    if (bytes) {
        buffer_add_byte(out, (char)code);
    } else {
        buffer_add_code_point(out, code);
    }
    return true;
}

/* Reads what follows a backslash. */
static bool read_escape(lexer *lex, buffer *out, bool bytes)
{
    static const str letters = STR_INIT("abfnrtv\"'\\?`");
    static const char meanings[] = "\a\b\f\n\r\t\v\"'\\?`";
    char c = peek(lex, 0);
    size_t simple = str_find_byte(letters, c);
    if (simple != STR_NOT_FOUND) {
        lex->at++;
        buffer_add_byte(out, meanings[simple]);
        return true;
    }
    if (c >= '0' && c <= '3') {
        return read_numeric_escape(lex, out, 3, 8, bytes);
    }
    size_t digits = c == 'U' ? 8 : c == 'u' ? 4 : ascii_lower(c) == 'x' ? 2 : 0;
    if (!digits) {
        unrecognised(lex);
        return false;
    }
    lex->at++;
    return read_numeric_escape(lex, out, digits, 16, bytes);
}

static bool at_three(const lexer *lex, char quote)
{
    return peek(lex, 0) == quote && peek(lex, 1) == quote && peek(lex, 2) == quote;
}

static void read_string(lexer *lex, bool raw, bool bytes)
{
    char quote = peek(lex, 0);
    size_t quotes = at_three(lex, quote) ? 3 : 1;
    lex->at += quotes;
    buffer out = buffer_make(lex->mem);
    size_t pending = lex->at; /* what follows is not in `out` yet */
    while (quotes == 1 ? peek(lex, 0) != quote : !at_three(lex, quote)) {
        char c = peek(lex, 0);
        if (lex->at == lex->source.len || (quotes == 1 && (c == '\n' || c == '\r'))) {
            found_invalid(lex, STR("Syntax error: the string has no closing quote"));
            return;
        }
        lex->at++;
        if (c != '\r' && (c != '\\' || raw)) {
            continue;
        }
        buffer_add(&out, str_slice(lex->source, pending, lex->at - 1));
        if (c == '\r') {
            buffer_add_c(&out, peek(lex, 0) == '\n' ? "" : "\n");
        } else if (!read_escape(lex, &out, bytes)) {
            return;
        }
        pending = lex->at;
    }
    str text = str_slice(lex->source, pending, lex->at);
    if (out.len) {
        buffer_add(&out, text);
        text = buffer_str(&out);
    }
    lex->at += quotes;
    found_literal(lex, bytes ? value_bytes(text) : value_string(text));
}

static bool is_quote(char c)
{
    return c == '"' || c == '\'';
}

static void read_word(lexer *lex)
{
    bool bytes = ascii_lower(peek(lex, 0)) == 'b';
    bool raw = ascii_lower(peek(lex, bytes)) == 'r';
    size_t prefix = (size_t)bytes + raw;
    if (is_quote(peek(lex, prefix))) {
        lex->at += prefix;
        read_string(lex, raw, bytes);
        return;
    }
    while (ascii_is_alphanumeric(peek(lex, 0)) || peek(lex, 0) == '_') {
        lex->at++;
    }
    str word = taken(lex);
    if (str_is(word, "true") || str_is(word, "false")) {
        found_literal(lex, value_bool(word.data[0] == 't'));
    } else if (str_is(word, "null")) {
        found_literal(lex, value_null());
    } else if (str_is(word, "in")) {
        found_operator(lex, CEL_OP_IN);
    } else {
        lex->token.kind = CEL_TOKEN_NAME;
    }
}

static void read_symbol(lexer *lex)
{
    /* By first character: the operator alone, and the one that it makes with `second`. */
    static const struct symbol {
        uint8_t alone;
        char second;
        uint8_t pair;
    } symbols[128] = {
        ['|'] = {CEL_OP_NONE, '|', CEL_OP_OR},
        ['&'] = {CEL_OP_NONE, '&', CEL_OP_AND},
        ['='] = {CEL_OP_NONE, '=', CEL_OP_EQUAL},
        ['!'] = {CEL_OP_NOT, '=', CEL_OP_NOT_EQUAL},
        ['<'] = {CEL_OP_LESS, '=', CEL_OP_LESS_EQUAL},
        ['>'] = {CEL_OP_GREATER, '=', CEL_OP_GREATER_EQUAL},
        ['+'] = {.alone = CEL_OP_ADD},
        ['-'] = {.alone = CEL_OP_SUBTRACT},
        ['*'] = {.alone = CEL_OP_MULTIPLY},
        ['/'] = {.alone = CEL_OP_DIVIDE},
        ['%'] = {.alone = CEL_OP_MODULO},
    };
    unsigned char c = (unsigned char)peek(lex, 0);
    struct symbol symbol = symbols[c < COUNT_OF(symbols) ? c : 0];
    if (symbol.pair && peek(lex, 1) == symbol.second) {
        lex->at += 2;
        found_operator(lex, symbol.pair);
    } else if (symbol.alone) {
        lex->at++;
        found_operator(lex, symbol.alone);
    } else if (ascii_is_one_of((char)c, ".(),[]?:{}")) {
        lex->at++;
        lex->token.kind = c;
    } else {
        unrecognised(lex);
    }
}

cel_token cel_next_token(arena *mem, str source, size_t at)
{
    lexer lex = {.mem = mem, .source = source, .at = at};
    skip_blanks(&lex);
    lex.token.start = (uint32_t)lex.at;
    char c = peek(&lex, 0);
    if (ascii_is_letter(c) || c == '_' || is_quote(c)) {
        read_word(&lex);
    } else if (ascii_is_digit(c) || (c == '.' && ascii_is_digit(peek(&lex, 1)))) {
        read_number(&lex);
    } else if (lex.at < source.len) {
        read_symbol(&lex);
    }
    lex.token.end = (uint32_t)lex.at;
    return lex.token;
}
