spherefit_add_library(render ball_pass.cpp mesh_pass.cpp program.cpp renderer.cpp)
target_link_libraries(spherefit_render PUBLIC SphereFit::resources Qt6::OpenGL glm::glm)
