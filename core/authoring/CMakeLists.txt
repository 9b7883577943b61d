spherefit_add_library(authoring
    place/auto_fit.cpp
    spec/binding.cpp
    judge/clip_score.cpp
    spec/files.cpp
    place/names.cpp
    spec/new_spec.cpp
    place/opposite_part.cpp
    spec/part_space.cpp
    place/place_names.cpp
    place/placement.cpp
    spec/poses.cpp
    judge/random_lines.cpp
    spec/rebase.cpp
    judge/shot.cpp
    judge/spec_score.cpp)
target_link_libraries(spherefit_authoring PUBLIC SphereFit::runtime SphereFit::runtime_internals SphereFit::model SphereFit::fit PRIVATE fmt::fmt)

file(GLOB tests CONFIGURE_DEPENDS tests/*.cpp)
spherefit_add_tests(authoring
    SOURCES ${tests}
    LIBRARIES SphereFit::authoring GTest::gtest_main)
