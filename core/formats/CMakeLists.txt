find_package(pugixml REQUIRED)
find_path(UTF8CPP_INCLUDE_DIR utf8.h PATH_SUFFIXES utf8cpp REQUIRED) # Its target's name differs between releases.

# The code that exports carry is kept in its own languages, where their tools can check it.
file(GLOB_RECURSE scripts CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/export/scripts export/scripts/*)
list(FILTER scripts EXCLUDE REGEX __pycache__)
foreach(script ${scripts})
    string(MAKE_C_IDENTIFIER ${script} variable)
    file(READ export/scripts/${script} ${variable})
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS export/scripts/${script})
endforeach()
configure_file(export/scripts.cpp.in scripts.cpp @ONLY)

spherefit_sources_in(sources .)
spherefit_add_library(formats ${sources} ${CMAKE_CURRENT_BINARY_DIR}/scripts.cpp)
spherefit_optimise_lightly(spherefit_formats)
target_include_directories(spherefit_formats SYSTEM PRIVATE ${UTF8CPP_INCLUDE_DIR})
target_link_libraries(spherefit_formats
    PUBLIC SphereFit::runtime SphereFit::model
    PRIVATE fmt::fmt nlohmann_json::nlohmann_json pugixml::pugixml)

spherefit_add_tests(formats LIBRARIES SphereFit::formats SphereFit::authoring fmt::fmt GTest::gtest_main)
if(TARGET formats_tests)
    get_target_property(glm_includes glm::glm INTERFACE_INCLUDE_DIRECTORIES)
    list(GET glm_includes 0 glm_include)
    target_compile_definitions(formats_tests PRIVATE
        SPHEREFIT_COMPILER="${CMAKE_CXX_COMPILER}" SPHEREFIT_GLM_DIR="${glm_include}")
endif()

if(SPHEREFIT_BUILD_FUZZERS)
    # The readers are compiled again, with coverage and sanitizers.
    spherefit_sources_in(importer_sources legacy)
    spherefit_add_library(fuzzed_importers ${importer_sources} ../model/text.cpp)
    target_include_directories(spherefit_fuzzed_importers SYSTEM PUBLIC ${UTF8CPP_INCLUDE_DIR})
    target_link_libraries(spherefit_fuzzed_importers
        PUBLIC SphereFit::runtime_internals fmt::fmt nlohmann_json::nlohmann_json pugixml::pugixml)
    target_compile_options(spherefit_fuzzed_importers PUBLIC
        -g -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all)
    target_link_options(spherefit_fuzzed_importers PUBLIC -fsanitize=fuzzer,address,undefined)
    foreach(reader legacy_arrays legacy_mesh_info)
        add_executable(fuzz_${reader} ${PROJECT_SOURCE_DIR}/testing/fuzz/${reader}.cpp)
        spherefit_configure(fuzz_${reader})
        target_link_libraries(fuzz_${reader} PRIVATE spherefit_fuzzed_importers)
    endforeach()
endif()
