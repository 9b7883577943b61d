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
target_link_libraries(spherefit_authoring PUBLIC SphereFit::runtime SphereFit::runtime_internals SphereFit::model SphereFit::fit PRIVATE fmt::fmt)

file(GLOB tests CONFIGURE_DEPENDS tests/*.cpp)
spherefit_add_tests(authoring
    SOURCES ${tests}
    LIBRARIES SphereFit::authoring GTest::gtest_main)
