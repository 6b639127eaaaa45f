find_library(CMOCKA_LIBRARY cmocka REQUIRED)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC .)
target_compile_definitions(test_support PUBLIC ADMIT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(test_support PUBLIC admit_core ${CMOCKA_LIBRARY})

# unit/base/str_test.c becomes the program and test base_str_test.
file(GLOB_RECURSE unit_tests CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/unit
     unit/*_test.c)
foreach(source IN LISTS unit_tests)
  string(REGEX REPLACE "\\.c$" "" name ${source})
  string(REPLACE "/" "_" name ${name})
  add_executable(${name} unit/${source})
  target_link_libraries(${name} PRIVATE test_support)
  add_test(NAME ${name} COMMAND ${name})
endforeach()

add_subdirectory(fuzz)

# e2e/test_check.py, which runs the admit program, becomes the test e2e_check.
find_package(Python3 REQUIRED)
file(GLOB e2e_tests CONFIGURE_DEPENDS e2e/test_*.py)
foreach(script IN LISTS e2e_tests)
  string(REGEX REPLACE ".*/test_(.*)\\.py$" "e2e_\\1" name ${script})
  add_test(NAME ${name} COMMAND Python3::Interpreter -B ${script})
  set_tests_properties(${name} PROPERTIES ENVIRONMENT ADMIT=$<TARGET_FILE:admit>)
endforeach()

# For `make compare-templates`, which needs Go.
add_executable(compare_templates EXCLUDE_FROM_ALL templates/compare.c)
target_link_libraries(compare_templates PRIVATE admit_core)
