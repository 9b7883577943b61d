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
