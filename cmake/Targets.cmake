# Most of a compiler's time goes into headers, so in a unity build the files of each folder share one unit.
function(spherefit_unite_by_folder target)
    get_target_property(sources ${target} SOURCES)
    foreach(source IN LISTS sources)
        cmake_path(GET source PARENT_PATH folder)
        string(MAKE_C_IDENTIFIER "in_${folder}" group)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
    # GCC takes a file of a unit for a header, in which an unnamed namespace would be a mistake.
    target_compile_options(${target} PRIVATE $<$<COMPILE_LANG_AND_ID:CXX,GNU>:-Wno-subobject-linkage>)
endfunction()

# The .cpp files in and below the folders, without tests.
function(spherefit_sources_in result)
    list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE patterns)
    file(GLOB_RECURSE sources RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS ${patterns})
    list(FILTER sources EXCLUDE REGEX "^tests/")
    set(${result} ${sources} PARENT_SCOPE)
endfunction()

# For code that waits for a person or a file: optimising it fully costs more than it ever saves.
function(spherefit_optimise_lightly target)
    if(CMAKE_CXX_FLAGS MATCHES "-fsanitize=")
        target_compile_options(${target} PRIVATE -O0)
    elseif(NOT MSVC)
        target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
    endif()
endfunction()

# Settings that every target of this project shares.
function(spherefit_configure target)
    if(NOT DEFINED CMAKE_UNITY_BUILD_BATCH_SIZE)
        spherefit_unite_by_folder(${target})
    endif()
    target_compile_features(${target} PUBLIC cxx_std_20)
    set_target_properties(${target} PROPERTIES
        CXX_EXTENSIONS OFF
        COMPILE_WARNING_AS_ERROR ${SPHEREFIT_WARNINGS_AS_ERRORS})
    if(MSVC)
        target_compile_options(${target} PRIVATE /W4 /utf-8 /fp:precise)
    else()
        # No fused multiply-add behind our back: default spheres match MonoGame's to the bit.
        target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
            -Wno-missing-field-initializers -Werror=switch -ffp-contract=off)
    endif()
    if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
        # GCC spills AVX vectors as if Windows aligned the stack for them.
        include(CheckCXXCompilerFlag)
        check_cxx_compiler_flag(-Wa,-muse-unaligned-vector-move SPHEREFIT_HAS_UNALIGNED_MOVES)
        target_compile_options(${target} PRIVATE "$<$<BOOL:${SPHEREFIT_HAS_UNALIGNED_MOVES}>:-Wa$<COMMA>-muse-unaligned-vector-move>")
    endif()
    if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
        target_compile_options(${target} PRIVATE -Wno-restrict) # GCC 12 raises it falsely on "text" + std::string.
    endif()
endfunction()

# A static library whose headers are included as "FOLDER/header.hpp".
function(spherefit_add_library name)
    add_library(spherefit_${name} STATIC ${ARGN})
    add_library(SphereFit::${name} ALIAS spherefit_${name})
    target_include_directories(spherefit_${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR}/..)
    spherefit_configure(spherefit_${name})
endfunction()

# A GoogleTest program, by default of the files in tests/. DISPLAY runs it under Xvfb, where there is one.
# EXCEPT leaves out the tests that match its GoogleTest patterns.
function(spherefit_add_tests name)
    if(NOT SPHEREFIT_BUILD_TESTS)
        return()
    endif()
    cmake_parse_arguments(PARSE_ARGV 1 arg "DISPLAY" "EXCEPT" "SOURCES;LIBRARIES")
    if(NOT arg_SOURCES)
        file(GLOB arg_SOURCES CONFIGURE_DEPENDS tests/*.cpp)
    endif()
    set(target ${name}_tests)
    add_executable(${target} ${arg_SOURCES})
    if(NOT DEFINED CMAKE_UNITY_BUILD_BATCH_SIZE)
        set_target_properties(${target} PROPERTIES UNITY_BUILD_BATCH_SIZE 4)
    endif()
    target_link_libraries(${target} PRIVATE SphereFit::testing ${arg_LIBRARIES})
    target_precompile_headers(${target} PRIVATE <gmock/gmock.h> <glm/glm.hpp> <filesystem> <random>)
    set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests CXX_EXTENSIONS OFF)
    if(NOT MSVC)
        target_compile_options(${target} PRIVATE -O0) # Optimising the tests costs far more time than it saves.
    endif()
    if(arg_DISPLAY AND WITH_DISPLAY)
        # Each test has a cache folder of its own, and would compile the same shaders again.
        set_target_properties(${target} PROPERTIES CROSSCOMPILING_EMULATOR
            "${CMAKE_COMMAND};-E;env;MESA_SHADER_CACHE_DIR=${PROJECT_BINARY_DIR}/tests/shaders;${WITH_DISPLAY}")
    endif()
    set(leaks leaks.supp)
    set(shares_display OFF)
    if(arg_DISPLAY AND NOT WITH_DISPLAY)
        set(shares_display ON)
    endif()
    if(arg_DISPLAY)
        set(leaks window_leaks.supp)
    endif()
    gtest_discover_tests(${target} TEST_PREFIX ${name}. TEST_FILTER "*-${arg_EXCEPT}" NO_PRETTY_VALUES
        DISCOVERY_TIMEOUT 60
        PROPERTIES ENVIRONMENT "RC_PARAMS=seed=2007 max_success=300" RUN_SERIAL ${shares_display}
        ENVIRONMENT_MODIFICATION "LSAN_OPTIONS=set:suppressions=${PROJECT_SOURCE_DIR}/testing/${leaks}:print_suppressions=0")
endfunction()
