option(SPHEREFIT_INSTALL "Install the runtime and its CMake package" ${PROJECT_IS_TOP_LEVEL})

include(${PROJECT_SOURCE_DIR}/cmake/PrivateHeaders.cmake)
if(NOT TARGET glm::glm) # A game may bring its own.
    find_package(glm REQUIRED)
endif()

spherefit_sources_in(sources src/clips src/kernels src/place src/query src/spec)
add_library(spherefit_runtime STATIC ${sources})
add_library(SphereFit::runtime ALIAS spherefit_runtime)
spherefit_configure(spherefit_runtime)
set_target_properties(spherefit_runtime PROPERTIES POSITION_INDEPENDENT_CODE ON EXPORT_NAME runtime)
target_include_directories(spherefit_runtime
    PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
    PRIVATE internals src)
target_link_libraries(spherefit_runtime PUBLIC glm::glm)
if(NOT MSVC)
    # A game's -ffast-math would lose the NaNs that the hit tests rely on. Without errno a root is one instruction.
    target_compile_options(spherefit_runtime PRIVATE -fno-fast-math "SHELL:-fno-math-errno -ffp-contract=off")
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # Where GCC 12 pairs two doubles that go through floats, it leaves the rounding out, and so changes the answers.
    target_compile_options(spherefit_runtime PRIVATE -fno-tree-slp-vectorize)
    # As position-independent code it would inline none of its own functions.
    target_compile_options(spherefit_runtime PRIVATE -fno-semantic-interposition)
    if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
        # It would clear a Hit with an instruction that takes as long to start as a ray does to miss.
        target_compile_options(spherefit_runtime PRIVATE -mmemset-strategy=vector_loop:512:noalign,libcall:-1:noalign)
    endif()
endif()

spherefit_use_private_headers(spherefit_runtime PACKAGE nlohmann_json VERSION 3.11 IMPORTED nlohmann_json::nlohmann_json
    URL https://github.com/nlohmann/json/releases/download/v3.11.3/json.tar.xz
    SHA256 d6c65aca6b1ed68e7a182f4757257b107ae403032760ed6ef121c9d55e81757d FOLDER include)
spherefit_use_private_headers(spherefit_runtime PACKAGE hwy VERSION 1.0.3 IMPORTED hwy::hwy
    URL https://github.com/google/highway/archive/refs/tags/1.0.3.tar.gz
    SHA256 566fc77315878473d9a6bd815f7de78c73734acdcb745c3dde8579560ac5440e FOLDER .)
target_compile_definitions(spherefit_runtime PRIVATE HWY_IS_DEBUG_BUILD=0) # Its assertions call into its library.

if(SPHEREFIT_BUILD_FUZZERS OR CMAKE_CXX_FLAGS MATCHES "-fsanitize=")
    # Optimising the inlined kernels with a sanitizer's checks in them takes minutes.
    set_source_files_properties(src/kernels/kernels.cpp PROPERTIES COMPILE_OPTIONS -O0)
endif()

set_source_files_properties(src/kernels/kernels.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# The same code behind spherefit.h, as a shared library that exports nothing else. A game that takes SphereFit from
# source builds it only if it links it.
spherefit_sources_in(c_sources src/c_api)
add_library(spherefit_c SHARED ${c_sources})
add_library(SphereFit::c ALIAS spherefit_c)
spherefit_configure(spherefit_c)
set_target_properties(spherefit_c PROPERTIES EXPORT_NAME c INTERFACE_COMPILE_FEATURES ""
    DEFINE_SYMBOL SPHEREFIT_BUILDING_C_API VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
if(NOT SPHEREFIT_INSTALL AND NOT PROJECT_IS_TOP_LEVEL)
    set_target_properties(spherefit_c PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
target_include_directories(spherefit_c
    PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
    PRIVATE internals src)
target_compile_definitions(spherefit_c PRIVATE SPHEREFIT_VERSION="${PROJECT_VERSION}")
target_link_libraries(spherefit_c PRIVATE SphereFit::runtime)
if(APPLE)
    target_link_options(spherefit_c PRIVATE "LINKER:-exported_symbol,_spherefit_*")
elseif(UNIX AND NOT EMSCRIPTEN)
    target_link_options(spherefit_c PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/src/c_api/exports.map)
endif()

# What the editor and the command line may use beyond the public headers.
add_library(spherefit_runtime_internals INTERFACE)
add_library(SphereFit::runtime_internals ALIAS spherefit_runtime_internals)
target_include_directories(spherefit_runtime_internals INTERFACE internals)
target_link_libraries(spherefit_runtime_internals INTERFACE SphereFit::runtime)

if(SPHEREFIT_INSTALL)
    include(${PROJECT_SOURCE_DIR}/cmake/InstallRuntime.cmake)
endif()

if(SPHEREFIT_BUILD_FUZZERS)
    target_compile_options(spherefit_runtime PUBLIC -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all)
    target_link_options(spherefit_runtime PUBLIC -fsanitize=address,undefined)
    foreach(fuzzer IN ITEMS spec_fuzzer clips_fuzzer)
        add_executable(${fuzzer} ${PROJECT_SOURCE_DIR}/testing/fuzz/${fuzzer}.cpp)
        spherefit_configure(${fuzzer})
        target_link_libraries(${fuzzer} PRIVATE SphereFit::runtime_internals)
        target_link_options(${fuzzer} PRIVATE -fsanitize=fuzzer)
    endforeach()
endif()

if(SPHEREFIT_BUILD_TESTS)
    add_subdirectory(tests)
    if(SPHEREFIT_BUILD_TOOLS)
        add_subdirectory(benchmarks)
    endif()
endif()
