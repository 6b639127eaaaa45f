cmake_minimum_required(VERSION 3.20)
project(admit VERSION 0.1.0 LANGUAGES C CXX)

option(ADMIT_TESTS "Build the tests" OFF)
set(ADMIT_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

include(GNUInstallDirs)

set(CMAKE_C_STANDARD 17)
set(CMAKE_CXX_STANDARD 17)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

add_compile_definitions(_GNU_SOURCE)
add_compile_options(-Wall -Wextra -Werror -Wshadow -Wvla
                    $<$<COMPILE_LANGUAGE:C>:-Wmissing-prototypes>)
if(ADMIT_SANITIZE)
  add_compile_options(-fsanitize=${ADMIT_SANITIZE} -fno-sanitize-recover=all
                      -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${ADMIT_SANITIZE})
endif()

find_package(Threads REQUIRED)
# Static where there is a choice, else loaded on demand: each shared library adds to every start.
find_library(YAML_LIBRARY NAMES libyaml.a yaml REQUIRED)
find_library(RE2_LIBRARY NAMES libre2.a re2 REQUIRED)
find_library(ZLIB_LIBRARY NAMES libz.a z REQUIRED)
find_library(SIMDJSON_LIBRARY simdjson REQUIRED)
find_library(CCTZ_LIBRARY cctz REQUIRED)
find_library(EVENT_LIBRARY NAMES libevent_core.a event_core REQUIRED)
find_library(EVENT_THREADS_LIBRARY NAMES libevent_pthreads.a event_pthreads REQUIRED)
find_library(HTTP_PARSER_LIBRARY NAMES libhttp_parser.a http_parser REQUIRED)
# Only their headers: src/net/http.c and src/server/tls.c load the libraries when they are needed.
find_path(OPENSSL_HEADERS openssl/ssl.h REQUIRED)
find_path(CURL_HEADERS curl/curl.h REQUIRED)

file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS src/*.c src/*.cc)
list(FILTER core_sources EXCLUDE REGEX "/src/(cli/main\\.c|shim/on_demand\\.cc)$")
add_library(admit_core STATIC ${core_sources})
target_include_directories(admit_core PUBLIC src include)
target_include_directories(admit_core SYSTEM PRIVATE ${CURL_HEADERS} ${OPENSSL_HEADERS})
target_compile_definitions(admit_core PUBLIC ADMIT_VERSION="${PROJECT_VERSION}")
target_link_libraries(admit_core PUBLIC ${YAML_LIBRARY} ${SIMDJSON_LIBRARY} ${RE2_LIBRARY}
                                        ${CCTZ_LIBRARY} ${EVENT_THREADS_LIBRARY} ${EVENT_LIBRARY}
                                        ${HTTP_PARSER_LIBRARY} ${ZLIB_LIBRARY}
                                        Threads::Threads ${CMAKE_DL_LIBS} m)
include(cmake/report_page.cmake)

add_executable(admit src/cli/main.c src/shim/on_demand.cc)
target_link_libraries(admit PRIVATE admit_core)
target_link_options(admit PRIVATE -static-libstdc++ LINKER:--as-needed,--gc-sections)
foreach(library SIMDJSON CCTZ)
  file(REAL_PATH ${${library}_LIBRARY} real_path)
  string(REGEX MATCH "[^/]+\\.so\\.[0-9]+" soname ${real_path})
  target_compile_definitions(admit PRIVATE ${library}_SONAME="${soname}")
endforeach()

# Under the name kubectl-admit, kubectl finds it as a plugin.
file(CREATE_LINK admit ${PROJECT_BINARY_DIR}/kubectl-admit SYMBOLIC)
install(TARGETS admit)
install(FILES ${PROJECT_BINARY_DIR}/kubectl-admit TYPE BIN)

if(ADMIT_TESTS)
  enable_testing()
  add_subdirectory(tests)
else()
  include(cmake/library.cmake)
  include(cmake/package.cmake)
  add_executable(bench-library EXCLUDE_FROM_ALL bench/library.c)
  target_link_libraries(bench-library PRIVATE admit_shared)
  add_executable(bench-windows EXCLUDE_FROM_ALL bench/windows.c)
  target_link_libraries(bench-windows PRIVATE admit_core)
endif()
