add_executable(example_game main.cpp)
spherefit_configure(example_game)
set_target_properties(example_game PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(example_game PRIVATE SphereFit::runtime)

add_test(NAME example.HitsTheSample COMMAND example_game WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/resources/sample)
set_tests_properties(example.HitsTheSample PROPERTIES PASS_REGULAR_EXPRESSION "^Hit Wing / Left\n$")
add_test(NAME example.IsTheOneInTheReadme COMMAND ${CMAKE_COMMAND}
    -DTEXT=${PROJECT_SOURCE_DIR}/README.md -DCODE=${CMAKE_CURRENT_SOURCE_DIR}/main.cpp
    -P ${PROJECT_SOURCE_DIR}/cmake/CheckQuoted.cmake)
