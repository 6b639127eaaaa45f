/* Debian has simdjson and cctz only as shared libraries, and with the libstdc++ that they bring
 * they take as long to load as a small check takes to run. So the program, unlike libadmit, has
 * these stand-ins for the four functions that it calls. They load a library when it is first used,
 * and throw if they cannot. */
#include <cctz/time_zone.h>
#include <cstdio>
#include <dlfcn.h>
#include <simdjson.h>
#include <stdexcept>

namespace
{
void *load(const char *file, const char *mangled_name)
{
    void *library = dlopen(file, RTLD_LAZY);
    void *function = library ? dlsym(library, mangled_name) : nullptr;
    if (!function) {
        std::fprintf(stderr, "admit: %s\n", dlerror());
        throw std::runtime_error(file);
    }
    /* The library's copy of libstdc++ is to end the program in the same way as the program's own.
     */
    if (void *set_terminate = dlsym(library, "_ZSt13set_terminatePFvvE")) {
        reinterpret_cast<decltype(&std::set_terminate)>(set_terminate)(std::get_terminate());
    }
    return function;
}

/* Loaded together, so that using a zone cannot fail. */
struct cctz_functions {
    void *load_time_zone = load(CCTZ_SONAME, "_ZN4cctz14load_time_zoneERKNSt7__cxx1112basic_string"
                                             "IcSt11char_traitsIcESaIcEEEPNS_9time_zoneE");
    void *lookup = load(CCTZ_SONAME, "_ZNK4cctz9time_zone6lookupERKNSt6chrono10time_pointINS1_3_V2"
                                     "12system_clockENS1_8durationIlSt5ratioILl1ELl1EEEEEE");
    void *next_transition = load(
        CCTZ_SONAME, "_ZNK4cctz9time_zone15next_transitionERKNSt6chrono10time_pointINS1_3_V212"
                     "system_clockENS1_8durationIlSt5ratioILl1ELl1EEEEEEPNS0_16civil_transitionE");
};

const cctz_functions &real_cctz()
{
    static const cctz_functions real;
    return real;
}
} // namespace

simdjson::internal::atomic_ptr<const simdjson::implementation> &
simdjson::get_active_implementation()
{
    static void *const real = load(SIMDJSON_SONAME, "_ZN8simdjson25get_active_implementationEv");
    return reinterpret_cast<decltype(&get_active_implementation)>(real)();
}

bool cctz::load_time_zone(const std::string &name, time_zone *tz)
{
    return reinterpret_cast<decltype(&load_time_zone)>(real_cctz().load_time_zone)(name, tz);
}

/* A member function takes its object as a first argument. */
cctz::time_zone::absolute_lookup cctz::time_zone::lookup(const time_point<seconds> &tp) const
{
    using function = absolute_lookup (*)(const time_zone *, const time_point<seconds> &);
    return reinterpret_cast<function>(real_cctz().lookup)(this, tp);
}

bool cctz::time_zone::next_transition(const time_point<seconds> &tp, civil_transition *trans) const
{
    using function = bool (*)(const time_zone *, const time_point<seconds> &, civil_transition *);
    return reinterpret_cast<function>(real_cctz().next_transition)(this, tp, trans);
}
