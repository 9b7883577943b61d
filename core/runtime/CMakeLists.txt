find_package(glm REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)

add_library(spherefit_runtime STATIC
    src/bone_binding.cpp
    src/bounding_part_list.cpp
    src/collider.cpp
    src/geometry.cpp
    src/json_outline.cpp
    src/spec.cpp
    src/spec_file.cpp
    src/spec_reader.cpp
    src/spec_text.cpp
    src/spec_writer.cpp
    src/text_encoding.cpp)
add_library(SphereFit::runtime ALIAS spherefit_runtime)
spherefit_configure(spherefit_runtime)
set_target_properties(spherefit_runtime PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_include_directories(spherefit_runtime PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> PRIVATE internals)
target_link_libraries(spherefit_runtime PUBLIC glm::glm PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)

# What the editor and the command line may use beyond the public headers.
add_library(spherefit_runtime_internals INTERFACE)
add_library(SphereFit::runtime_internals ALIAS spherefit_runtime_internals)
target_include_directories(spherefit_runtime_internals INTERFACE internals)
target_link_libraries(spherefit_runtime_internals INTERFACE SphereFit::runtime)

option(SPHEREFIT_BUILD_FUZZERS "Build libFuzzer programs, under ASan and UBSan; needs Clang" OFF)
if(SPHEREFIT_BUILD_FUZZERS)
    target_compile_options(spherefit_runtime PUBLIC -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all)
    target_link_options(spherefit_runtime PUBLIC -fsanitize=address,undefined)
    add_executable(spec_fuzzer ${PROJECT_SOURCE_DIR}/testing/fuzz/spec_fuzzer.cpp)
    spherefit_configure(spec_fuzzer)
    target_link_libraries(spec_fuzzer PRIVATE SphereFit::runtime)
    target_link_options(spec_fuzzer PRIVATE -fsanitize=fuzzer)
endif()

spherefit_add_tests(runtime
    SOURCES tests/allocation_test.cpp tests/collider_test.cpp tests/monogame_test.cpp tests/query_properties_test.cpp
        tests/spec_test.cpp tests/spec_text_test.cpp
    LIBRARIES SphereFit::runtime_internals nlohmann_json::nlohmann_json rapidcheck GTest::gtest_main)
