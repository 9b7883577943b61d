spherefit_sources_in(sources .)
spherefit_add_library(render ${sources})
target_link_libraries(spherefit_render PUBLIC SphereFit::resources Qt6::OpenGL glm::glm)
