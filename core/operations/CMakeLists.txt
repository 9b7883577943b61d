spherefit_sources_in(sources .)
spherefit_add_library(operations ${sources})
spherefit_optimise_lightly(spherefit_operations)
target_link_libraries(spherefit_operations PUBLIC SphereFit::authoring SphereFit::formats PRIVATE nlohmann_json::nlohmann_json)
