find_package(CLI11 REQUIRED)

spherefit_sources_in(sources .)
add_executable(spherefit ${sources})
spherefit_configure(spherefit)
spherefit_optimise_lightly(spherefit)
target_include_directories(spherefit PRIVATE ..)
target_compile_definitions(spherefit PRIVATE SPHEREFIT_VERSION="${PROJECT_VERSION}")
target_link_libraries(spherefit
    PRIVATE SphereFit::authoring SphereFit::formats CLI11::CLI11 fmt::fmt nlohmann_json::nlohmann_json)

spherefit_add_tests(cli LIBRARIES nlohmann_json::nlohmann_json GTest::gtest_main)
if(TARGET cli_tests)
    add_dependencies(cli_tests spherefit)
endif()
