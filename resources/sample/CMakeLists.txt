# `cmake --build build --target sample` writes fighter.glb and its spec again.
add_executable(make_sample make_sample.cpp fighter.cpp)
spherefit_configure(make_sample)
set_target_properties(make_sample PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/resources)
target_link_libraries(make_sample PRIVATE SphereFit::authoring nlohmann_json::nlohmann_json)
add_custom_target(sample COMMAND make_sample ${CMAKE_CURRENT_SOURCE_DIR}/fighter.glb)
