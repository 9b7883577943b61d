find_package(CLI11 REQUIRED)

add_executable(spherefit
    export.cpp fit.cpp import.cpp info.cpp init.cpp main.cpp output.cpp progress_bar.cpp score.cpp shoot.cpp update.cpp)
spherefit_configure(spherefit)
target_include_directories(spherefit PRIVATE ..)
target_compile_definitions(spherefit PRIVATE SPHEREFIT_VERSION="${PROJECT_VERSION}")
target_link_libraries(spherefit
    PRIVATE SphereFit::authoring SphereFit::formats CLI11::CLI11 fmt::fmt nlohmann_json::nlohmann_json)

file(GLOB cli_test_sources CONFIGURE_DEPENDS tests/*.cpp)
spherefit_add_tests(cli
    SOURCES ${cli_test_sources}
    LIBRARIES nlohmann_json::nlohmann_json GTest::gtest_main)
if(TARGET cli_tests)
    add_dependencies(cli_tests spherefit)
endif()
