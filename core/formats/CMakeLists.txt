spherefit_add_library(formats
    export_parts.cpp
    exporters.cpp
    literals.cpp
    write_json.cpp)
target_link_libraries(spherefit_formats
    PUBLIC SphereFit::runtime SphereFit::model
    PRIVATE fmt::fmt nlohmann_json::nlohmann_json)
