find_package(assimp REQUIRED)
find_package(embree REQUIRED)
find_package(draco REQUIRED)
find_package(meshoptimizer REQUIRED)
find_package(pugixml REQUIRED)
find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)

# Debian gives these two no CMake package.
find_path(STB_INCLUDE_DIR stb_image.h PATH_SUFFIXES stb REQUIRED)
find_library(STB_LIBRARY stb)
find_path(WEBP_INCLUDE_DIR webp/decode.h REQUIRED)
find_library(WEBP_LIBRARY NAMES webp libwebp REQUIRED)

find_path(UTF8CPP_INCLUDE_DIR utf8.h PATH_SUFFIXES utf8cpp REQUIRED) # Its target's name differs between releases.

# Debian compiles stb. Elsewhere it is only headers.
if(NOT STB_LIBRARY)
    file(CONFIGURE OUTPUT stb_image.c CONTENT "#define STB_IMAGE_IMPLEMENTATION\n#include <stb_image.h>\n")
    add_library(spherefit_stb STATIC ${CMAKE_CURRENT_BINARY_DIR}/stb_image.c)
    target_include_directories(spherefit_stb SYSTEM PRIVATE ${STB_INCLUDE_DIR})
    set(STB_LIBRARY spherefit_stb)
endif()

# Not every distribution ships libuv's own CMake package.
find_path(LIBUV_INCLUDE_DIR uv.h REQUIRED)
find_library(LIBUV_LIBRARY NAMES uv libuv REQUIRED)
add_library(spherefit_libuv INTERFACE)
target_include_directories(spherefit_libuv SYSTEM INTERFACE ${LIBUV_INCLUDE_DIR})
target_link_libraries(spherefit_libuv INTERFACE ${LIBUV_LIBRARY} Threads::Threads)
target_compile_definitions(spherefit_libuv INTERFACE $<$<PLATFORM_ID:Windows>:NOMINMAX>)

# What both the programs and their helper need.
set(data_sources import/consistency.cpp default_sphere.cpp encodings.cpp import/import_error.cpp model.cpp names.cpp
    note.cpp pose.cpp import/reply.cpp text.cpp track_builder.cpp triangle.cpp)
spherefit_add_library(model_data ${data_sources})
target_link_libraries(spherefit_model_data PUBLIC SphereFit::runtime_internals PRIVATE fmt::fmt)
target_include_directories(spherefit_model_data SYSTEM PRIVATE ${UTF8CPP_INCLUDE_DIR})
include(CheckCXXSymbolExists)
block()
    set(CMAKE_CXX_STANDARD 20)
    check_cxx_symbol_exists(__cpp_lib_to_chars charconv SPHEREFIT_HAS_FLOAT_FROM_CHARS)
endblock()
if(NOT SPHEREFIT_HAS_FLOAT_FROM_CHARS)
    find_package(FastFloat REQUIRED GLOBAL)
    target_link_libraries(spherefit_model_data PUBLIC FastFloat::fast_float)
endif()

add_library(spherefit_reader_libraries INTERFACE)
target_include_directories(spherefit_reader_libraries SYSTEM INTERFACE ${STB_INCLUDE_DIR} ${WEBP_INCLUDE_DIR})
target_link_libraries(spherefit_reader_libraries INTERFACE assimp::assimp draco::draco fmt::fmt
    meshoptimizer::meshoptimizer nlohmann_json::nlohmann_json pugixml::pugixml ZLIB::ZLIB ${STB_LIBRARY} ${WEBP_LIBRARY})

spherefit_sources_in(reader_sources import/reader)
spherefit_add_library(model_reader ${reader_sources})
target_link_libraries(spherefit_model_reader PUBLIC SphereFit::model_data PRIVATE spherefit_reader_libraries)

set(system posix)
if(WIN32)
    set(system windows)
endif()
add_executable(spherefit-import import/helper/main.cpp import/helper/system_${system}.cpp)
spherefit_configure(spherefit-import)
target_link_libraries(spherefit-import PRIVATE SphereFit::model_reader spherefit_libuv)
target_link_options(spherefit-import PRIVATE $<$<BOOL:${MINGW}>:-municode>)

spherefit_sources_in(retarget_sources retarget)
spherefit_add_library(model any_order.cpp import/child_process.cpp import/import.cpp leave_out.cpp mirror_plane.cpp
    ray_caster.cpp ${retarget_sources})
target_link_libraries(spherefit_model PUBLIC SphereFit::model_data PRIVATE SphereFit::model_reader embree spherefit_libuv)
target_compile_definitions(spherefit_model PRIVATE
    SPHEREFIT_EMBREE_MAJOR=${embree_VERSION_MAJOR}
    SPHEREFIT_HELPER_NAME="spherefit-import${CMAKE_EXECUTABLE_SUFFIX}")
add_dependencies(spherefit_model spherefit-import)

spherefit_add_tests(model LIBRARIES SphereFit::model meshoptimizer::meshoptimizer nlohmann_json::nlohmann_json
    ${WEBP_LIBRARY} GTest::gtest_main)

if(SPHEREFIT_BUILD_TESTS)
    set(SPHEREFIT_ASSIMP_MODELS /usr/share/assimp/models CACHE PATH "Assimp's test models; without them a test is skipped")
    set_property(SOURCE tests/corpus_test.cpp PROPERTY COMPILE_DEFINITIONS
        SPHEREFIT_ASSIMP_MODELS="${SPHEREFIT_ASSIMP_MODELS}")

    add_executable(import_benchmark ${PROJECT_SOURCE_DIR}/benchmarks/import_benchmark.cpp)
    spherefit_configure(import_benchmark)
    set_target_properties(import_benchmark PROPERTIES EXCLUDE_FROM_ALL ON RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/benchmarks)
    target_link_libraries(import_benchmark PRIVATE SphereFit::model SphereFit::model_reader assimp::assimp fmt::fmt)
endif()

# For testing/check-assimp.
add_executable(model_digest EXCLUDE_FROM_ALL tests/digest/main.cpp)
spherefit_configure(model_digest)
spherefit_optimise_lightly(model_digest)
target_link_libraries(model_digest PRIVATE SphereFit::model nlohmann_json::nlohmann_json)

if(SPHEREFIT_BUILD_FUZZERS)
    # What they test is compiled again, with coverage and sanitizers.
    add_executable(reply_fuzzer ${PROJECT_SOURCE_DIR}/testing/fuzz/reply_fuzzer.cpp ${data_sources})
    target_link_libraries(reply_fuzzer PRIVATE fmt::fmt)
    add_executable(fbx_fuzzer ${PROJECT_SOURCE_DIR}/testing/fuzz/fbx_fuzzer.cpp
        ${data_sources} ${reader_sources} ${retarget_sources})
    target_link_libraries(fbx_fuzzer PRIVATE spherefit_reader_libraries)
    foreach(fuzzer reply_fuzzer fbx_fuzzer)
        spherefit_configure(${fuzzer})
        target_include_directories(${fuzzer} PRIVATE .. ${UTF8CPP_INCLUDE_DIR})
        target_link_libraries(${fuzzer} PRIVATE SphereFit::runtime_internals)
        target_compile_options(${fuzzer} PRIVATE -g -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all)
        target_link_options(${fuzzer} PRIVATE -fsanitize=fuzzer,address,undefined)
    endforeach()
endif()
