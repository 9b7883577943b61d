include(GNUInstallDirs)

option(SPHEREFIT_BUILD_FUZZERS "Build the libFuzzer programs, which needs Clang" OFF)

find_package(assimp REQUIRED)
find_package(embree REQUIRED)
find_package(Threads REQUIRED)

# Not every distribution ships libuv's own CMake package.
find_path(LIBUV_INCLUDE_DIR uv.h REQUIRED)
find_library(LIBUV_LIBRARY NAMES uv libuv REQUIRED)
add_library(spherefit_libuv INTERFACE)
target_include_directories(spherefit_libuv SYSTEM INTERFACE ${LIBUV_INCLUDE_DIR})
target_link_libraries(spherefit_libuv INTERFACE ${LIBUV_LIBRARY} Threads::Threads)
target_compile_definitions(spherefit_libuv INTERFACE $<$<PLATFORM_ID:Windows>:NOMINMAX>)

# What both the programs and their helper need.
set(data_sources import/consistency.cpp default_sphere.cpp import/import_error.cpp model.cpp pose.cpp import/reply.cpp text.cpp triangle.cpp)
spherefit_add_library(model_data ${data_sources})
target_link_libraries(spherefit_model_data PUBLIC SphereFit::runtime_internals PRIVATE fmt::fmt nlohmann_json::nlohmann_json)

spherefit_sources_in(reader_sources import/reader)
spherefit_add_library(model_reader ${reader_sources})
target_link_libraries(spherefit_model_reader
    PUBLIC SphereFit::model_data
    PRIVATE assimp::assimp fmt::fmt nlohmann_json::nlohmann_json)

add_executable(spherefit-import import/helper/confinement.cpp import/helper/main.cpp)
spherefit_configure(spherefit-import)
target_link_libraries(spherefit-import PRIVATE SphereFit::model_reader spherefit_libuv)
install(TARGETS spherefit-import RUNTIME DESTINATION ${CMAKE_INSTALL_BINDIR} COMPONENT tools)

spherefit_add_library(model import/child_process.cpp import/import.cpp mirror_plane.cpp ray_caster.cpp)
target_link_libraries(spherefit_model PUBLIC SphereFit::model_data PRIVATE SphereFit::model_reader embree spherefit_libuv)
target_compile_definitions(spherefit_model PRIVATE
    SPHEREFIT_EMBREE_MAJOR=${embree_VERSION_MAJOR}
    SPHEREFIT_HELPER_NAME="spherefit-import${CMAKE_EXECUTABLE_SUFFIX}")
add_dependencies(spherefit_model spherefit-import)

spherefit_add_tests(model LIBRARIES SphereFit::model nlohmann_json::nlohmann_json GTest::gtest_main)

if(SPHEREFIT_BUILD_TESTS)
    set(SPHEREFIT_ASSIMP_MODELS /usr/share/assimp/models CACHE PATH "Assimp's test models; without them a test is skipped")
    set_property(SOURCE tests/corpus_test.cpp PROPERTY COMPILE_DEFINITIONS
        SPHEREFIT_ASSIMP_MODELS="${SPHEREFIT_ASSIMP_MODELS}")

    add_executable(import_benchmark ${PROJECT_SOURCE_DIR}/benchmarks/import_benchmark.cpp)
    spherefit_configure(import_benchmark)
    target_link_libraries(import_benchmark PRIVATE SphereFit::model SphereFit::model_reader assimp::assimp fmt::fmt)
endif()

if(SPHEREFIT_BUILD_FUZZERS)
    # The reader is compiled again, with coverage and sanitizers.
    add_executable(reply_fuzzer ${PROJECT_SOURCE_DIR}/testing/fuzz/reply_fuzzer.cpp ${data_sources})
    spherefit_configure(reply_fuzzer)
    target_include_directories(reply_fuzzer PRIVATE ..)
    target_link_libraries(reply_fuzzer PRIVATE SphereFit::runtime_internals fmt::fmt nlohmann_json::nlohmann_json)
    target_compile_options(reply_fuzzer PRIVATE -g -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all)
    target_link_options(reply_fuzzer PRIVATE -fsanitize=fuzzer,address,undefined)
endif()
