find_package(assimp REQUIRED)
find_package(embree REQUIRED)

spherefit_add_library(model
    default_sphere.cpp
    import.cpp
    import_clips.cpp
    import_error.cpp
    import_materials.cpp
    import_nodes.cpp
    import_parts.cpp
    import_scene.cpp
    import_surfaces.cpp
    mirror_plane.cpp
    model.cpp
    pose.cpp
    ray_caster.cpp
    text.cpp
    triangle.cpp)
target_link_libraries(spherefit_model PUBLIC glm::glm PRIVATE assimp::assimp embree fmt::fmt nlohmann_json::nlohmann_json)
target_compile_definitions(spherefit_model PRIVATE SPHEREFIT_EMBREE_MAJOR=${embree_VERSION_MAJOR})

spherefit_add_tests(model
    SOURCES tests/default_sphere_test.cpp tests/import_test.cpp tests/mirror_plane_test.cpp tests/pose_test.cpp
        tests/ray_caster_test.cpp
    LIBRARIES SphereFit::model nlohmann_json::nlohmann_json GTest::gtest_main)
