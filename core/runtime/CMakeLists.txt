find_package(glm REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)

add_library(spherefit_runtime STATIC
    src/bone_binding.cpp
    src/bounding_part_list.cpp
    src/collider.cpp
    src/geometry.cpp
    src/json_outline.cpp
    src/spec.cpp
    src/spec_reader.cpp
    src/spec_writer.cpp)
add_library(SphereFit::runtime ALIAS spherefit_runtime)
spherefit_configure(spherefit_runtime)
set_target_properties(spherefit_runtime PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_include_directories(spherefit_runtime PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
target_link_libraries(spherefit_runtime PUBLIC glm::glm PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)

spherefit_add_tests(runtime
    SOURCES tests/allocation_test.cpp tests/collider_test.cpp tests/monogame_test.cpp tests/query_properties_test.cpp
        tests/spec_test.cpp
    LIBRARIES SphereFit::runtime nlohmann_json::nlohmann_json rapidcheck GTest::gtest_main)
