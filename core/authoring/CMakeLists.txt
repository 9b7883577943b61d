spherefit_add_library(authoring
    auto_fit.cpp
    binding.cpp
    clip_score.cpp
    files.cpp
    names.cpp
    new_spec.cpp
    opposite_part.cpp
    part_space.cpp
    place_names.cpp
    placement.cpp
    poses.cpp
    random_lines.cpp
    rebase.cpp
    shot.cpp
    spec_score.cpp)
target_link_libraries(spherefit_authoring PUBLIC SphereFit::runtime SphereFit::model SphereFit::fit PRIVATE fmt::fmt)

spherefit_add_tests(authoring
    SOURCES tests/files_test.cpp tests/new_spec_test.cpp tests/placement_test.cpp tests/shot_test.cpp
    LIBRARIES SphereFit::authoring GTest::gtest_main)
