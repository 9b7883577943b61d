spherefit_add_library(authoring
    binding.cpp
    files.cpp
    names.cpp
    new_spec.cpp
    opposite_part.cpp
    part_space.cpp
    placement.cpp
    rebase.cpp
    shot.cpp)
target_link_libraries(spherefit_authoring PUBLIC SphereFit::runtime SphereFit::model PRIVATE fmt::fmt)

spherefit_add_tests(authoring
    SOURCES tests/files_test.cpp tests/new_spec_test.cpp tests/placement_test.cpp tests/shot_test.cpp
    LIBRARIES SphereFit::authoring GTest::gtest_main)
