cmake_minimum_required(VERSION 3.25)
project(SphereFit VERSION 1.0.0 LANGUAGES C CXX DESCRIPTION "Collision spheres for game models")

option(SPHEREFIT_BUILD_TOOLS "Build the editor and the command line, not only the runtime" ${PROJECT_IS_TOP_LEVEL})
option(SPHEREFIT_BUILD_TESTS "Build the tests and benchmarks" ${SPHEREFIT_BUILD_TOOLS})
option(SPHEREFIT_WARNINGS_AS_ERRORS "Stop at a compiler warning" OFF)
set(SPHEREFIT_DATA_DIR "" CACHE PATH "Third-party test data; the tests that need it are skipped without it")

include(cmake/Targets.cmake)

if(PROJECT_IS_TOP_LEVEL)
    set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
endif()

if(SPHEREFIT_BUILD_TESTS)
    enable_testing()
    include(GoogleTest)
    add_subdirectory(testing)
endif()

add_subdirectory(core/runtime)

if(SPHEREFIT_BUILD_TOOLS)
    find_package(fmt REQUIRED)
    find_package(glm REQUIRED)
    find_package(nlohmann_json REQUIRED)
    add_subdirectory(core/model)
    add_subdirectory(core/fit)
    add_subdirectory(core/authoring)
    add_subdirectory(app/cli)
    add_subdirectory(resources/sample)
    add_subdirectory(examples/game)
endif()
