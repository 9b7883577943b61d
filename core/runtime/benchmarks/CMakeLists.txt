find_package(benchmark QUIET)
find_package(Bullet QUIET)
find_package(embree QUIET)
if(NOT (benchmark_FOUND AND BULLET_FOUND AND embree_FOUND))
    message(STATUS "runtime_benchmark needs Google Benchmark, Bullet and Embree, and is left out")
    return()
endif()

add_executable(runtime_benchmark EXCLUDE_FROM_ALL
    bullet_physics.cpp casts.cpp embree_shapes.cpp frames.cpp main.cpp reading.cpp subjects.cpp ticks.cpp
    bullet_server.cpp clips.cpp)
spherefit_configure(runtime_benchmark)
set_target_properties(runtime_benchmark PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/benchmarks)
target_include_directories(runtime_benchmark PRIVATE ../src ../internals)
target_include_directories(runtime_benchmark SYSTEM PRIVATE ${BULLET_INCLUDE_DIRS})
target_compile_definitions(runtime_benchmark PRIVATE SPHEREFIT_EMBREE_MAJOR=${embree_VERSION_MAJOR})
target_link_libraries(runtime_benchmark PRIVATE
    SphereFit::runtime SphereFit::testing benchmark::benchmark embree ${BULLET_LIBRARIES})
add_dependencies(runtime_benchmark spherefit) # It fits the models.
