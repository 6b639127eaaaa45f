#include "shim/time_zone.h"

#include "base/shortage.h"

#include <cctz/time_zone.h>
#include <cstring>
#include <exception>
#include <string>
#include <string_view>
#include <unistd.h>

namespace
{

constexpr size_t longest_name = 64;
constexpr int64_t calendar_cycle = int64_t{146097} * 86400; // 400 years
constexpr int64_t year_2038 = 2145916800;

static_assert(sizeof(cctz::time_zone) == sizeof(time_zone) &&
              std::is_trivially_copyable_v<cctz::time_zone>);

cctz::time_zone unwrap(time_zone zone)
{
    cctz::time_zone rules;
    std::memcpy(static_cast<void *>(&rules), &zone, sizeof zone);
    return rules;
}

cctz::time_point<cctz::seconds> point(int64_t at)
{
    return cctz::time_point<cctz::seconds>(cctz::seconds(at));
}

// Zones start with a capital; the database's other files (localtime, right/...) do not. Dots and
// empty parts are refused, so each file has one name and no path leads outside.
bool is_zone_name(std::string_view name)
{
    constexpr std::string_view allowed =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_+-/";
    return name.size() <= longest_name && name[0] >= 'A' && name[0] <= 'Z' &&
           name.find_first_not_of(allowed) == std::string_view::npos &&
           name.find("//") == std::string_view::npos;
}

} // namespace

bool time_zone_find(const char *name, size_t name_len, time_zone *zone)
{
    std::string_view wanted(name, name_len);
    *zone = time_zone{};
    if (wanted.empty() || wanted == "UTC") {
        return true;
    }
    try {
        // cctz would keep a failed name for ever, so it is only given files that exist.
        std::string path = std::string("/usr/share/zoneinfo/").append(wanted);
        cctz::time_zone rules;
        if (!is_zone_name(wanted) || access(path.c_str(), R_OK) != 0 ||
            !cctz::load_time_zone(path, &rules)) {
            return false;
        }
        std::memcpy(zone, static_cast<const void *>(&rules), sizeof *zone);
        return true;
    } catch (const std::exception &) {
        shortage_note();
        return false;
    }
}

int32_t time_zone_offset(time_zone zone, int64_t at)
{
    return zone.rules ? unwrap(zone).lookup(point(at)).offset : 0;
}

int64_t time_zone_next_change(time_zone zone, int64_t at)
{
    if (!zone.rules) {
        return INT64_MAX;
    }
    // cctz lists changes for one cycle of the calendar; later years repeat it.
    int64_t skipped = at > year_2038 ? (at - year_2038) / calendar_cycle * calendar_cycle : 0;
    cctz::time_zone::civil_transition change;
    if (!unwrap(zone).next_transition(point(at - skipped), &change)) {
        return at >= year_2038 ? year_2038 + skipped + calendar_cycle : INT64_MAX;
    }
    return change.from - cctz::civil_second() - time_zone_offset(zone, at - skipped) + skipped;
}
