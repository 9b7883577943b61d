# `./dev bench` builds and runs these.
add_executable(fit_benchmark EXCLUDE_FROM_ALL fit_benchmark.cpp)
target_link_libraries(fit_benchmark PRIVATE SphereFit::testing fmt::fmt)
add_dependencies(fit_benchmark spherefit)

add_executable(drag_benchmark EXCLUDE_FROM_ALL drag_benchmark.cpp)
target_link_libraries(drag_benchmark PRIVATE SphereFit::testing SphereFit::ui Qt6::Test fmt::fmt)

set_target_properties(fit_benchmark drag_benchmark PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/benchmarks)
