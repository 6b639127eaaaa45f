# libadmit, shared and static. Both show only the names in include/admit/admit.h.
include(CMakePackageConfigHelpers)

set_target_properties(admit_core PROPERTIES
  POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden CXX_VISIBILITY_PRESET hidden)

set(library_needs -lyaml -lsimdjson -lre2 -lcctz -lstdc++ -lpthread -lm)
list(JOIN library_needs " " library_needs_text)
# Naming one function of each file in src/api takes from admit_core just what the API reaches.
set(library_roots -Wl,-u,admit_decide,-u,admit_evaluate,-u,admit_version)

file(CONFIGURE OUTPUT exports.map CONTENT "{ global: admit_*; local: *; };\n")
file(CONFIGURE OUTPUT library.c CONTENT "#include <admit/admit.h>\n")
add_library(admit_shared SHARED ${PROJECT_BINARY_DIR}/library.c)
add_dependencies(admit_shared admit_core)
set_target_properties(admit_shared PROPERTIES
  OUTPUT_NAME admit EXPORT_NAME admit VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}
  LINK_DEPENDS $<TARGET_FILE:admit_core>)
target_include_directories(admit_shared PUBLIC
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(admit_shared PRIVATE $<TARGET_FILE:admit_core> ${library_needs})
target_link_options(admit_shared PRIVATE ${library_roots} -Wl,--no-undefined
  -Wl,--version-script=${PROJECT_BINARY_DIR}/exports.map)

if(CMAKE_C_COMPILER_ID STREQUAL GNU)
  set(machine_code -flinker-output=nolto-rel)
endif()
# One object, so that the other names can be made local and cannot clash with a program's own.
add_custom_command(OUTPUT libadmit.a DEPENDS admit_core VERBATIM
  COMMAND ${CMAKE_C_COMPILER} -r -nostdlib -flto=auto ${machine_code}
          -Wl,--force-group-allocation ${library_roots} $<TARGET_FILE:admit_core> -o libadmit.o
  COMMAND ${CMAKE_OBJCOPY} --wildcard --keep-global-symbol=admit_* libadmit.o
  COMMAND ${CMAKE_AR} rcs libadmit.a libadmit.o)
add_custom_target(admit_static ALL DEPENDS libadmit.a)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/admit)
file(RELATIVE_PATH pkgconfig_to_prefix /${CMAKE_INSTALL_LIBDIR}/pkgconfig /)
configure_file(cmake/admit.pc.in admit.pc @ONLY)
configure_package_config_file(cmake/admit-config.cmake.in admit-config.cmake
  INSTALL_DESTINATION ${package_folder} PATH_VARS CMAKE_INSTALL_LIBDIR CMAKE_INSTALL_INCLUDEDIR)
write_basic_package_version_file(admit-config-version.cmake COMPATIBILITY SameMajorVersion)

install(TARGETS admit_shared EXPORT admit-targets)
install(EXPORT admit-targets NAMESPACE admit:: DESTINATION ${package_folder})
install(DIRECTORY include/admit TYPE INCLUDE)
install(FILES ${PROJECT_BINARY_DIR}/libadmit.a TYPE LIB)
install(FILES ${PROJECT_BINARY_DIR}/admit.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
install(FILES ${PROJECT_BINARY_DIR}/admit-config.cmake ${PROJECT_BINARY_DIR}/admit-config-version.cmake
        DESTINATION ${package_folder})
