#include "shim/number.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstdlib>
#include <new>
#include <string>

size_t number_write_shortest(char *text, size_t room, double number, bool as_float)
{
    const auto form = std::chars_format::scientific;
    const auto written = as_float
                             ? std::to_chars(text, text + room, static_cast<float>(number), form)
                             : std::to_chars(text, text + room, number, form);
    return static_cast<size_t>(written.ptr - text);
}

size_t number_write_rounded(char *text, size_t room, double number, char format, int precision)
{
    const auto form = format == 'e'   ? std::chars_format::scientific
                      : format == 'f' ? std::chars_format::fixed
                                      : std::chars_format::general;
    return static_cast<size_t>(std::to_chars(text, text + room, number, form, precision).ptr -
                               text);
}

bool number_read(const char *text, size_t len, bool hexadecimal, double *number)
{
    try {
        std::string digits(text, len);
        digits.erase(std::remove(digits.begin(), digits.end(), '_'), digits.end());
        const char *end = digits.data() + digits.size();
        const auto form = hexadecimal ? std::chars_format::hex : std::chars_format::general;
        const auto read = std::from_chars(digits.data(), end, *number, form);
        if (read.ec == std::errc::result_out_of_range && read.ptr == end) {
            /* from_chars does not say which end of the range was passed. */
            *number = std::strtod(((hexadecimal ? "0x" : "") + digits).c_str(), nullptr);
            return std::isfinite(*number);
        }
        return read.ec == std::errc() && read.ptr == end;
    } catch (const std::bad_alloc &) {
        return false;
    }
}
