set(frozen ${CMAKE_CURRENT_SOURCE_DIR}/release1)

# A game sees the public headers alone, and passes when it ends with status 0.
function(add_game name source)
    add_executable(release1_${name} ${frozen}/${source} ${ARGN})
    target_link_libraries(release1_${name} PRIVATE SphereFit::runtime)
    set_target_properties(release1_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests UNITY_BUILD OFF)
    target_compile_options(release1_${name} PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
    add_test(NAME compat.Release1.${name} COMMAND release1_${name} WORKING_DIRECTORY ${frozen})
endfunction()

add_game(UsesEveryRuntimeCall game.cpp)

add_custom_command(OUTPUT fighter.hitboxes.hpp
    COMMAND spherefit export ${frozen}/specs/fighter-editor.spheres.json --format cpp -o fighter.hitboxes.hpp
    DEPENDS spherefit VERBATIM)
add_game(RunsOnANewCppExport export_game.cpp fighter.hitboxes.hpp)
target_include_directories(release1_RunsOnANewCppExport PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
set_target_properties(release1_RunsOnANewCppExport PROPERTIES EXPORT_COMPILE_COMMANDS OFF) # Lint builds nothing.

spherefit_add_tests(compat SOURCES compat_test.cpp LIBRARIES SphereFit::runtime GTest::gtest_main)
target_include_directories(compat_tests PRIVATE ${PROJECT_SOURCE_DIR}/app)
add_dependencies(compat_tests spherefit)
