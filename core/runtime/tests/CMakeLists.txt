find_package(nlohmann_json REQUIRED)

file(GLOB tests CONFIGURE_DEPENDS *_test.cpp)
spherefit_add_tests(runtime SOURCES ${tests}
    LIBRARIES SphereFit::runtime_internals nlohmann_json::nlohmann_json rapidcheck GTest::gtest_main)
target_include_directories(runtime_tests PRIVATE ../src)

add_executable(read_spec read_spec.cpp)
spherefit_configure(read_spec)
set_target_properties(read_spec PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
target_link_libraries(read_spec PRIVATE SphereFit::runtime)
add_dependencies(runtime_tests read_spec)

# For testing/cross/check.
add_executable(hit_bits EXCLUDE_FROM_ALL hit_bits.cpp)
spherefit_configure(hit_bits)
spherefit_optimise_lightly(hit_bits)
set_target_properties(hit_bits PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
target_link_libraries(hit_bits PRIVATE SphereFit::runtime)

function(has_jsonschema result python)
    execute_process(COMMAND ${python} -c "import jsonschema" RESULT_VARIABLE status OUTPUT_QUIET ERROR_QUIET)
    if(NOT status EQUAL 0)
        set(${result} FALSE PARENT_SCOPE)
    endif()
endfunction()
find_program(PYTHON_WITH_JSONSCHEMA NAMES python3 python VALIDATOR has_jsonschema)
add_test(NAME runtime.SchemaAgreesWithTheReader
    COMMAND ${PYTHON_WITH_JSONSCHEMA} ${CMAKE_CURRENT_SOURCE_DIR}/schema_test.py $<TARGET_FILE:read_spec>)
if(NOT PYTHON_WITH_JSONSCHEMA)
    set_tests_properties(runtime.SchemaAgreesWithTheReader PROPERTIES DISABLED ON)
endif()

add_executable(c_api_check c_api_check.c)
spherefit_configure(c_api_check)
# Linked as C++, it gets the sanitizers that the library may have.
set_target_properties(c_api_check PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF LINKER_LANGUAGE CXX
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
target_link_libraries(c_api_check PRIVATE SphereFit::c)
add_dependencies(runtime_tests c_api_check)
configure_file(${PROJECT_SOURCE_DIR}/resources/sample/fighter.spheres.json "Jäger 戰機.spheres.json" COPYONLY)
foreach(file IN ITEMS robot.spheres.json robot.clips)
    configure_file(${PROJECT_SOURCE_DIR}/examples/robot/${file} ${file} COPYONLY)
endforeach()
add_test(NAME runtime.CApiWorksFromC COMMAND c_api_check)
set_tests_properties(runtime.CApiWorksFromC PROPERTIES
    ENVIRONMENT_MODIFICATION PATH=path_list_prepend:$<TARGET_FILE_DIR:spherefit_c>) # Where Windows seeks the library.

# Python cannot load a library that has sanitizers; their preset leaves this test out by its name.
if(NOT CMAKE_CROSSCOMPILING)
    find_package(Python3 REQUIRED COMPONENTS Interpreter)
    add_test(NAME ctypes.CApiWorksFromPython COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/ctypes_test.py
        $<TARGET_FILE:spherefit_c> $<$<PLATFORM_ID:Linux>:${CMAKE_NM}> COMMAND_EXPAND_LISTS)
endif()
