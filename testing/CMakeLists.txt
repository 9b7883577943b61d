find_package(GTest REQUIRED GLOBAL)
find_package(rapidcheck REQUIRED GLOBAL)
find_package(glm REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(embree QUIET)
find_program(XVFB Xvfb)
if(XVFB AND NOT CMAKE_CROSSCOMPILING)
    set(WITH_DISPLAY ${CMAKE_CURRENT_SOURCE_DIR}/with-display PARENT_SCOPE)
endif()

set(system posix)
if(WIN32)
    set(system windows)
endif()
spherefit_add_library(testing arm.cpp mannequin.cpp referee.cpp support.cpp ${system}/run.cpp)
if(MSVC)
    target_sources(spherefit_testing INTERFACE ${PROJECT_SOURCE_DIR}/packaging/windows/program.manifest)
    target_compile_options(spherefit_testing INTERFACE /utf-8 /bigobj)
elseif(MINGW)
    target_compile_options(spherefit_testing INTERFACE -Wa,-mbig-obj)
endif()
target_link_libraries(spherefit_testing PUBLIC GTest::gmock GTest::gtest glm::glm nlohmann_json::nlohmann_json)
target_compile_definitions(spherefit_testing PRIVATE
    SPHEREFIT_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
    SPHEREFIT_BIN_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}"
    SPHEREFIT_PROGRAM_SUFFIX="${CMAKE_EXECUTABLE_SUFFIX}"
    SPHEREFIT_DATA_DIR="${SPHEREFIT_DATA_DIR}")
if(embree_VERSION_MAJOR EQUAL 4)
    target_compile_definitions(spherefit_testing PRIVATE SPHEREFIT_HAS_EMBREE4)
endif()

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    add_test(NAME dev.SaysWhatToInstallWithoutApt COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check-dev)
endif()
