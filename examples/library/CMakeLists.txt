cmake_minimum_required(VERSION 3.20)
project(decide C)

find_package(admit 0.1 REQUIRED)

add_executable(decide decide.c)
target_link_libraries(decide PRIVATE admit::admit)

add_executable(decide_static decide.c)
target_link_libraries(decide_static PRIVATE admit::static)
